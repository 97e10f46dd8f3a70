//! Runs a problem's helpers, and tells what they printed or why they failed.

use crate::build::interpreted::CANNOT_RUN;
use crate::problem::{cases, Helper, Problem};
use crate::run::{CommandLine, Ending, Execution, Fault, Job, Limits, Runner, Usage};
use crate::text::comparison::trimmed;
use crate::text::encoding::plain;
use crate::verdict::{without_backtrace_note, Cause, Outcome};
use crate::{Error, Result};
use std::time::Duration;

/// Why a helper gave nothing.
pub enum HelperError {
    /// With the ERR to report.
    Failed(Box<Outcome>),
    Machine(Error),
}

impl From<Error> for HelperError {
    fn from(error: Error) -> HelperError {
        HelperError::Machine(error)
    }
}

impl HelperError {
    pub fn into_outcome(self) -> Result<Outcome> {
        match self {
            HelperError::Failed(outcome) => Ok(*outcome),
            HelperError::Machine(error) => Err(error),
        }
    }
}

/// For where a helper's failure only means that this input is skipped.
pub fn unless_failed<T>(result: Result<T, HelperError>) -> Result<Option<T>> {
    result.map(Some).or_else(|error| error.into_outcome().map(|_| None))
}

pub struct Answer {
    pub text: Vec<u8>,
    pub usage: Usage,
}

/// Tells whether an input is valid, without running a program.
pub trait InputCheck: Sync {
    /// The error says why it is not.
    fn check(&self, input: &[u8]) -> Result<(), String>;
}

#[derive(Clone, Copy)]
pub struct HelperRunner<'a> {
    pub runner: &'a Runner,
    pub problem: &'a Problem,
    pub limits: Limits,
    /// It is asked before the validator.
    pub format: Option<&'a dyn InputCheck>,
}

impl<'a> HelperRunner<'a> {
    pub fn new(runner: &'a Runner, problem: &'a Problem) -> HelperRunner<'a> {
        HelperRunner { runner, problem, limits: problem.helper_limits(), format: None }
    }

    pub fn with_time(self, time: Duration) -> HelperRunner<'a> {
        HelperRunner { limits: Limits::new(time, self.limits.memory_kb), ..self }
    }

    /// For inputs that can be dropped: the helpers get a fifth of their time, or `at_least`.
    pub fn with_less_time(self, at_least: Duration) -> HelperRunner<'a> {
        self.with_time(at_least.max(self.limits.cpu / 5))
    }

    pub fn run(&self, helper: Helper, job: Job) -> Result<Execution, HelperError> {
        let job = Job { limits: self.limits, ..job };
        let run = self.runner.run(&job)?;
        let Some(fault) = run.fault() else {
            return Ok(run);
        };
        let has_run = match run.ending {
            Ending::NotStarted(_) => false,
            Ending::Exit(code) => code != CANNOT_RUN && code != CANNOT_RUN + 1,
            Ending::Signal(_) => true,
        };
        let outcome = match (helper, fault) {
            (Helper::Validator, Fault::Ended(_)) if has_run => {
                let said = [without_backtrace_note(&run.stderr), run.stdout].concat();
                Outcome::of(Cause::InvalidInput).showing("validator", &said)
            }
            _ => Outcome::of(Cause::HelperFailed(helper, fault)).showing_stderr(&run.stderr),
        };
        Err(HelperError::Failed(outcome.showing("input", job.stdin).into()))
    }

    /// Whether an edited input can be told to be valid.
    pub fn can_validate(&self) -> bool {
        self.format.is_some() || self.problem.has(Helper::Validator)
    }

    /// Any input passes if there is no format and no validator.
    pub fn validate(&self, input: &[u8]) -> Result<(), HelperError> {
        if let Some(outcome) = self.misfit(input) {
            return Err(HelperError::Failed(outcome.into()));
        }
        match self.problem.helper_job(Helper::Validator) {
            Some(job) => self.run(Helper::Validator, Job { stdin: input, ..job }).map(drop),
            None => Ok(()),
        }
    }

    fn misfit(&self, input: &[u8]) -> Option<Outcome> {
        let reason = self.format?.check(input).err()?;
        Some(Outcome::of(Cause::Misfit(reason)).showing("input", input))
    }

    /// The label and the ERR of the first stored case that does not fit. A sample catches a mistyped format so.
    pub fn first_misfit(&self) -> Option<(String, Outcome)> {
        self.format?;
        cases::list(&self.problem.name).cases.into_iter().find_map(|files| {
            let input = cases::read_text(files.inputs.first()?).ok()?;
            Some((files.label, self.misfit(&input)?))
        })
    }

    /// Returns the form that is valid: testlib refuses the stray blanks of a pasted input.
    pub fn validate_pasted(&self, input: &[u8]) -> Result<Vec<u8>, HelperError> {
        if unless_failed(self.validate(input))?.is_some() {
            return Ok(input.to_vec());
        }
        let mut trimmed = trimmed(input, b'\n');
        trimmed.push(b'\n');
        self.validate(&trimmed).map(|()| trimmed)
    }

    /// `None` if there is no brute force.
    pub fn answer(&self, input: &[u8]) -> Result<Option<Answer>, HelperError> {
        let brute = self.problem.built(Helper::Brute).next();
        brute.map(|brute| self.answer_of(&brute.built.command, input)).transpose()
    }

    /// `command` starts a brute force or a reference solution.
    pub fn answer_of(&self, command: &CommandLine, input: &[u8]) -> Result<Answer, HelperError> {
        let job = Job { is_timeout_final: true, ..self.problem.brute_job(command, input) };
        let run = self.run(Helper::Brute, job)?;
        Ok(Answer { text: as_text(run.result.unwrap_or(run.stdout))?, usage: run.usage })
    }
}

pub fn as_text(printed: Vec<u8>) -> Result<Vec<u8>, HelperError> {
    plain(printed).map_err(|reason| {
        let cause = Cause::Unusable(format!("cannot read a helper's output: {reason}"));
        HelperError::Failed(Outcome::of(cause).into())
    })
}
