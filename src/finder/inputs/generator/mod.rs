//! Inputs from the problem's own generators. Those that use random.rs can be steered.

mod probe;
mod shapes;
mod small;

pub use shapes::GeneratorSource;
pub use small::SmallGenerated;

use crate::random;
use crate::random::steering::{Draw, Mode, RECORD, RECORD_FILE, REPLAY_FILE, STEER};
use judge::helper_runner::{as_text, HelperError, HelperRunner};
use judge::problem::{BuiltHelper, Helper};
use judge::run::{Fault, Job};
use judge::verdict::{Cause, Outcome};
use judge::Result;

/// The SIZE of the last of the small runs.
pub const LARGEST_SIZE: u64 = random::DEFAULT_SIZE as u64;
/// A generator may refuse a SIZE below this, as `between(2, size)` refuses 1.
pub const HIGHEST_FIRST_SIZE: u64 = 16;

#[derive(Clone, Default)]
pub struct GeneratorCall {
    /// Its place among the problem's generators.
    pub generator: usize,
    pub seed: u64,
    pub size: u64,
    pub mode: Mode,
}

/// An input, with the draws behind it.
#[derive(Default)]
pub struct Recording {
    pub input: Vec<u8>,
    pub draws: Vec<Draw>,
}

#[derive(Clone, Copy)]
pub struct Generators<'a> {
    pub helpers: HelperRunner<'a>,
}

impl<'a> Generators<'a> {
    pub fn of(helpers: HelperRunner<'a>) -> Generators<'a> {
        Generators { helpers }
    }

    pub fn built(&self, call: &GeneratorCall) -> &'a BuiltHelper {
        let mut all = self.helpers.problem.built(Helper::Generator);
        all.nth(call.generator).expect("a built generator")
    }

    /// Whether an imported generator crashed or printed an invalid input. Some do for a rare seed,
    /// and the user is not the one to mend that.
    pub fn is_imported_mistake(&self, call: &GeneratorCall, outcome: &Outcome) -> bool {
        let is_mistake = outcome.is_invalid_input()
            || matches!(
                outcome.cause,
                Some(Cause::HelperFailed(Helper::Generator, Fault::Ended(_)))
            );
        is_mistake && self.built(call).is_imported
    }

    /// The first SIZE that `gen` accepts. Only random.rs tells a refused SIZE from another crash.
    pub fn first_size(&self) -> Result<u64> {
        let mut call = GeneratorCall { seed: 1, size: 1, ..GeneratorCall::default() };
        let generator = self.built(&call);
        if !generator.is_steerable || generator.file.gets_seed_alone() {
            return Ok(1);
        }
        while call.size < HIGHEST_FIRST_SIZE {
            let Err(error) = self.generate(&call) else { return Ok(call.size) };
            let cause = error.into_outcome()?.cause;
            if !matches!(cause, Some(Cause::HelperFailed(_, Fault::Ended(_)))) {
                break;
            }
            call.size += 1;
        }
        Ok(1)
    }

    fn arguments(&self, call: &GeneratorCall) -> Vec<String> {
        if self.built(call).file.gets_seed_alone() {
            vec![call.seed.to_string()]
        } else {
            vec![call.seed.to_string(), call.size.to_string()]
        }
    }

    /// What prints that input, for the user to paste.
    pub fn command(&self, call: &GeneratorCall) -> String {
        let program = self.built(call).file.shell_command();
        let command = format!("{program} {}", self.arguments(call).join(" "));
        match call.mode {
            Mode::Uniform => command,
            _ => format!("{STEER}={} {command}", call.mode.text()),
        }
    }

    fn job(&self, call: &GeneratorCall) -> Job<'a> {
        Job {
            arguments: self.arguments(call).into_iter().map(Into::into).collect(),
            variables: vec![format!("{STEER}={}", call.mode.text())],
            ..Job::new(&self.built(call).built.command, self.helpers.limits)
        }
    }

    pub fn generate(&self, call: &GeneratorCall) -> Result<Vec<u8>, HelperError> {
        as_text(self.helpers.run(Helper::Generator, self.job(call))?.stdout)
    }

    pub fn generate_valid(&self, call: &GeneratorCall) -> Result<Vec<u8>, HelperError> {
        let input = self.generate(call)?;
        self.helpers.validate(&input).map(|()| input)
    }

    /// `values` are for `Mode::Replay`.
    pub fn record(&self, call: &GeneratorCall, values: &[i128]) -> Result<Recording, HelperError> {
        let values = values.iter().map(i128::to_string).collect::<Vec<String>>().join(",");
        let mut job = self.job(call);
        job.variables.push(format!("{RECORD}=1"));
        job.files = vec![(REPLAY_FILE, values.as_bytes())];
        job.result_file = Some(RECORD_FILE);
        let run = self.helpers.run(Helper::Generator, job)?;
        let record = run.result.unwrap_or_default();
        let draws = String::from_utf8_lossy(&record).lines().filter_map(Draw::parse).collect();
        Ok(Recording { input: as_text(run.stdout)?, draws })
    }
}
