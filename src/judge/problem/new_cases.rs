//! Adds cases to a problem, and finds those that it has already.

use super::cases::{self, CaseFiles};
use super::pairing::OWN_EXTENSIONS;
use crate::text::comparison::{trimmed, Comparison};
use crate::text::digest;
use crate::workspace::{cases_folder, exists, list, store};
use crate::Result;
use std::collections::HashMap;

/// A problem's cases by their inputs, each read once. Blanks at line ends do not count.
pub struct StoredCases(HashMap<u64, Vec<CaseFiles>>);

fn digest_of_lines(input: &[u8]) -> u64 {
    digest(&[&trimmed(input, b'\n')])
}

impl StoredCases {
    pub fn of(name: &str) -> StoredCases {
        let mut by_input: HashMap<u64, Vec<CaseFiles>> = HashMap::new();
        for case in cases::list(name).cases {
            if let Some(Ok(input)) = case.inputs.first().map(|path| cases::read_text(path)) {
                by_input.entry(digest_of_lines(&input)).or_default().push(case);
            }
        }
        StoredCases(by_input)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn with_input(&self, input: &[u8]) -> &[CaseFiles] {
        self.0.get(&digest_of_lines(input)).map_or(&[], Vec::as_slice)
    }

    pub fn with_input_and_answer(&self, input: &[u8], answer: &[u8]) -> Option<&CaseFiles> {
        self.with_input(input).iter().find(|files| files.has_answer(Comparison::LINES, answer))
    }
}

/// Any one file counts: the input of one case must not be paired with the answer of another.
pub fn is_taken(name: &str, label: &str) -> bool {
    let stem = format!("{}/{label}", cases_folder(name));
    OWN_EXTENSIONS.iter().any(|extension| exists(format!("{stem}.{extension}")))
}

/// The number after the highest that a file named PREFIX and a number has.
pub fn next_number(name: &str, prefix: &str) -> u64 {
    let number_of =
        |file: &String| file.strip_prefix(prefix)?.split('.').next()?.parse::<u32>().ok();
    1 + u64::from(list(&cases_folder(name)).iter().filter_map(number_of).max().unwrap_or(0))
}

pub fn save_as(name: &str, label: &str, input: &[u8], answer: Option<&[u8]>) -> Result<()> {
    let [out_path, in_path] =
        ["out", "in"].map(|it| format!("{}/{label}.{it}", cases_folder(name)));
    match answer {
        Some(answer) => store::create(&[(&out_path, answer), (&in_path, input)]),
        None => store::create(&[(&in_path, input)]),
    }
}

/// Saves it as PREFIX and the first free number from `number` on, and returns that label.
pub fn save(
    name: &str,
    prefix: &str,
    mut number: u64,
    input: &[u8],
    answer: Option<&[u8]>,
) -> Result<String> {
    loop {
        let label = format!("{prefix}{number}");
        number += 1;
        if is_taken(name, &label) {
            continue;
        }
        let saved = save_as(name, &label, input, answer);
        // Otherwise another run took the number meanwhile.
        if saved.is_ok() || !is_taken(name, &label) {
            return saved.map(|()| label);
        }
    }
}
