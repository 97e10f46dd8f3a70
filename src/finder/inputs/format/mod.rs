//! Inputs from a problem's `format.txt`.

#[cfg(test)]
mod tests;

use super::wanted::Wanted;
use super::{command, Bound, Input, Made, Source};
use crate::format::{Format, Reach, Request};
use judge::helper_runner::InputCheck;
use judge::problem::{cases, templates::FORMAT_TEMPLATE};
use judge::text::encoding::plain;
use judge::workspace::{exists, format_path};
use judge::Result;

/// A line with so many words in a row is a sentence.
const WORDS_OF_A_SENTENCE: usize = 4;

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
        let format = parse(&text).map_err(|cause| format!("{path}:{cause}"))?;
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

/// An error starts with the line's number.
fn parse(text: &str) -> Result<Format, String> {
    Format::parse(text).map_err(|error| {
        let mut message = format!("{}: {}", error.line, error.cause);
        if looks_like_notes(text) {
            message += ". A format.txt now describes the input, as docs/format.md shows; \
                        if this one holds notes, rename it";
        }
        message
    })
}

/// It has no rule with a number in it, or it has a sentence.
fn looks_like_notes(text: &str) -> bool {
    let is_prose = |word: &&str| {
        let is_keyword = ["times", "sum", "has", "letters", "simple", "graph"].contains(word);
        word.chars().count() > 1 && word.chars().all(char::is_alphabetic) && !is_keyword
    };
    let is_sentence = |line: &str| {
        let words: Vec<&str> = line.split("//").next().unwrap_or(line).split_whitespace().collect();
        words.windows(WORDS_OF_A_SENTENCE).any(|run| run.iter().all(is_prose))
    };
    !text.contains(['<', '>', '=', '≤', '≥', '≦', '≧', '\\']) || text.lines().any(is_sentence)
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

    fn make(&self, wanted: Wanted) -> Result<Made> {
        let shape = wanted.shape();
        if !wanted.is_mixture() && !self.format.has_parts_for(shape) {
            return Ok(Made::NoSuchInput);
        }
        let command = command(&self.name, "format", wanted);
        let request = Request { shape, highest_count: wanted.highest_count(), seed: wanted.seed() };
        Ok(match self.format.write(request) {
            Ok(written) => Made::Input(Input::new(written.text, command, bounds(written.reaches))),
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
