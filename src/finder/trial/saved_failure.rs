//! Saves an input that a solution fails on, so that check.sh fails until the bug is fixed.

use judge::build::{Builder, CANNOT_WRITE};
use judge::problem::cases::{read_text, Case, CaseFiles, NO_ANSWER};
use judge::problem::new_cases::{self, Label, Saved, StoredCases};
use judge::problem::{Helper, Problem};
use judge::report::Report;
use judge::text::visible::shell_word;
use judge::verdict::{judge_files, Cause, Outcome, Verdict};
use judge::workspace::cases_folder;
use judge::{Context, Result};
use std::fs;

const PREFIX: &str = "stress-";
const UNSAVED_FOLDER: &str = "bin/.unsaved";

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
    let answer = answer_to_save(problem, case, outcome);
    let label = if is_named_as_lacking_answer(problem, case, outcome) {
        Label::WithoutAnswer(PREFIX, number)
    } else {
        Label::Numbered(PREFIX, number)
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

pub fn tell_of_promises(promises: &[String], report: &Report) {
    if !promises.is_empty() {
        report.say("the statement also promises this, and format.txt does not check it:");
    }
    promises.iter().for_each(|text| report.say(&format!("  {text}")));
}

/// For an input that may break these promises. Writes the case where no script judges it,
/// and says how to save it.
pub fn set_aside(
    problem: &Problem,
    case: &Case,
    outcome: &Outcome,
    promises: &[String],
    report: &Report,
) -> Result<()> {
    let number = new_cases::next_number(&problem.name, PREFIX);
    let suffix = if is_named_as_lacking_answer(problem, case, outcome) { NO_ANSWER } else { "" };
    let stem = format!("{PREFIX}{number}{suffix}");
    let folder = format!("{UNSAVED_FOLDER}/{}", problem.name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).context(CANNOT_WRITE)?;
    fs::write(format!("{folder}/{stem}.in"), &case.input).context(CANNOT_WRITE)?;
    if let Some(answer) = answer_to_save(problem, case, outcome) {
        fs::write(format!("{folder}/{stem}.out"), answer).context(CANNOT_WRITE)?;
    }
    let (from, to) = (shell_word(&folder), shell_word(&cases_folder(&problem.name)));
    tell_of_promises(promises, report);
    report.say(&format!(
        "nothing was saved; if the input keeps those promises, save it with: cp -i {from}/* {to}/"
    ));
    report.say(&format!(
        "if it breaks one, write that promise as a rule, or check it in a validator: scripts/new.sh --validator {}",
        shell_word(&problem.name)
    ));
    Ok(())
}

/// What the case's answer file holds, if it gets one.
fn answer_to_save<'a>(problem: &Problem, case: &'a Case, outcome: &Outcome) -> Option<&'a [u8]> {
    // The checker needs no answer, and check.sh asks it only about a case that has the file.
    let is_rejected = outcome.verdict() == Verdict::WrongAnswer && !problem.has(Helper::Interactor);
    case.expected.as_deref().or(is_rejected.then_some(b""))
}

/// An interactor needs no answer, but check.sh looks for an overflow only on a case with that name.
fn is_named_as_lacking_answer(problem: &Problem, case: &Case, outcome: &Outcome) -> bool {
    let is_overflow = matches!(outcome.cause, Some(Cause::Overflow(_)));
    answer_to_save(problem, case, outcome).is_none()
        && (is_overflow || !problem.has(Helper::Interactor))
}
