//! Judges one case of one problem. Nothing here prints.

use crate::cases::{Case, CaseFiles};
use crate::problem::{Helper, Problem};
use crate::process::{Ending, Execution, Fault, Job, Runner, Usage};
use crate::text::compare::Comparison;
use crate::text::{
    diff,
    visible::{excerpt, last_lines},
};
use crate::Result;

const SHORT_INPUT_BYTES: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
    /// The cases, a helper or the machine is at fault.
    Unjudged,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    Fault(Fault),
    /// The lines of a short diff.
    Differs(Vec<String>),
    Rejected(Helper),
    HelperFailed(Helper, Fault),
    /// The solution and its interactor each wait for the other.
    Deadlock(Fault),
    /// The memory limit, and what even an empty program takes.
    NoRoom(u64, u64),
    NoOutputFile(String),
    /// What is missing, and how the solution ended, if badly.
    NoAnswer(String, Option<Fault>),
    Unusable(String),
}

/// A title, and the lines to show under it.
pub type Exhibit = (&'static str, Vec<String>);

#[derive(Clone, Default)]
pub struct Outcome {
    /// Nothing for a pass.
    pub cause: Option<Cause>,
    /// The solution's, if it ran.
    pub usage: Option<Usage>,
    pub exhibits: Vec<Exhibit>,
    /// A looser comparison that a wrong answer would pass.
    pub would_pass: Option<Comparison>,
}

impl Outcome {
    pub fn of(cause: Cause) -> Outcome {
        Outcome { cause: Some(cause), ..Outcome::default() }
    }

    pub fn helper_failed(helper: Helper, fault: Fault, run: &Execution) -> Outcome {
        Outcome::of(Cause::HelperFailed(helper, fault)).showing_stderr(run)
    }

    pub fn verdict(&self) -> Verdict {
        match &self.cause {
            None => Verdict::Accepted,
            Some(Cause::Differs(_) | Cause::Rejected(_) | Cause::NoOutputFile(_)) => {
                Verdict::WrongAnswer
            }
            Some(Cause::Deadlock(_)) => Verdict::TimeLimit,
            Some(Cause::NoRoom(..)) => Verdict::MemoryLimit,
            Some(Cause::HelperFailed(..) | Cause::NoAnswer(..) | Cause::Unusable(_)) => {
                Verdict::Unjudged
            }
            Some(Cause::Fault(fault)) => match fault {
                Fault::Output => Verdict::OutputLimit,
                Fault::Memory(_) => Verdict::MemoryLimit,
                Fault::Cpu(_) | Fault::Clock(_) => Verdict::TimeLimit,
                Fault::Capped(_) | Fault::Ended(Ending::NotStarted(_)) => Verdict::Unjudged,
                Fault::Stack(_) | Fault::Ended(_) => Verdict::RuntimeError,
            },
        }
    }

    /// The same verdict, and for a crash the same ending and the same line.
    pub fn fails_like(&self, other: &Outcome) -> bool {
        let place = |outcome: &Outcome| {
            let mut lines = outcome.exhibits.iter().flat_map(|(_, lines)| lines);
            let panic = lines.find(|line| line.contains("panicked at"))?;
            panic.split(' ').rfind(|word| word.contains(".rs:")).map(String::from)
        };
        self.verdict() == other.verdict()
            && (self.verdict() != Verdict::RuntimeError
                || (self.cause == other.cause && place(self) == place(other)))
    }

    pub fn showing(mut self, title: &'static str, text: &[u8]) -> Outcome {
        self.exhibits.extend((!text.is_empty()).then(|| (title, excerpt(text))));
        self
    }

    fn showing_stderr(self, run: &Execution) -> Outcome {
        self.showing("stderr", &without_advice(&run.stderr))
    }
}

/// A panic's advice to set RUST_BACKTRACE does not hold here: the worker turns it off.
fn without_advice(stderr: &[u8]) -> Vec<u8> {
    let lines = stderr.strip_prefix(b"\n").unwrap_or(stderr).split_inclusive(|&byte| byte == b'\n');
    lines
        .filter(|line| !line.starts_with(b"note: run with `RUST_BACKTRACE"))
        .flatten()
        .copied()
        .collect()
}

pub fn judge_files(runner: &Runner, problem: &Problem, files: &CaseFiles) -> Result<Outcome> {
    let case = match files.load(problem.comparison) {
        Ok(case) => case,
        Err(reason) => return Ok(Outcome::of(Cause::Unusable(reason))),
    };
    if case.expected.is_some() || problem.has(Helper::Interactor) {
        return judge(runner, problem, &case);
    }
    let run = runner.run(&problem.solution_job(&case.input))?;
    let mut outcome = Outcome::of(Cause::NoAnswer(files.missing_answer(), run.fault()));
    outcome.usage = Some(run.usage);
    Ok(outcome.showing("printed", run.output()).showing_stderr(&run))
}

pub fn judge(runner: &Runner, problem: &Problem, case: &Case) -> Result<Outcome> {
    let (run, mut outcome) = match problem.has(Helper::Interactor) {
        true => judge_dialogue(runner, problem, case)?,
        false => judge_batch(runner, problem, case)?,
    };
    outcome.usage = Some(run.usage);
    match (&outcome.cause, problem.empty_program_kb) {
        (None, _) => return Ok(outcome),
        (Some(Cause::Fault(Fault::Memory(limit))), Some(needed)) => {
            outcome.cause = Some(Cause::NoRoom(*limit, needed))
        }
        _ => runner.require_disk_space()?,
    }
    outcome = outcome.showing_stderr(&run);
    let shows_input =
        outcome.verdict() != Verdict::Unjudged && case.input.len() <= SHORT_INPUT_BYTES;
    Ok(outcome.showing("input", if shows_input { &case.input } else { b"" }))
}

/// Only the limits and the ending count. An interactor cannot be left out.
pub fn run_unchecked(runner: &Runner, problem: &Problem, case: &Case) -> Result<Outcome> {
    if problem.has(Helper::Interactor) {
        return judge(runner, problem, case);
    }
    let run = runner.run(&problem.solution_job(&case.input))?;
    let outcome = Outcome {
        cause: run.fault().map(Cause::Fault),
        usage: Some(run.usage),
        ..Outcome::default()
    };
    if outcome.cause.is_some() {
        runner.require_disk_space()?;
    }
    Ok(outcome.showing_stderr(&run))
}

fn judge_batch(runner: &Runner, problem: &Problem, case: &Case) -> Result<(Execution, Outcome)> {
    let run = runner.run(&problem.solution_job(&case.input))?;
    let outcome = match (run.fault(), &problem.output_file) {
        (Some(fault), _) => Outcome::of(Cause::Fault(fault)).showing("printed", run.output()),
        (None, Some(name)) if run.result.is_none() => {
            Outcome::of(Cause::NoOutputFile(name.clone())).showing("printed", &run.stdout)
        }
        (None, _) => judge_output(runner, problem, case, run.output())?,
    };
    Ok((run, outcome))
}

/// Runs the solution against the interactor, which is called as testlib's are.
pub fn converse(
    runner: &Runner,
    problem: &Problem,
    case: &Case,
    solution: &Job,
) -> Result<(Execution, Option<Execution>)> {
    let mut files = vec![("input", &case.input[..]), ("output", b"")];
    files.extend(case.expected.as_deref().map(|answer| ("answer", answer)));
    let interactor = Job {
        files,
        files_are_arguments: true,
        result_file: Some("output"),
        ..problem.helper_job(Helper::Interactor).ok_or("there is no interactor")?
    };
    runner.converse(solution, &interactor)
}

fn judge_dialogue(runner: &Runner, problem: &Problem, case: &Case) -> Result<(Execution, Outcome)> {
    let (run, interactor) = converse(runner, problem, case, &problem.solution_job(b""))?;
    let written = interactor.as_ref().and_then(|run| run.result.as_deref()).unwrap_or_default();
    let objection = interactor.as_ref().and_then(|run| ruling(Helper::Interactor, run));
    let mut outcome = match (objection, run.fault()) {
        (Some(cause), _) => Outcome::of(cause),
        (None, Some(fault @ Fault::Clock(_))) if interactor.is_none() => {
            Outcome::of(Cause::Deadlock(fault))
        }
        (None, Some(fault)) => Outcome::of(Cause::Fault(fault)),
        (None, None) if problem.has(Helper::Checker) => {
            judge_output(runner, problem, case, written)?
        }
        (None, None) => Outcome::default(),
    };
    if outcome.cause.is_some() {
        outcome = outcome.showing(
            "interactor",
            &interactor.map_or(Vec::new(), |run| without_advice(&run.stderr)),
        );
        outcome
            .exhibits
            .extend((!run.stdout.is_empty()).then(|| ("dialogue", last_lines(&run.stdout))));
    }
    Ok((run, outcome))
}

fn judge_output(
    runner: &Runner,
    problem: &Problem,
    case: &Case,
    printed: &[u8],
) -> Result<Outcome> {
    let (input, expected) = (&case.input[..], case.expected.as_deref().unwrap_or_default());
    let Some(checker) = problem.helper_job(Helper::Checker) else {
        let Some(difference) = diff::explain(problem.comparison, expected, printed) else {
            return Ok(Outcome::default());
        };
        let would_pass = problem
            .comparison
            .looser()
            .into_iter()
            .find(|&rule| diff::explain(rule, expected, printed).is_none());
        return Ok(Outcome { would_pass, ..Outcome::of(Cause::Differs(difference)) });
    };
    let run = runner.run(&Job {
        files: vec![("input", input), ("output", printed), ("answer", expected)],
        files_are_arguments: true,
        ..checker
    })?;
    let Some(cause) = ruling(Helper::Checker, &run) else {
        return Ok(Outcome::default());
    };
    let said = [without_advice(&run.stderr), run.stdout].concat();
    Ok(Outcome::of(cause).showing("checker", &said).showing("printed", printed))
}

/// testlib's exit codes: 0 accepts, 1 and 2 reject.
fn ruling(helper: Helper, run: &Execution) -> Option<Cause> {
    run.fault().map(|fault| match fault {
        Fault::Ended(Ending::Exit(1 | 2)) => Cause::Rejected(helper),
        fault => Cause::HelperFailed(helper, fault),
    })
}
