//! What a step needs from the programs and the clock. The tests have a stand-in that spends no time.

use super::attempt::Attempt;
use crate::trial::{Conditions, Tester, Trial};
use judge::helper_runner::HelperRunner;
use judge::problem::cases::Case;
use judge::verdict::Outcome;
use judge::Result;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

pub type Work<'a> = &'a (dyn Fn(usize) -> Result<Attempt> + Sync);
pub type Take<'a> = &'a mut dyn FnMut(usize, Attempt) -> Result<ControlFlow<()>>;

pub trait Executor: Sync {
    /// Since the run began, apart from compiling.
    fn elapsed(&self) -> Duration;

    /// The ERR of an invalid input, or of the validator. The format has read its own inputs already.
    fn why_invalid(&self, input: &[u8], is_from_format: bool) -> Result<Option<Outcome>>;

    fn try_input(&self, input: Vec<u8>, conditions: Conditions) -> Result<Trial>;

    /// As `Runner::in_order`.
    fn in_order(&self, count: usize, work: Work, take: Take) -> Result<()>;
}

pub struct ProgramExecutor<'a> {
    tester: Tester<'a>,
    start: Instant,
    compiling_before: Duration,
}

impl ProgramExecutor<'_> {
    pub fn start(tester: Tester) -> ProgramExecutor {
        let compiling_before = tester.builder.time_spent_compiling();
        ProgramExecutor { tester, start: Instant::now(), compiling_before }
    }
}

impl Executor for ProgramExecutor<'_> {
    fn elapsed(&self) -> Duration {
        let compiling = self.tester.builder.time_spent_compiling() - self.compiling_before;
        self.start.elapsed().saturating_sub(compiling)
    }

    fn why_invalid(&self, input: &[u8], is_from_format: bool) -> Result<Option<Outcome>> {
        let helpers = self.tester.helpers();
        let helpers =
            HelperRunner { format: helpers.format.filter(|_| !is_from_format), ..helpers };
        helpers.validate(input).err().map(|error| error.into_outcome()).transpose()
    }

    fn try_input(&self, input: Vec<u8>, conditions: Conditions) -> Result<Trial> {
        self.tester.try_case(Case { input, expected: None }, conditions)
    }

    fn in_order(&self, count: usize, work: Work, take: Take) -> Result<()> {
        self.tester.builder.runner.in_order(count, work, take)
    }
}
