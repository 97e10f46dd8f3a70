//! One run of a stress test: an input from the generator, its answer from the
//! brute force, and the solution's verdict.

use crate::problem::cases::Case;
use crate::problem::{Helper, Problem};
use crate::random::steering::{Draw, Mode, RECORD, RECORD_FILE, REPLAY_FILE, STEER};
use crate::run::{Execution, Job, Limits, Runner};
use crate::text::visible::shell_word;
use crate::text::{contains, encoding::plain};
use crate::verdict::{judge, Cause, Outcome};
use crate::workspace::exists;
use crate::{Error, Result};
use std::time::{Duration, Instant};

#[derive(Clone, Default)]
pub struct GeneratorCall {
    pub seed: u64,
    pub size: u64,
    pub mode: Mode,
}

pub struct Trial {
    pub call: GeneratorCall,
    pub case: Case,
    pub outcome: Outcome,
    pub elapsed: Duration,
}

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

/// An input, with the draws behind it.
#[derive(Default)]
pub struct Recording {
    pub input: Vec<u8>,
    pub draws: Vec<Draw>,
}

/// Runs a problem's helpers and its solution on inputs that are not stored.
#[derive(Clone, Copy)]
pub struct Tester<'a> {
    pub runner: &'a Runner,
    pub problem: &'a Problem,
    /// The generator's and the brute force's.
    limits: Limits,
}

impl<'a> Tester<'a> {
    pub fn new(runner: &'a Runner, problem: &'a Problem) -> Tester<'a> {
        Tester { runner, problem, limits: problem.helper_limits() }
    }

    /// For inputs that can be dropped: the helpers get a fifth of their time, or `at_least`.
    pub fn with_less_time(self, at_least: Duration) -> Tester<'a> {
        let limits = Limits::new(at_least.max(self.limits.cpu / 5), self.limits.memory_kb);
        Tester { limits, ..self }
    }

    pub fn can_steer(&self) -> bool {
        let [_, source] = Helper::Generator.paths(&self.problem.name);
        std::fs::read(source).is_ok_and(|text| contains(&text, "random.rs"))
    }

    /// What prints that input, for the user to paste.
    pub fn command(&self, GeneratorCall { seed, size, mode }: &GeneratorCall) -> String {
        let name = &self.problem.name;
        let [executable, source] = Helper::Generator.paths(name);
        let program = if exists(source) { format!("bin/{name}.gen") } else { executable };
        let command = format!("{} {seed} {size}", shell_word(&program));
        match mode {
            Mode::Uniform => command,
            _ => format!("{STEER}={} {command}", mode.text()),
        }
    }

    fn run_helper(&self, helper: Helper, job: Job) -> Result<Execution, HelperError> {
        let job = Job { limits: self.limits, ..job };
        let run = self.runner.run(&job)?;
        let Some(fault) = run.fault() else {
            return Ok(run);
        };
        let outcome = Outcome::of(Cause::HelperFailed(helper, fault)).showing_stderr(&run);
        Err(HelperError::Failed(outcome.showing("input", job.stdin).into()))
    }

    fn generator_job(&self, call: &GeneratorCall) -> Result<Job<'a>> {
        Ok(Job {
            arguments: vec![call.seed.to_string().into(), call.size.to_string().into()],
            variables: vec![format!("{STEER}={}", call.mode.text())],
            ..self.problem.helper_job(Helper::Generator).ok_or("there is no generator")?
        })
    }

    pub fn generate(&self, call: &GeneratorCall) -> Result<Vec<u8>, HelperError> {
        as_text(self.run_helper(Helper::Generator, self.generator_job(call)?)?.stdout)
    }

    /// `values` are for `Mode::Replay`.
    pub fn record(&self, call: &GeneratorCall, values: &[i128]) -> Result<Recording, HelperError> {
        let values = values.iter().map(i128::to_string).collect::<Vec<String>>().join(",");
        let mut job = self.generator_job(call)?;
        job.variables.push(format!("{RECORD}=1"));
        job.files = vec![(REPLAY_FILE, values.as_bytes())];
        job.result_file = Some(RECORD_FILE);
        let run = self.run_helper(Helper::Generator, job)?;
        let record = run.result.unwrap_or_default();
        let draws = String::from_utf8_lossy(&record).lines().filter_map(Draw::parse).collect();
        Ok(Recording { input: as_text(run.stdout)?, draws })
    }

    /// Nothing if there is no brute force.
    pub fn answer(&self, input: &[u8]) -> Result<Option<Vec<u8>>, HelperError> {
        let Some(brute) = self.problem.helper_job(Helper::Brute) else {
            return Ok(None);
        };
        let run = self.run_helper(Helper::Brute, self.problem.brute_job(brute.command, input))?;
        as_text(run.result.unwrap_or(run.stdout)).map(Some)
    }

    /// `generated` is what the generator gave for that call.
    pub fn try_input(
        &self,
        call: &GeneratorCall,
        generated: Result<Vec<u8>, HelperError>,
    ) -> Result<Trial> {
        let start = Instant::now();
        let mut case = Case::default();
        let judged = generated.and_then(|input| {
            case.input = input;
            case.expected = self.answer(&case.input)?;
            Ok(judge(self.runner, self.problem, &case)?)
        });
        let outcome = judged.or_else(HelperError::into_outcome)?;
        Ok(Trial { call: call.clone(), case, outcome, elapsed: start.elapsed() })
    }
}

fn as_text(printed: Vec<u8>) -> Result<Vec<u8>, HelperError> {
    plain(printed).map_err(|reason| {
        let cause = Cause::Unusable(format!("cannot read a helper's output: {reason}"));
        HelperError::Failed(Outcome::of(cause).into())
    })
}
