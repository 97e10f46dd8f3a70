//! Judges one case of one problem. Nothing here prints.

mod outcome;
pub mod overflow;

pub use outcome::{without_backtrace_note, Cause, Outcome, Verdict};

use crate::build::{c_family::NO_POINTS_EXIT_CODE, Builder};
use crate::problem::cases::{Case, CaseFiles};
use crate::problem::{Helper, Problem};
use crate::run::{Ending, Execution, Fault, Job, Runner};
use crate::text::comparison::{diff, trimmed};
use crate::text::panic;
use crate::text::visible::{last_lines, whole_if_it_fits};
use crate::Result;

pub fn judge_files(builder: &Builder, problem: &Problem, files: &CaseFiles) -> Result<Outcome> {
    let case = match files.load(problem.header.comparison) {
        Ok(case) => case,
        Err(reason) => return Ok(Outcome::of(Cause::Unusable(reason))),
    };
    let mut outcome = if files.is_meant_to_lack_answer() {
        judge_without_answer(builder, problem, &case)?
    } else if case.expected.is_some() || problem.has(Helper::Interactor) {
        judge(builder.runner, problem, &case)?
    } else {
        return show_for_lack_of_answer(builder.runner, problem, files, &case);
    };
    if outcome.blames_solution() && whole_if_it_fits(&case.input).is_none() {
        let path = files.inputs[0].display().to_string();
        outcome.excerpts.push(("input, too long to show", vec![path]));
    }
    Ok(outcome)
}

/// For a crash, the limits and an overflow.
fn judge_without_answer(builder: &Builder, problem: &Problem, case: &Case) -> Result<Outcome> {
    let outcome = run_unchecked(builder.runner, problem, case)?;
    if outcome.cause.is_some() {
        return Ok(outcome);
    }
    let is_meant = |place: &str| overflow::wraps_on_a_passing_case(builder, problem, place);
    match overflow::run_checked(builder, problem, case)?.cause(&is_meant)? {
        Some(cause) => {
            with_calling_line(builder, problem, case, outcome.with_cause(cause, &case.input))
        }
        None => Ok(outcome),
    }
}

/// For the report: an overflow in std gets the solution's line.
pub fn with_calling_line(
    builder: &Builder,
    problem: &Problem,
    case: &Case,
    mut outcome: Outcome,
) -> Result<Outcome> {
    if let Some(Cause::Overflow(found) | Cause::OverflowMayBeMeant(found)) = &mut outcome.cause {
        *found = overflow::with_calling_line(builder, problem, case, found)?;
    }
    Ok(outcome)
}

/// ERR, with what the solution printed.
fn show_for_lack_of_answer(
    runner: &Runner,
    problem: &Problem,
    files: &CaseFiles,
    case: &Case,
) -> Result<Outcome> {
    let run = runner.run(&problem.solution_job(&case.input))?;
    let mut outcome = Outcome::of(Cause::NoAnswer(files.missing_answer(), run.fault()));
    outcome.usage = Some(run.usage);
    Ok(outcome.showing("printed", run.output()).showing_stderr(&run.stderr))
}

pub fn judge(runner: &Runner, problem: &Problem, case: &Case) -> Result<Outcome> {
    let (run, outcome) = if problem.has(Helper::Interactor) {
        judge_dialogue(runner, problem, case)?
    } else {
        judge_batch(runner, problem, case)?
    };
    Ok(with_details(outcome, problem, case, &run))
}

fn with_details(mut outcome: Outcome, problem: &Problem, case: &Case, run: &Execution) -> Outcome {
    outcome.usage = Some(run.usage);
    outcome.has_stderr = !run.stderr.is_empty();
    // With no answer to miss, nothing else shows that a thread stopped half way.
    if outcome.cause.is_none() && case.expected.is_none() && panic::has_happened(&run.stderr) {
        outcome.cause = Some(Cause::ThreadPanicked);
    }
    match (&outcome.cause, problem.empty_program_kb) {
        (None, _) => return outcome,
        (Some(Cause::Fault(Fault::Memory(limit))), Some(needed)) => {
            outcome.cause = Some(Cause::LimitTooLow { limit_kb: *limit, needed_kb: needed })
        }
        _ => {}
    }
    outcome = outcome.showing_stderr(&run.stderr);
    if outcome.blames_solution() {
        outcome = outcome.showing_input_if_it_fits(&case.input);
    }
    outcome
}

/// Only the limits and the ending count. An interactor cannot be left out.
pub fn run_unchecked(runner: &Runner, problem: &Problem, case: &Case) -> Result<Outcome> {
    if problem.has(Helper::Interactor) {
        return judge(runner, problem, case);
    }
    let run = runner.run(&problem.solution_job(&case.input))?;
    let cause = run.fault().map(Cause::Fault);
    Ok(with_details(Outcome { cause, ..Outcome::default() }, problem, case, &run))
}

