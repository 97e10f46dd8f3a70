//! Stored cases in a stress test: they test the format, the brute force and the solution.

use super::brute_time::BruteTime;
use super::coverage::Coverage;
use super::stop::{Stop, Unjudged};
use crate::inputs::Origin;
use crate::trial::answer_check::contradicts;
use crate::trial::{BruteRun, Conditions, Tester, Trial};
use judge::problem::cases::{self, Case, CaseFiles};
use judge::problem::Helper;
use judge::text::comparison::is_blank_text;
use judge::verdict::{judge_files, Cause, Outcome};
use judge::Result;
use std::ops::ControlFlow;
use std::time::Duration;

/// For one stored case, and for all that it is too slow on.
const BRUTE_TIME: Duration = Duration::from_secs(1);
const TIMEOUT_ALLOWANCE: Duration = Duration::from_secs(3);

/// The first case with a given answer that the brute force fails, as far as it is fast enough.
pub fn test_brute(tester: Tester, coverage: &mut Coverage) -> Result<Option<Stop>> {
    let mut cases = cases::list(&tester.problem.name).cases;
    cases.retain(|files| !files.answers.is_empty());
    // The short ones are the likeliest to be answered.
    cases.sort_by_cached_key(|files| Some(files.inputs.first()?.metadata().ok()?.len()));
    let brute_time = BruteTime::new(TIMEOUT_ALLOWANCE);
    let ask = |index: usize| -> Result<Result<bool, Outcome>> {
        let Ok(case) = cases[index].load(tester.problem.header.comparison) else {
            return Ok(Ok(false));
        };
        let conditions =
            Conditions { brute_time: Some(brute_time.next(BRUTE_TIME)), ..Conditions::default() };
        let asked = tester.ask_brute(&case.input, conditions)?;
        brute_time.note(asked.run, asked.time);
        // A checker's case may have an empty file in place of an answer.
        let is_given = !tester.problem.has(Helper::Checker)
            || !case.expected.as_deref().is_some_and(is_blank_text);
        Ok(match (asked.answer, asked.error) {
            (Some(answer), _) if is_given && contradicts(tester.helpers(), &case, &answer)? => {
                let outcome = Outcome::of(Cause::Unusable(conflict(&cases[index])));
                Err(outcome.showing("the brute force printed", &answer))
            }
            (Some(answer), _) => Ok(!is_blank_text(&answer)),
            (_, Some(error)) if asked.run == BruteRun::Crashed && !tester.has_reference() => {
                Err(error)
            }
            _ => Ok(false),
        })
    };
    let mut stop: Option<Stop> = None;
    tester.builder.runner.in_order(cases.len(), &ask, &mut |index, result| match result {
        Ok(has_text) => {
            coverage.has_answer_with_text |= has_text;
            Ok(ControlFlow::Continue(()))
        }
        Err(outcome) => {
            stop = Some(Stop::error_on_case(&cases[index].label, outcome));
            Ok(ControlFlow::Break(()))
        }
    })?;
    Ok(stop)
}

/// The case has an answer.
fn conflict(case: &CaseFiles) -> String {
    let path = case.answers[case.answers.len() - 1].display();
    format!(
        "conflict: {path} holds another answer than the brute force gives, so one of them is wrong"
    )
}

