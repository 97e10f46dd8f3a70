//! Looks for the first input that fails, the same one for any number of jobs.

use super::trial::{Origin, Rig, Trial};
use crate::random::steering::LEANINGS;
use crate::shrink::LARGEST_SIZE;
use crate::verdict::{Cause, Verdict};
use crate::Result;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::time::Duration;

/// A broken helper shows in the first runs. Alone, one that hangs is waited for only once.
const RUNS_ALONE: u64 = 4;

pub struct Plan {
    pub runs: u64,
    pub first_seed: u64,
    pub may_lean: bool,
}

#[derive(Default)]
pub struct Findings {
    pub passed: u64,
    pub failure: Option<Trial>,
    /// Leaning inputs that a helper could not handle. A uniform one ran in place of each.
    pub dropped: u64,
    pub has_input: bool,
    pub has_answer: bool,
    pub inputs_vary: bool,
}

struct Attempt {
    trial: Trial,
    was_dropped: bool,
    was_too_slow: bool,
}

impl Plan {
    /// Every second run leans. In the last fifth those are at the largest SIZE.
    fn leaning(&self, run: u64) -> Option<Origin> {
        let mut origin = self.uniform(run);
        origin.steering = LEANINGS[(run / 2) as usize % LEANINGS.len()].into();
        origin.size = if 5 * run >= 4 * self.runs { LARGEST_SIZE } else { origin.size };
        (self.may_lean && run % 2 == 1).then_some(origin)
    }

    fn uniform(&self, run: u64) -> Origin {
        let size = 1 + (LARGEST_SIZE - 1) * run / (self.runs - 1).max(1);
        Origin { seed: self.first_seed + run, size, ..Origin::default() }
    }
}

pub fn search(rig: &Rig, plan: &Plan, on_run: &dyn Fn(u64)) -> Result<Findings> {
    // Sizes only grow, so a way of leaning that was too slow once is not tried again.
    let too_slow: Mutex<Vec<String>> = Mutex::default();
    let is_retired = |origin: &Origin| too_slow.lock().unwrap().contains(&origin.steering);
    let attempt = |run: u64| -> Result<Attempt> {
        let try_with =
            |rig: &Rig, origin: Origin| rig.try_input(origin.clone(), rig.generate(&origin)?);
        let (leaning, mut was_too_slow) = (plan.leaning(run), false);
        if let Some(origin) = leaning.clone().filter(|origin| !is_retired(origin)) {
            let trial = try_with(&rig.hurried(Duration::ZERO), origin)?;
            if trial.outcome.verdict() != Verdict::Unjudged {
                return Ok(Attempt { trial, was_dropped: false, was_too_slow });
            }
            was_too_slow = matches!(trial.outcome.cause, Some(Cause::HelperFailed(_, fault)) if fault.is_timeout());
        }
        Ok(Attempt {
            trial: try_with(rig, plan.uniform(run))?,
            was_dropped: leaning.is_some(),
            was_too_slow,
        })
    };

    let (mut found, mut first_input) = (Findings::default(), None);
    while found.passed < plan.runs && found.failure.is_none() {
        let start = found.passed;
        let count = if start < RUNS_ALONE { 1 } else { plan.runs - start };
        rig.runner.in_order(
            count as usize,
            &|i| attempt(start + i as u64),
            &mut |_, mut result| {
                let run = found.passed;
                on_run(run);
                // A thread that ran ahead did not know yet.
                if is_retired(&result.trial.origin) {
                    result = attempt(run)?;
                }
                let retired = plan.leaning(run).filter(|_| result.was_too_slow);
                too_slow.lock().unwrap().extend(retired.map(|origin| origin.steering));
                found.dropped += u64::from(result.was_dropped);
                if result.trial.outcome.cause.is_some() {
                    found.failure = Some(result.trial);
                    return Ok(ControlFlow::Break(()));
                }
                let case = result.trial.case;
                found.has_input |= !case.input.is_empty();
                found.has_answer |= case.expected.is_some_and(|answer| !answer.is_empty());
                found.inputs_vary |=
                    *first_input.get_or_insert_with(|| case.input.clone()) != case.input;
                found.passed += 1;
                Ok(ControlFlow::Continue(()))
            },
        )?;
    }
    Ok(found)
}
