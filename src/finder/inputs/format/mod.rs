//! Inputs from a problem's `format.txt`.

#[cfg(test)]
mod tests;

use super::wanted::Wanted;
use super::{command, Bound, Input, Made, Origin, Source};
use crate::format::{Format, Reach, Request};
use judge::helper_runner::InputCheck;
use judge::problem::{cases, templates::FORMAT_TEMPLATE};
use judge::text::encoding::plain;
use judge::verdict::{Cause, Outcome};
use judge::workspace::{exists, format_path};
use judge::Result;

pub struct FormatSource {
    /// Of the problem.
    name: String,
    format: Format,
}

impl FormatSource {
    /// `None` if the problem has no format.
    pub fn load(name: &str) -> Result<Option<FormatSource>, String> {
        let path = format_path(name);
        if !exists(&path) {
            return Ok(None);
        }
        let text = read_text(&path).map_err(|cause| format!("{path}: {cause}"))?;
        let format = parse(&path, &text)?;
        let is_example =
            read_text(FORMAT_TEMPLATE).is_ok_and(|it| it.trim_end() == text.trim_end());
        if is_example && !fits_a_stored_case(&format, name) {
            return Err(format!("{path} is still the example; edit it to describe the input"));
        }
        Ok(Some(FormatSource { name: name.into(), format }))
    }

    pub fn format(&self) -> &Format {
        &self.format
    }
}

fn fits_a_stored_case(format: &Format, name: &str) -> bool {
    let mut inputs = cases::list(name).cases.into_iter().flat_map(|files| files.inputs);
    inputs.any(|path| cases::read_text(&path).is_ok_and(|input| format.check(&input).is_ok()))
}

fn read_text(path: &str) -> Result<String, String> {
    let bytes = std::fs::read(path).map_err(|error| error.to_string())?;
    Ok(String::from_utf8_lossy(&plain(bytes)?).into())
}

/// Each error is a line that starts with the path and the line's number.
fn parse(path: &str, text: &str) -> Result<Format, String> {
    Format::parse(text).map_err(|errors| {
        let lines = errors.iter().map(|error| format!("{path}:{}: {}", error.line, error.cause));
        Vec::from_iter(lines).join("\n")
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

    fn make(&self, wanted: Wanted) -> Result<Made> {
        let shape = wanted.shape();
        if !wanted.is_mixture() && !self.format.has_parts_for(shape) {
            return Ok(Made::NoSuchInput);
        }
        let command = command(&self.name, "format", wanted);
        let request = Request { shape, highest_count: wanted.highest_count(), seed: wanted.seed() };
        Ok(match self.format.write(request) {
            Ok(written) => {
                let origin = Origin::Format(command.clone());
                Made::Input(Input {
                    bounds: bounds(written.reaches),
                    ..Input::new(written.text, command, origin)
                })
            }
            Err(cause) => Made::failed(command, format!("{}: {cause}", format_path(&self.name))),
        })
    }
}

fn bounds(reaches: Vec<Reach>) -> Vec<Bound> {
    let bound = |(reach, key): (Reach, u64)| {
        let Reach { name, is_lower, allowed, nearest } = reach;
        Bound { key, name, is_lower, allowed, nearest }
    };
    reaches.into_iter().zip(0..).map(bound).collect()
}