/// The first case that the solution fails, or else every case that cannot be judged.
pub fn try_stored(tester: Tester, coverage: &mut Coverage) -> Result<Option<Stop>> {
    let listing = cases::list(&tester.problem.name);
    let cases = &listing.cases;
    let unlisted = |fault: String| Unjudged {
        case: None,
        outcome: Outcome::of(Cause::Unusable(fault)),
        command: None,
    };
    let mut errors: Vec<Unjudged> = listing.faults.into_iter().map(unlisted).collect();
    let mut failed: Option<(usize, Trial)> = None;
    let mut passed: usize = 0;
    let brute_time = BruteTime::new(TIMEOUT_ALLOWANCE);
    let judge = |index: usize| try_files(tester, &cases[index], false, &brute_time);
    tester.builder.runner.in_order(cases.len(), &judge, &mut |index, tried| {
        let case = Some(cases[index].label.clone());
        match tried {
            Ok(trial) if trial.is_failure() => {
                failed = Some((index, trial));
                return Ok(ControlFlow::Break(()));
            }
            Ok(trial) if !trial.is_error() => passed += usize::from(coverage.note(&trial)),
            Ok(Trial { outcome, .. }) | Err(outcome) => {
                errors.push(Unjudged { case, outcome, command: None })
            }
        }
        Ok(ControlFlow::Continue(()))
    })?;
    coverage.note_passed(passed, "stored case", "");
    match failed {
        Some((index, trial)) => in_valid_form(tester, &cases[index], trial).map(Some),
        None => Ok((!errors.is_empty()).then_some(Stop::Errors(errors))),
    }
}

/// For `stress.sh NAME/CASE`. If it passes, the result is its outcome.
pub fn try_one(tester: Tester, files: &CaseFiles) -> Result<Result<Outcome, Stop>> {
    let error = |outcome: Outcome| Ok(Err(Stop::error_on_case(&files.label, outcome)));
    let trial = match try_files(tester, files, true, &BruteTime::new(TIMEOUT_ALLOWANCE))? {
        Ok(trial) if !trial.is_error() => trial,
        Ok(Trial { outcome, .. }) | Err(outcome) => return error(outcome),
    };
    if files.answers.is_empty() && trial.has_blank_answer() {
        let reason = "the case has no answer, and the brute force printed nothing";
        return error(Outcome::of(Cause::Unusable(reason.into())));
    } else if trial.is_failure() {
        return in_valid_form(tester, files, trial).map(Err);
    } else if let Err(invalid) = tester.helpers().validate_pasted(&trial.case.input) {
        return error(invalid.into_outcome()?);
    }
    match trial.case.expected {
        Some(_) => Ok(Ok(trial.outcome)),
        None => match judge_files(tester.builder, tester.problem, files)? {
            outcome if outcome.cause.is_none() => Ok(Ok(outcome)),
            outcome => error(outcome),
        },
    }
}

/// The inner error is the ERR of a case that cannot be judged.
fn try_files(
    tester: Tester,
    files: &CaseFiles,
    may_lack_answer: bool,
    brute_time: &BruteTime,
) -> Result<Result<Trial, Outcome>> {
    let may_lack_answer = may_lack_answer
        || files.is_meant_to_lack_answer()
        || tester.problem.has(Helper::Interactor);
    match files.load(tester.problem.header.comparison) {
        Ok(case) if case.expected.is_some() || may_lack_answer => {
            // Such a case was saved because the brute force could not answer it.
            let is_beyond_brute = files.is_meant_to_lack_answer();
            let time = Some(brute_time.next(BRUTE_TIME));
            let conditions =
                Conditions { brute_time: time, is_beyond_brute, ..Conditions::default() };
            let trial = tester.try_case(case, conditions)?;
            brute_time.note(trial.brute, trial.brute_time);
            Ok(Ok(trial))
        }
        _ => judge_files(tester.builder, tester.problem, files).map(Err),
    }
}

/// Shrinking starts from the form that is valid, unless the solution does not fail on that.
fn in_valid_form(tester: Tester, files: &CaseFiles, mut failure: Trial) -> Result<Stop> {
    let input = match tester.helpers().validate_pasted(&failure.case.input) {
        Ok(input) => input,
        Err(error) => return Ok(Stop::error_on_case(&files.label, error.into_outcome()?)),
    };
    if input != failure.case.input {
        let case = Case { input, expected: failure.case.expected.clone() };
        let again = tester.try_case(case, Conditions::default())?;
        if again.is_failure() {
            failure = again;
        }
    }
    Ok(Stop::Failure(Origin::Stored(files.inputs[0].display().to_string()), failure.into()))
}
