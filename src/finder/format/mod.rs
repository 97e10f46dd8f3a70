//! A `format.txt`: what a problem's input looks like. docs/format.md describes the language.
//!
//! `parse/` turns the text into a layout and rules, and `solve/` works out what the rules imply
//! for each value. `read/` and `write/` then walk the layout, and keep their values in a `State`.

mod algebra;
pub mod expression;
mod faults;
pub mod group;
mod interval;
pub mod key_set;
pub mod layout;
pub mod lines;
mod members;
mod parse;
mod parts;
mod plan;
mod primes;
pub mod read;
pub mod rules;
mod scopes;
mod solve;
pub mod state;
#[cfg(test)]
mod tests;
mod value_set;
pub mod variable;
mod word;
mod write;

pub use expression::Operator;
pub use parts::{Count, Field, Part, ValueType};
pub use plan::{Plan, Shape, Subject, SubjectKind};
pub use read::Reach;
pub use write::{Request, Written};

use faults::Faults;
use group::Group;
use layout::{Loop, Node};
use plan::Subjects;
use rules::{Addend, Extreme, Total};
use solve::Unsolved;
use variable::{Role, Variable};

/// The parts refer to one another by their places in these lists.
#[derive(Default)]
pub struct Format {
    /// The file's lines, for messages.
    source: Vec<String>,
    pub nodes: Vec<Node>,
    last_layout_line: usize,
    pub loops: Vec<Loop>,
    /// In the order in which they are read.
    pub variables: Vec<Variable>,
    extremes: Vec<Extreme>,
    pub groups: Vec<Group>,
    totals: Vec<Total>,
    addends: Vec<Addend>,
    /// The loop over the tests, if an input holds several.
    pub tests: Option<usize>,
    subjects: Subjects,
    unchecked: Vec<String>,
}

/// Why a text is not a format.
#[derive(Debug, PartialEq)]
pub struct Error {
    /// From 1.
    pub line: usize,
    pub cause: String,
}

impl Format {
    /// There is at least one error, and they are in the order of their lines.
    pub fn parse(text: &str) -> Result<Format, Vec<Error>> {
        let mut faults = Faults::default();
        loop {
            let mut format = parse::parse(text, &mut faults);
            let further = match solve::solve(&mut format, &faults.failed_lines) {
                // Without this rule, further faults may show.
                Err(Unsolved::Rule(error)) if !faults.failed_lines.contains(&error.line) => {
                    faults.add(error.line, error.cause);
                    continue;
                }
                Err(Unsolved::Unbounded(errors)) => errors,
                Ok(()) if faults.failed_lines.is_empty() => {
                    format.subjects = Subjects::of(&format);
                    match write::check_largest_size(&format) {
                        Ok(()) => return Ok(format),
                        Err(error) => vec![error],
                    }
                }
                _ => Vec::new(),
            };
            return Err(faults.into_errors(&format.source, further));
        }
    }

    /// The layout alone. The rules may be wrong or missing.
    pub fn parse_layout(text: &str) -> Result<Vec<Part>, Vec<Error>> {
        let mut faults = Faults::default();
        let format = parse::parse_layout(text, &mut faults);
        if !faults.failed_lines.is_empty() {
            return Err(faults.into_errors(&format.source, Vec::new()));
        }
        Ok(format.parts(&format.nodes))
    }

    /// The text of each `unchecked:` line: a promise that the inputs may break.
    pub fn unchecked(&self) -> &[String] {
        &self.unchecked
    }

    /// The message names the input's line, and the line of the format that it breaks.
    pub fn check(&self, input: &[u8]) -> Result<(), String> {
        read::read(self, input, false).map(|_| ()).map_err(|misfit| misfit.message)
    }

    /// The same input for the same request. An error names the rules that it could not meet.
    pub fn write(&self, request: &Request) -> Result<Written, String> {
        write::write(self, request)
    }

    /// About how long the input for this request is, found without writing it.
    pub fn estimated_bytes(&self, request: &Request) -> u64 {
        write::estimated_bytes(self, request).clamp(1, u64::MAX.into()) as u64
    }

    /// The highest that any count may be. If there is no count, that any parameter may be.
    pub fn highest_count(&self) -> u64 {
        let highest = |role: Role| {
            let with_role = self.variables.iter().filter(|variable| variable.usage.role == role);
            with_role.map(|variable| variable.bounds.range.high).max()
        };
        let highest = highest(Role::Count).or(highest(Role::Tests)).or(highest(Role::Parameter));
        highest.unwrap_or(1).clamp(1, i64::MAX.into()) as u64
    }

    /// Such as `` `1 ≤ n ≤ 5` (format.txt:3) ``.
    fn quote(&self, lines: &[usize]) -> String {
        let mut quoted = String::new();
        for &line in lines {
            if !quoted.is_empty() {
                quoted += " and ";
            }
            quoted += &format!("`{}` (format.txt:{line})", self.source[line - 1]);
        }
        quoted
    }
}
