//! Works out what the rules imply for each value, so that a writer that goes from the first value
//! to the last meets no dead end: `1 ≤ l < r ≤ n` also means `l ≤ n - 1` and `n ≥ 2`.
//!
//! This is Fourier–Motzkin elimination, from the last variable back. What it adds is only advice:
//! every valid input meets it, and some of it may be left out.

mod bounds;
mod counts;
mod groups;
mod ranges;
mod roles;
mod stated;
mod totals;
mod unbounded;

use super::expression::Expression;
use super::interval::Interval;
use super::rules::Condition;
use super::{Error, Format};

const LOWEST_VALUE: i128 = i64::MIN as i128;
const HIGHEST_VALUE: i128 = 1 << 64;

struct Solver<'a> {
    format: &'a mut Format,
    ranges: Vec<Interval>,
    /// For each variable, how many of its lower and its upper bounds have been paired.
    paired: Vec<(usize, usize)>,
    /// How many more conditions may be derived.
    allowance: usize,
}

type Solved = Result<(), Error>;

pub enum Unsolved {
    /// It cannot be met together with the others.
    Rule(Error),
    /// It may be empty, if the bounds are on lines that failed.
    Unbounded(Vec<Error>),
}

impl From<Error> for Unsolved {
    fn from(error: Error) -> Unsolved {
        Unsolved::Rule(error)
    }
}

pub fn solve(format: &mut Format, failed_lines: &[usize]) -> Result<(), Unsolved> {
    let (ranges, variables) = (format.ranges(), format.variables.len());
    let mut solver = Solver { format, ranges, paired: vec![(0, 0); variables], allowance: 2000 };
    groups::bound_permutations(solver.format);
    for id in 0..variables {
        for condition in solver.format.variables[id].stated.clone() {
            solver.add_to(id, condition)?;
        }
    }
    solver.propagate()?;
    solver.use_fallback_bounds()?;
    solver.bound_by_totals()?;
    solver.propagate()?;
    solver.refuse_unbounded(failed_lines).map_err(Unsolved::Unbounded)?;
    solver.require_lengths()?;
    solver.require_groups()?;
    solver.propagate()?;
    solver.require_totals()?;
    solver.propagate()?;
    solver.remove_constant_bounds();
    solver.note_hidden_bounds();
    roles::assign(format);
    Ok(())
}

impl Solver<'_> {
    fn contradiction(&self, lines: &[usize]) -> Error {
        let cause = format!("no value fits {}", self.format.quote(lines));
        Error { line: lines[lines.len() - 1], cause }
    }

    /// No count is negative, and a word is empty only at the end of a line.
    fn require_lengths(&mut self) -> Solved {
        for id in 0..self.format.loops.len() {
            let each = &self.format.loops[id];
            let (condition, scopes) =
                (Condition::new(each.count.clone(), &[each.line]), each.scopes.clone());
            self.require(condition, &scopes)?;
        }
        for id in 0..self.format.variables.len() {
            let variable = &self.format.variables[id];
            let Some(word) = &variable.word else { continue };
            let length = Expression::variable(id).plus_number(-i128::from(!word.ends_line));
            self.add_to(id, Condition::new(length, &[variable.line]))?;
            self.require_room_for_letters(id)?;
        }
        Ok(())
    }
}
