//! One run of a stress test: an input from a generator, the validator's consent, the brute
//! force's answer, and the solution's verdict.

mod probe;
pub mod shapes;

use crate::build::interpreted::CANNOT_RUN;
use crate::problem::cases::Case;
use crate::problem::{BuiltHelper, Helper, Problem};
use crate::random::steering::{Draw, Mode, RECORD, RECORD_FILE, REPLAY_FILE, STEER};
use crate::run::{Ending, Execution, Fault, Job, Limits, Runner, Usage};
use crate::text::comparison::{is_blank_text, trimmed};
use crate::text::encoding::plain;
use crate::verdict::{judge, judge_output, without_backtrace_note, Cause, Outcome, Verdict};
use crate::{random, Error, Result};
use std::time::{Duration, Instant};

/// The SIZE of the last run of a stress test.
pub const LARGEST_SIZE: u64 = random::DEFAULT_SIZE as u64;

#[derive(Clone, Default)]
pub struct GeneratorCall {
    /// Its place among the problem's generators.
    pub generator: usize,
    pub seed: u64,
    pub size: u64,
    pub mode: Mode,
}

pub struct Trial {
    pub case: Case,
    pub outcome: Outcome,
    pub elapsed: Duration,
    /// `None` if the brute force gave no answer, or was not asked.
    pub brute_usage: Option<Usage>,
}

impl Trial {
    pub fn has_blank_answer(&self) -> bool {
        self.case.expected.as_deref().is_some_and(is_blank_text)
    }

    /// Whether the brute force answered and, for a TLE or an MLE, kept to these limits itself.
    /// If not, the judge may have no such input.
    pub fn is_confirmed(&self, limits: Limits) -> bool {
        let Some(brute) = self.brute_usage else { return false };
        let is_over_a_limit =
            matches!(self.outcome.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit);
        !self.has_blank_answer()
            && (!is_over_a_limit || (brute.cpu <= limits.cpu && brute.peak_kb <= limits.memory_kb))
    }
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
    /// The helpers'.
    pub limits: Limits,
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

