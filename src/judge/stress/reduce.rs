//! From a failure to a small one of the same kind.

use super::shrink_draws::{shrink, Sample, Subject};
use super::trial::{unless_failed, GeneratorCall, Tester, Trial};
use crate::random::steering::Mode;
use crate::verdict::{judge, Verdict};
use crate::{Error, Result};
use std::time::{Duration, Instant};

const TIME_ALLOWED: Duration = Duration::from_secs(5);
/// How many seeds in a row may bring nothing shorter.
const MOST_USELESS_SEEDS: u64 = 2000;
const MOST_REPEATS: usize = 12;

pub struct Reduction<'a> {
    tester: Tester<'a>,
    deadline: Instant,
    /// Its call is that of the input that it was shrunk from.
    pub best: Trial,
    /// The length of that input, if it differs from the best one.
    pub shrunk_from_bytes: Option<usize>,
    /// A run on which a helper failed, which ended the search through seeds.
    pub broken: Option<Trial>,
    /// What cut it short, such as Ctrl-C. The best failure so far is still there.
    pub error: Option<Error>,
    pub is_generator_unseeded: bool,
}

impl<'a> Reduction<'a> {
    pub fn of(tester: Tester<'a>, first: Trial) -> Reduction<'a> {
        let mut reduction = Reduction {
            tester,
            // With room for three more trials as slow as the one that failed.
            deadline: Instant::now() + TIME_ALLOWED + 3 * first.elapsed,
            best: first,
            shrunk_from_bytes: None,
            broken: None,
            error: None,
            is_generator_unseeded: false,
        };
        if let Err(error) = reduction.run() {
            reduction.error = Some(error);
        }
        reduction
    }

    pub fn ran_out_of_time(&self) -> bool {
        Instant::now() > self.deadline
    }

    fn run(&mut self) -> Result<()> {
        let call = self.best.call.clone();
        let first = self.best.case.input.clone();
        let recording = if self.tester.can_steer() {
            unless_failed(self.tester.record(&call, &[]))?
        } else {
            None
        };
        if let Some(recording) = recording.filter(|it| it.input == first && !it.draws.is_empty()) {
            self.tester = self.tester.with_less_time(2 * self.best.elapsed);
            shrink(self, Sample::new(call.size, &recording.draws, recording.input));
            self.shrunk_from_bytes = (self.best.case.input != first).then_some(first.len());
        } else {
            self.try_seeds()?;
            let again = unless_failed(self.tester.generate(&self.best.call))?;
            self.is_generator_unseeded = again.as_ref() != Some(&self.best.case.input);
        }
        Ok(())
    }

    /// Goes through the sizes from 1 up, so it also works for a generator that ignores SIZE.
    fn try_seeds(&mut self) -> Result<()> {
        let first_seed = self.best.call.seed + 1;
        let mut tries = 0;
        let mut last_try = MOST_USELESS_SEEDS;
        // Two bytes are one character and a line break.
        while tries < last_try && !self.must_stop() && self.best.case.input.len() > 2 {
            let size = 1 + tries % self.best.call.size;
            let call = GeneratorCall { seed: first_seed + tries, size, mode: Mode::Uniform };
            tries += 1;
            let generated = self.tester.generate(&call);
            if generated.as_ref().is_ok_and(|input| input.len() >= self.best.case.input.len()) {
                continue;
            }
            let trial = self.tester.try_input(&call, generated)?;
            if trial.outcome.verdict() == Verdict::Unjudged {
                self.broken = Some(trial);
                break;
            } else if self.keep(trial) {
                last_try = tries + MOST_USELESS_SEEDS;
            }
        }
        Ok(())
    }

    fn keep(&mut self, trial: Trial) -> bool {
        let is_alike = trial.outcome.fails_like(&self.best.outcome);
        if is_alike {
            self.best = trial;
        }
        is_alike
    }

    fn or_stop<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.error = Some(error)).ok()
    }
}

impl Subject for Reduction<'_> {
    fn replay(&mut self, size: u64, values: &[i128]) -> Option<Sample> {
        let call = GeneratorCall { size, mode: Mode::Replay, ..self.best.call };
        let recording = self.or_stop(unless_failed(self.tester.record(&call, values)))??;
        Some(Sample::new(size, &recording.draws, recording.input))
    }

    fn fails(&mut self, sample: &Sample) -> bool {
        let trial = self.tester.try_input(&self.best.call, Ok(sample.input.clone()));
        self.or_stop(trial).is_some_and(|trial| self.keep(trial))
    }

    fn must_stop(&self) -> bool {
        self.error.is_some() || self.ran_out_of_time()
    }
}

/// Whether the same input also gets another verdict, in about a second of repeats.
pub fn is_flaky(tester: &Tester, trial: &Trial) -> Result<bool> {
    let start = Instant::now();
    for _ in (0..MOST_REPEATS).take_while(|&i| i == 0 || start.elapsed().as_secs() < 1) {
        if judge(tester.runner, tester.problem, &trial.case)?.verdict() != trial.outcome.verdict() {
            return Ok(true);
        }
    }
    Ok(false)
}
