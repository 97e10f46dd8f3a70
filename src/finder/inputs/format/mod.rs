//! Inputs from a problem's `format.txt`.

mod arguments;
mod literals;
pub mod plans;
pub mod search;
#[cfg(test)]
mod tests;

pub use arguments::{plan_in_words, Order};
pub use literals::Literals;

use super::wanted::{Pick, Size, Wanted};
use super::{command, Bound, Input, Made, Origin, Source};
use crate::format::{Format, Plan, Reach};
use judge::helper_runner::InputCheck;
use judge::problem::{cases, templates::FORMAT_TEMPLATE, Helper, Problem};
use judge::text::encoding::plain;
use judge::verdict::{Cause, Outcome};
use judge::workspace::{exists, format_path};
use judge::Result;
use plans::Plans;

pub struct FormatSource {
    /// Of the problem.
    name: String,
    format: Format,
    literals: Literals,
}

impl FormatSource {
    /// `None` if the problem has no format. The error has a line for each fault.
    pub fn load(name: &str) -> Result<Option<FormatSource>, Vec<String>> {
        let path = format_path(name);
        if !exists(&path) {
            return Ok(None);
        }
        let text = read_text(&path).map_err(|cause| vec![format!("{path}: {cause}")])?;
        let format = parse(&path, &text)?;
        let is_example =
            read_text(FORMAT_TEMPLATE).is_ok_and(|it| it.trim_end() == text.trim_end());
        if is_example && !fits_a_stored_case(&format, name) {
            return Err(vec![format!(
                "{path} is still the example; edit it to describe the input"
            )]);
        }
        Ok(Some(FormatSource::new(name, format, Literals::of_problem(name))))
    }

    pub fn new(name: &str, format: Format, literals: Literals) -> FormatSource {
        FormatSource { name: name.into(), format, literals }
    }

    pub fn format(&self) -> &Format {
        &self.format
    }

    /// The format's promises that nothing checks. An input that it made or allowed may break them.
    pub fn unchecked_promises(&self, problem: &Problem) -> &[String] {
        if problem.has(Helper::Validator) {
            return &[];
        }
        self.format.unchecked()
    }

    pub fn plans(&self) -> Plans<'_> {
        Plans { format: &self.format, literals: &self.literals }
    }

    pub fn make_planned(&self, plan: &Plan, size: Size) -> Made {
        self.make_ordered(&Order::planned(&self.format, plan.clone(), size))
    }

    pub fn make_ordered(&self, order: &Order) -> Made {
        let command = command(&self.name, "format", &order.arguments);
        match self.format.write(&order.request) {
            Ok(written) => Made::Input(Input {
                bounds: bounds(written.reaches),
                falls_short: written.falls_short,
                ..Input::new(written.text, command.clone(), Origin::Format(command))
            }),
            Err(cause) => Made::failed(command, format!("{}: {cause}", format_path(&self.name))),
        }
    }
}

fn fits_a_stored_case(format: &Format, name: &str) -> bool {
    let mut inputs = cases::list(name).cases.into_iter().flat_map(|files| files.inputs);
    inputs.any(|path| cases::read_text(&path).is_ok_and(|input| format.check(&input).is_ok()))
}

fn read_text(path: &str) -> Result<String, String> {
    let bytes = std::fs::read(path).map_err(|error| error.to_string())?;
    Ok(String::from_utf8_lossy(&plain(bytes)?).replace('\r', "\n"))
}

/// Each error is a line that starts with the path and the line's number.
fn parse(path: &str, text: &str) -> Result<Format, Vec<String>> {
    Format::parse(text).map_err(|errors| {
        let lines = errors.iter().map(|error| format!("{path}:{}: {}", error.line, error.cause));
        lines.collect()
    })
}

impl InputCheck for FormatSource {
    fn check(&self, input: &[u8]) -> Result<(), String> {
        self.format.check(input)
    }
}

impl Source for FormatSource {
    fn title(&self) -> &'static str {
        "format.txt"
    }

    fn must_be_mended(&self, _wanted: Wanted, outcome: &Outcome) -> bool {
        matches!(outcome.cause, Some(Cause::HelperFailed(..)))
    }

    /// A format has plans in place of the listed shapes.
    fn make(&self, wanted: Wanted) -> Result<Made> {
        let Pick::Seeded(style, seed) = wanted.pick else { return Ok(Made::NoSuchInput) };
        let plan = self.plans().small(style, seed);
        Ok(self.make_ordered(&Order::small(plan, wanted.size, style, seed)))
    }
}

fn bounds(reaches: Vec<Reach>) -> Vec<Bound> {
    let bound = |(reach, key): (Reach, u64)| {
        let Reach { name, is_lower, allowed, nearest } = reach;
        Bound { key, name, is_lower, allowed, nearest }
    };
    reaches.into_iter().zip(0..).map(bound).collect()
}