    pub fn generator(&self, call: &GeneratorCall) -> &'a BuiltHelper {
        self.problem.built(Helper::Generator).nth(call.generator).expect("a built generator")
    }

    /// Whether an imported generator crashed or printed an invalid input. Some do for a rare seed,
    /// and the user is not the one to mend that.
    pub fn is_imported_mistake(&self, call: &GeneratorCall, outcome: &Outcome) -> bool {
        let is_mistake = matches!(
            outcome.cause,
            Some(Cause::InvalidInput | Cause::HelperFailed(Helper::Generator, Fault::Ended(_)))
        );
        is_mistake && self.generator(call).is_imported
    }

    fn arguments(&self, call: &GeneratorCall) -> Vec<String> {
        if self.generator(call).file.gets_seed_alone() {
            vec![call.seed.to_string()]
        } else {
            vec![call.seed.to_string(), call.size.to_string()]
        }
    }

    /// What prints that input, for the user to paste.
    pub fn command(&self, call: &GeneratorCall) -> String {
        let program = self.generator(call).file.shell_command();
        let command = format!("{program} {}", self.arguments(call).join(" "));
        match call.mode {
            Mode::Uniform => command,
            _ => format!("{STEER}={} {command}", call.mode.text()),
        }
    }

    fn run_helper(&self, helper: Helper, job: Job) -> Result<Execution, HelperError> {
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

    fn generator_job(&self, call: &GeneratorCall) -> Job<'a> {
        Job {
            arguments: self.arguments(call).into_iter().map(Into::into).collect(),
            variables: vec![format!("{STEER}={}", call.mode.text())],
            ..Job::new(&self.generator(call).built.command, self.limits)
        }
    }

    pub fn generate(&self, call: &GeneratorCall) -> Result<Vec<u8>, HelperError> {
        as_text(self.run_helper(Helper::Generator, self.generator_job(call))?.stdout)
    }

    /// `values` are for `Mode::Replay`.
    pub fn record(&self, call: &GeneratorCall, values: &[i128]) -> Result<Recording, HelperError> {
        let values = values.iter().map(i128::to_string).collect::<Vec<String>>().join(",");
        let mut job = self.generator_job(call);
        job.variables.push(format!("{RECORD}=1"));
        job.files = vec![(REPLAY_FILE, values.as_bytes())];
        job.result_file = Some(RECORD_FILE);
        let run = self.run_helper(Helper::Generator, job)?;
        let record = run.result.unwrap_or_default();
        let draws = String::from_utf8_lossy(&record).lines().filter_map(Draw::parse).collect();
        Ok(Recording { input: as_text(run.stdout)?, draws })
    }

    /// Any input passes if there is no validator.
    pub fn validate(&self, input: &[u8]) -> Result<(), HelperError> {
        match self.problem.helper_job(Helper::Validator) {
            Some(job) => self.run_helper(Helper::Validator, Job { stdin: input, ..job }).map(drop),
            None => Ok(()),
        }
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
    pub fn answer(&self, input: &[u8]) -> Result<Option<Vec<u8>>, HelperError> {
        Ok(self.run_brute(input)?.map(|(answer, _)| answer))
    }

    fn run_brute(&self, input: &[u8]) -> Result<Option<(Vec<u8>, Usage)>, HelperError> {
        let Some(brute) = self.problem.helper_job(Helper::Brute) else {
            return Ok(None);
        };
        let run = self.run_helper(Helper::Brute, self.problem.brute_job(brute.command, input))?;
        Ok(Some((as_text(run.result.unwrap_or(run.stdout))?, run.usage)))
    }

    /// Whether the brute force, asked now, gives an answer that is wrong by this case's.
    pub fn brute_contradicts(&self, case: &Case) -> Result<bool> {
        match unless_failed(self.answer(&case.input))?.flatten() {
            Some(answer) if Some(&answer) != case.expected.as_ref() => {
                let verdict = judge_output(self.runner, self.problem, case, &answer)?.verdict();
                // A brute force may print only what the checker needs, and no whole output.
                let own = Case { input: case.input.clone(), expected: Some(answer) };
                Ok(verdict != Verdict::Accepted && self.is_answer_accepted(&own)?)
            }
            _ => Ok(false),
        }
    }

    /// Whether the case's answer would pass as a solution's output.
    fn is_answer_accepted(&self, case: &Case) -> Result<bool> {
        let answer = case.expected.as_deref().unwrap_or_default();
        Ok(judge_output(self.runner, self.problem, case, answer)?.cause.is_none())
    }

    pub fn try_input(&self, generated: Result<Vec<u8>, HelperError>) -> Result<Trial> {
        self.try_case(|case| {
            case.input = generated?;
            self.validate(&case.input)
        })
    }

    pub fn try_unvalidated(&self, given: Case) -> Result<Trial> {
        self.try_case(|case| {
            *case = given;
            Ok(())
        })
    }

    /// In the form that is valid, unless the solution fails only on the blanks that it was stored with.
    pub fn try_stored(&self, stored: Case) -> Result<Trial> {
        let trial = self.try_case(|case| {
            *case = Case { input: self.validate_pasted(&stored.input)?, ..stored.clone() };
            Ok(())
        })?;
        if trial.outcome.cause.is_some() || trial.case.input == stored.input {
            return Ok(trial);
        }
        self.try_unvalidated(stored)
    }

    /// The brute force answers if `fill` does not.
    fn try_case(&self, fill: impl FnOnce(&mut Case) -> Result<(), HelperError>) -> Result<Trial> {
        let start = Instant::now();
        let mut case = Case::default();
        let mut brute_usage: Option<Usage> = None;
        let judged = fill(&mut case).and_then(|()| {
            if case.expected.is_none() {
                (case.expected, brute_usage) = self.run_brute(&case.input)?.unzip();
            }
            let outcome = judge(self.runner, self.problem, &case)?;
            let is_reference = self.problem.built(Helper::Brute).any(|brute| brute.is_imported);
            if outcome.blames_solution()
                && brute_usage.is_some()
                && is_reference
                && !self.is_answer_accepted(&case)?
            {
                let reason = "the checker rejects the reference solution's own answer";
                return Ok(
                    Outcome::of(Cause::Unusable(reason.into())).showing("input", &case.input)
                );
            }
            Ok(outcome)
        });
        let outcome = judged.or_else(HelperError::into_outcome)?;
        Ok(Trial { case, outcome, elapsed: start.elapsed(), brute_usage })
    }
}

fn as_text(printed: Vec<u8>) -> Result<Vec<u8>, HelperError> {
    plain(printed).map_err(|reason| {
        let cause = Cause::Unusable(format!("cannot read a helper's output: {reason}"));
        HelperError::Failed(Outcome::of(cause).into())
    })
}

#[test]
fn a_timeout_is_confirmed_only_by_a_brute_force_within_the_time_limit() {
    let limits = Limits::new(Duration::from_secs(1), 1024);
    let with_brute = |ms: u64| Trial {
        case: Case { input: b"1".to_vec(), expected: Some(b"1".to_vec()) },
        outcome: Outcome::of(Cause::Fault(Fault::Cpu(limits.cpu))),
        elapsed: Duration::ZERO,
        brute_usage: Some(Usage { cpu: Duration::from_millis(ms), ..Usage::default() }),
    };
    assert!(with_brute(1000).is_confirmed(limits));
    assert!(!with_brute(1001).is_confirmed(limits));
}
