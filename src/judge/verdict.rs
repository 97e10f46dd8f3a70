//! Judges one case of one problem. Nothing here prints.

use crate::cases::{Case, CaseFiles};
use crate::problem::{Helper, Problem};
use crate::process::{Ending, Execution, Fault, Job, Runner, Usage};
use crate::text::{diff, visible::excerpt};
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
    /// With the way that the solution ended, if badly.
    NoAnswer(Option<Fault>),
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
}

impl Outcome {
    pub fn of(cause: Cause) -> Outcome {
        Outcome {
            cause: Some(cause),
            ..Outcome::default()
        }
    }

    pub fn helper_failed(helper: Helper, fault: Fault, run: &Execution) -> Outcome {
        Outcome::of(Cause::HelperFailed(helper, fault)).showing_stderr(run)
    }

    pub fn verdict(&self) -> Verdict {
        match &self.cause {
            None => Verdict::Accepted,
            Some(Cause::Differs(_) | Cause::Rejected(_)) => Verdict::WrongAnswer,
            Some(Cause::HelperFailed(..) | Cause::NoAnswer(_) | Cause::Unusable(_)) => {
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

    pub fn showing(mut self, title: &'static str, text: &[u8]) -> Outcome {
        self.exhibits
            .extend((!text.is_empty()).then(|| (title, excerpt(text))));
        self
    }

    /// A panic's advice to set RUST_BACKTRACE does not hold here: the worker turns it off.
    fn showing_stderr(self, run: &Execution) -> Outcome {
        let lines = run.stderr.split_inclusive(|&byte| byte == b'\n');
        let kept: Vec<&[u8]> = lines
            .filter(|line| !line.starts_with(b"note: run with `RUST_BACKTRACE"))
            .collect();
        let text = kept.concat();
        self.showing("stderr", text.strip_prefix(b"\n").unwrap_or(&text))
    }
}

pub fn judge_files(runner: &Runner, problem: &Problem, files: &CaseFiles) -> Result<Outcome> {
    match files.load(problem.comparison) {
        Ok(case) => judge(runner, problem, &case),
        Err(reason) => Ok(Outcome::of(Cause::Unusable(reason))),
    }
}

pub fn judge(runner: &Runner, problem: &Problem, case: &Case) -> Result<Outcome> {
    let run = runner.run(&problem.solution_job(&case.input))?;
    let mut outcome = match (&case.expected, run.fault()) {
        (None, fault) => Outcome::of(Cause::NoAnswer(fault)).showing("printed", &run.stdout),
        (_, Some(Fault::Output)) => {
            Outcome::of(Cause::Fault(Fault::Output)).showing("printed", &run.stdout)
        }
        (_, Some(fault)) => Outcome::of(Cause::Fault(fault)),
        (Some(expected), None) => {
            judge_output(runner, problem, &case.input, &run.stdout, expected)?
        }
    };
    outcome.usage = Some(run.usage);
    if outcome.cause.is_none() {
        return Ok(outcome);
    }
    runner.require_disk_space()?;
    outcome = outcome.showing_stderr(&run);
    let shows_input =
        outcome.verdict() != Verdict::Unjudged && case.input.len() <= SHORT_INPUT_BYTES;
    Ok(outcome.showing("input", if shows_input { &case.input } else { b"" }))
}

fn judge_output(
    runner: &Runner,
    problem: &Problem,
    input: &[u8],
    printed: &[u8],
    expected: &[u8],
) -> Result<Outcome> {
    let Some(checker) = problem.helper_job(Helper::Checker) else {
        let difference = diff::explain(problem.comparison, expected, printed);
        return Ok(difference
            .map(Cause::Differs)
            .map(Outcome::of)
            .unwrap_or_default());
    };
    let run = runner.run(&Job {
        files: vec![("input", input), ("output", printed), ("answer", expected)],
        files_are_arguments: true,
        ..checker
    })?;
    let Some(cause) = ruling(Helper::Checker, &run) else {
        return Ok(Outcome::default());
    };
    let said = [run.stderr, run.stdout].concat();
    Ok(Outcome::of(cause)
        .showing("checker", &said)
        .showing("printed", printed))
}

/// testlib's exit codes: 0 accepts, 1 and 2 reject.
fn ruling(helper: Helper, run: &Execution) -> Option<Cause> {
    run.fault().map(|fault| match fault {
        Fault::Ended(Ending::Exit(1 | 2)) => Cause::Rejected(helper),
        fault => Cause::HelperFailed(helper, fault),
    })
}
