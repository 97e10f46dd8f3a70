//! The variables that lack a bound.

use super::{Solved, Solver, HIGHEST_VALUE, LOWEST_VALUE};
use crate::format::expression::Slot;
use crate::format::parse::nearest_printed_name;
use crate::format::Error;

impl Solver<'_> {
    /// Whether it lacks its lower bound, and its upper one.
    fn open_sides(&self, id: usize) -> (bool, bool) {
        (self.ranges[id].low < LOWEST_VALUE, self.ranges[id].high > HIGHEST_VALUE)
    }

    fn is_unbounded(&self, id: usize) -> bool {
        self.open_sides(id) != (false, false)
    }

    pub(super) fn use_fallback_bounds(&mut self) -> Solved {
        for id in 0..self.ranges.len() {
            let (lacks_lower, lacks_upper) = self.open_sides(id);
            let mut conditions = std::mem::take(&mut self.format.variables[id].fallback);
            conditions.retain(|condition| match condition.expression.split(Slot::Value(id)) {
                Some((term, _)) if term.factor > 0 => lacks_lower,
                Some(_) => lacks_upper,
                None => lacks_lower || lacks_upper,
            });
            if conditions.is_empty() {
                continue;
            }
            for condition in conditions {
                self.format.variables[id].stated.push(condition.clone());
                self.add_to(id, condition)?;
            }
            self.propagate()?;
        }
        Ok(())
    }

    /// Of variables that may get their bounds from one another, only the first has an error.
    pub(super) fn refuse_unbounded(&self, failed_lines: &[usize]) -> Result<(), Vec<Error>> {
        let unbounded = Vec::from_iter((0..self.ranges.len()).filter(|id| self.is_unbounded(*id)));
        if unbounded.is_empty() {
            return Ok(());
        }
        let mut explained: Vec<usize> = Vec::new();
        for &id in &unbounded {
            if self.format.has_name_in(failed_lines, &self.format.variables[id].name) {
                self.explain(id, &unbounded, &mut explained);
            }
        }
        let mut errors: Vec<Error> = Vec::new();
        for &id in &unbounded {
            if !explained.contains(&id) {
                errors.push(self.missing_bound(id));
                self.explain(id, &unbounded, &mut explained);
            }
        }
        Err(errors)
    }

    /// Adds this variable, and the unbounded ones that its name or a rule links it to.
    fn explain(&self, id: usize, unbounded: &[usize], explained: &mut Vec<usize>) {
        explained.push(id);
        let variables = &self.format.variables;
        let mentions = |a: usize, b: usize| {
            variables[a].stated.iter().any(|it| it.expression.mentions(Slot::Value(b)))
        };
        for &other in unbounded {
            if !explained.contains(&other)
                && (variables[other].name == variables[id].name
                    || mentions(id, other)
                    || mentions(other, id))
            {
                self.explain(other, unbounded, explained);
            }
        }
    }

    fn missing_bound(&self, id: usize) -> Error {
        let variable = &self.format.variables[id];
        let (lower, upper) = (&variable.bounds.lower, &variable.bounds.upper);
        let (side, has_one) = match self.open_sides(id) {
            (true, true) if lower.is_empty() && upper.is_empty() => ("bounds", false),
            (true, _) => ("lower bound", !lower.is_empty()),
            (false, _) => ("upper bound", !upper.is_empty()),
        };
        let (name, title) = (&variable.name, variable.title());
        let mut cause = format!("`{title}` has no {side}");
        if has_one {
            cause += " from -2^63 to 2^64";
        }
        cause += &format!("; add a rule such as `1 ≤ {title} ≤ 100`");
        if variable.is_unprinted {
            if let Some(nearest) = nearest_printed_name(self.format, name) {
                cause += &format!(". No line prints `{name}`; the nearest name is `{nearest}`");
            }
        } else if variable.word.is_none() && (has_one || side == "bounds") {
            cause += &format!(
                ", or for a word, `{name} has letters a-z`. A fixed word needs quotes: \"{name}\""
            );
        }
        Error { line: variable.line, cause }
    }
}