fn judge_batch(runner: &Runner, problem: &Problem, case: &Case) -> Result<(Execution, Outcome)> {
    let run = runner.run(&problem.solution_job(&case.input))?;
    let outcome = match (run.fault(), &problem.header.output_file) {
        (Some(fault), _) => Outcome::of(Cause::Fault(fault)).showing("printed", run.output()),
        (None, Some(name)) if run.result.is_none() => {
            Outcome::of(Cause::NoOutputFile(name.clone())).showing("printed", &run.stdout)
        }
        (None, _) => judge_output(runner, problem, case, run.output())?,
    };
    Ok((run, outcome))
}

/// Runs the solution, against the interactor if there is one. That is called as testlib's are.
pub fn execute(
    runner: &Runner,
    problem: &Problem,
    case: &Case,
    solution: &Job,
) -> Result<(Execution, Option<Execution>)> {
    let Some(interactor) = problem.helper_job(Helper::Interactor) else {
        return Ok((runner.run(solution)?, None));
    };
    let mut files = vec![("input", &case.input[..]), ("output", b"")];
    files.extend(case.expected.as_deref().map(|answer| ("answer", answer)));
    let interactor =
        Job { files, files_are_arguments: true, result_file: Some("output"), ..interactor };
    runner.converse(solution, &interactor)
}

/// Why what `execute` gave is a failure, before any output is looked at.
pub fn failure(run: &Execution, interactor: Option<&Execution>) -> Option<Cause> {
    let objection = interactor.and_then(|run| ruling(Helper::Interactor, run));
    objection.or(run.fault().map(Cause::Fault))
}

fn judge_dialogue(runner: &Runner, problem: &Problem, case: &Case) -> Result<(Execution, Outcome)> {
    let (run, interactor) = execute(runner, problem, case, &problem.solution_job(b""))?;
    let written = interactor.as_ref().and_then(|run| run.result.as_deref()).unwrap_or_default();
    let mut outcome = match failure(&run, interactor.as_ref()) {
        Some(Cause::Fault(fault @ Fault::Clock(_))) if interactor.is_none() => {
            Outcome::of(Cause::Deadlock { fault, has_unread_input: run.has_unread_input })
        }
        Some(cause) => Outcome::of(cause),
        None if problem.has(Helper::Checker) => judge_output(runner, problem, case, written)?,
        None => Outcome::default(),
    };
    if outcome.cause.is_some() {
        let said = interactor.map_or(Vec::new(), |run| without_backtrace_note(&run.stderr));
        let dialogue = (!run.stdout.is_empty()).then(|| ("dialogue", last_lines(&run.stdout)));
        outcome = outcome.showing("interactor", &said);
        outcome.excerpts.extend(dialogue);
    }
    Ok((run, outcome))
}

/// Whether this output is right for the case.
pub fn judge_output(
    runner: &Runner,
    problem: &Problem,
    case: &Case,
    printed: &[u8],
) -> Result<Outcome> {
    let expected = case.expected.as_deref().unwrap_or_default();
    let Some(checker) = problem.helper_job(Helper::Checker) else {
        let comparison = problem.header.comparison;
        if comparison.accepts(expected, printed) {
            return Ok(Outcome::default());
        }
        let would_pass =
            comparison.looser().into_iter().find(|rule| rule.accepts(expected, printed));
        let differences = diff::explain(comparison, expected, printed);
        let cause = if problem.lacks_checker() {
            Cause::NeedsChecker(differences)
        } else {
            Cause::Differs(differences)
        };
        return Ok(Outcome { would_pass, ..Outcome::of(cause) });
    };
    // testcase.ac trims both for its checkers, and many of them would refuse a final line break.
    let is_imported = problem.built(Helper::Checker).any(|checker| checker.is_imported);
    let [output, answer] =
        [printed, expected]
            .map(|text| if is_imported { trimmed(text, b'\n') } else { text.to_vec() });
    let run = runner.run(&Job {
        files: vec![("input", &case.input), ("output", &output), ("answer", &answer)],
        files_are_arguments: true,
        ..checker
    })?;
    let Some(cause) = ruling(Helper::Checker, &run) else {
        return Ok(Outcome::default());
    };
    let said = [without_backtrace_note(&run.stderr), run.stdout].concat();
    let outcome = Outcome::of(cause).showing("checker", &said).showing("printed", printed);
    Ok(outcome.showing("one right answer", expected))
}

/// testlib's exit codes: 0 accepts, 1 and 2 reject.
fn ruling(helper: Helper, run: &Execution) -> Option<Cause> {
    match run.fault() {
        // An executable that was built elsewhere gives no points with exit code 0.
        None if run.stderr.starts_with(b"partially correct (") => Some(Cause::Rejected(helper)),
        None => None,
        Some(Fault::Ended(Ending::Exit(1 | 2 | NO_POINTS_EXIT_CODE))) => {
            Some(Cause::Rejected(helper))
        }
        Some(fault) => Some(Cause::HelperFailed(helper, fault)),
    }
}
