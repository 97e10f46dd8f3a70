//! From a failure to a small one of the same kind.

use super::trial::{Origin, Rig, Trial};
use crate::shrink::{shrink, Sample, Subject};
use crate::verdict::{judge, Verdict};
use crate::{Error, Result};
use std::time::{Duration, Instant};

const TIME_ALLOWED: Duration = Duration::from_secs(5);
/// How many seeds in a row may bring nothing shorter.
const PATIENCE: u64 = 2000;
const MOST_REPEATS: usize = 12;

pub struct Reduction<'a> {
    rig: Rig<'a>,
    deadline: Instant,
    /// Its origin is that of the input that it was shrunk from.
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
    pub fn of(rig: Rig<'a>, first: Trial) -> Reduction<'a> {
        let mut reduction = Reduction {
            rig,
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
        let (origin, first) = (self.best.origin.clone(), self.best.case.input.clone());
        let recorded = if self.rig.can_steer() { self.rig.record(&origin, &[])? } else { None };
        if let Some((input, draws)) =
            recorded.filter(|(input, draws)| *input == first && !draws.is_empty())
        {
            self.rig = self.rig.hurried(2 * self.best.elapsed);
            shrink(self, Sample::new(origin.size, &draws, input));
            self.shrunk_from_bytes = (self.best.case.input != first).then_some(first.len());
        } else {
            self.try_seeds()?;
            self.is_generator_unseeded =
                self.rig.generate(&self.best.origin)?.ok().as_ref() != Some(&self.best.case.input);
        }
        Ok(())
    }

    /// Goes through the sizes from 1 up, so it also works for a generator that ignores SIZE.
    fn try_seeds(&mut self) -> Result<()> {
        let (first_seed, mut tries, mut give_up_at) = (self.best.origin.seed + 1, 0, PATIENCE);
        // Two bytes are one character and a line break.
        while tries < give_up_at && !self.must_stop() && self.best.case.input.len() > 2 {
            let origin = Origin {
                seed: first_seed + tries,
                size: 1 + tries % self.best.origin.size,
                ..Origin::default()
            };
            tries += 1;
            let generated = self.rig.generate(&origin)?;
            if generated.as_ref().is_ok_and(|input| input.len() >= self.best.case.input.len()) {
                continue;
            }
            let trial = self.rig.try_input(origin, generated)?;
            if trial.outcome.verdict() == Verdict::Unjudged {
                self.broken = Some(trial);
                break;
            } else if self.keep(trial) {
                give_up_at = tries + PATIENCE;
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
        let origin = Origin { seed: self.best.origin.seed, size, steering: "replay".into() };
        let (input, draws) = self.or_stop(self.rig.record(&origin, values))??;
        Some(Sample::new(size, &draws, input))
    }

    fn fails(&mut self, sample: &Sample) -> bool {
        let trial = self.rig.try_input(self.best.origin.clone(), Ok(sample.input.clone()));
        self.or_stop(trial).is_some_and(|trial| self.keep(trial))
    }

    fn must_stop(&self) -> bool {
        self.error.is_some() || self.ran_out_of_time()
    }
}

/// Whether the same input also gets another verdict, in about a second of repeats.
pub fn is_flaky(rig: &Rig, trial: &Trial) -> Result<bool> {
    let start = Instant::now();
    for _ in (0..MOST_REPEATS).take_while(|&i| i == 0 || start.elapsed().as_secs() < 1) {
        if judge(rig.runner, rig.problem, &trial.case)?.verdict() != trial.outcome.verdict() {
            return Ok(true);
        }
    }
    Ok(false)
}
