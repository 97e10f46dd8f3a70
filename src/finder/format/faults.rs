//! Collects all the errors of a format, so that one run reports them.

use super::{Error, Format};

/// Statements have these words. The format's own language does not.
const WORDS_OF_A_SENTENCE: [&str; 14] = [
    "the",
    "all",
    "an",
    "be",
    "that",
    "between",
    "given",
    "guaranteed",
    "contains",
    "consists",
    "consisting",
    "integer",
    "integers",
    "string",
];
const IMPORT_ADVICE: &str = ". A format has no sentences; docs/format.md lists its rules. \
                             If this is a sentence from AtCoder or Codeforces, \
                             `scripts/import.sh --paste` writes the format from the page";

#[derive(Default)]
pub struct Faults {
    errors: Vec<Error>,
    /// The lines that had no effect. What is missing because of them is no further error.
    pub failed_lines: Vec<usize>,
}

impl Faults {
    /// A line gets only its first error.
    pub fn add(&mut self, line: usize, cause: String) {
        if !self.failed_lines.contains(&line) {
            self.failed_lines.push(line);
            self.errors.push(Error { line, cause });
        }
    }

    pub fn note<T>(&mut self, line: usize, result: Result<T, String>) -> Option<T> {
        result.map_err(|cause| self.add(line, cause)).ok()
    }

    pub fn forget(&mut self, line: usize) {
        self.errors.retain(|error| error.line != line);
        self.failed_lines.retain(|failed| *failed != line);
    }

    /// With these further ones, in the order of their lines.
    pub fn into_errors(self, source: &[String], further: Vec<Error>) -> Vec<Error> {
        let mut all = Vec::from_iter(self.errors.into_iter().chain(further));
        all.sort_by_key(|error| error.line);
        let mut errors: Vec<Error> = Vec::new();
        for mut error in all {
            if source.get(error.line - 1).is_some_and(|text| is_sentence(text)) {
                // Each of its words would be a name without bounds.
                if errors.last().is_some_and(|last| last.line == error.line) {
                    continue;
                }
                error.cause += IMPORT_ADVICE;
            }
            errors.push(error);
        }
        errors
    }
}

impl Format {
    /// Whether one of these lines has the name, in any case and with any subscript.
    pub(super) fn has_name_in(&self, lines: &[usize], name: &str) -> bool {
        let Some(name) = words(name).next() else { return false };
        let mut texts = lines.iter().filter_map(|line| self.source.get(line - 1));
        texts.any(|text| words(text).any(|word| word == name))
    }
}

/// In lower case, and without a factor such as that of `2n`.
fn words(text: &str) -> impl Iterator<Item = String> + '_ {
    let parts = text.split(|letter: char| !letter.is_alphanumeric());
    parts
        .map(|part| part.trim_start_matches(char::is_numeric).to_lowercase())
        .filter(|word| !word.is_empty())
}

fn is_sentence(text: &str) -> bool {
    words(text).count() > 2 && words(text).any(|word| WORDS_OF_A_SENTENCE.contains(&word.as_str()))
}
