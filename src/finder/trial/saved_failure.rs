//! Saves an input that a solution fails on, so that check.sh fails until the bug is fixed.

use judge::build::Builder;
use judge::problem::cases::{read_text, Case, CaseFiles, NO_ANSWER};
use judge::problem::new_cases::{self, Label, Saved, StoredCases};
use judge::problem::{Helper, Problem};
use judge::verdict::{judge_files, Cause, Outcome, Verdict};
use judge::workspace::cases_folder;
use judge::Result;

const PREFIX: &str = "stress-";

pub struct SavedFailure {
    pub label: String,
    /// A line for the report.
    pub description: String,
}

pub fn save(
    builder: &Builder,
    problem: &Problem,
    case: &Case,
    outcome: &Outcome,
) -> Result<SavedFailure> {
    let name = &problem.name;
    let number = new_cases::next_number(name, PREFIX);
    let is_overflow = matches!(outcome.cause, Some(Cause::Overflow(_)));
    let (label, answer) = match case.expected.as_deref() {
        Some(answer) => (Label::Numbered(PREFIX, number), Some(answer)),
        None if problem.has(Helper::Interactor) && !is_overflow => {
            (Label::Numbered(PREFIX, number), None)
        }
        // The checker needs no answer, and check.sh asks it only about a case that has the file.
        None if outcome.verdict() == Verdict::WrongAnswer => {
            (Label::Numbered(PREFIX, number), Some(&b""[..]))
        }
        None => (Label::WithoutAnswer(PREFIX, number), None),
    };
    let shows_the_failure = |files: &CaseFiles| {
        let lacks_the_answer = answer.is_some() && files.answers.is_empty();
        // A stored input with other blanks may pass, and then it shows nothing.
        let is_same = read_text(&files.inputs[0]).is_ok_and(|input| input == case.input);
        (is_same && !lacks_the_answer)
            || judge_files(builder, problem, files).is_ok_and(|it| it.fails_like(outcome))
    };
    let stored = StoredCases::of(name);
    Ok(match stored.save_unless(&shows_the_failure, label, &case.input, answer)? {
        Saved::New(label) => {
            let and_answer = if answer.is_some() { " and .out" } else { "" };
            SavedFailure {
                description: format!("saved as: {}/{label}.in{and_answer}", cases_folder(name)),
                label: label.trim_end_matches(NO_ANSWER).into(),
            }
        }
        Saved::Already(files) => SavedFailure {
            label: files.label.clone(),
            description: format!("already saved as: {}", files.inputs[0].display()),
        },
    })
}
