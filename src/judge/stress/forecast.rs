//! Measures a solution on the largest inputs of doubling SIZEs.

use super::largest::Largest;
use super::trial::{GeneratorCall, Tester};
use crate::problem::{cases::Case, Helper};
use crate::run::Usage;
use crate::verdict::{run_unchecked, Cause, Outcome};
use crate::Result;
use std::time::Duration;

/// A quicker run is repeated, and the least of three times counts.
const QUICK: Duration = Duration::from_millis(200);
/// A generator may refuse a SIZE below this.
const SMALL_SIZE: u64 = 16;

pub struct Step {
    pub call: GeneratorCall,
    pub input_bytes: usize,
    pub outcome: Outcome,
}

impl Step {
    pub fn usage(&self) -> Usage {
        self.outcome.usage.unwrap_or_default()
    }
}

/// The steps up to `top_size`, or up to the first that fails.
pub fn measure_sizes(tester: Tester, top_size: u64, on_step: &dyn Fn(&Step)) -> Result<Vec<Step>> {
    let largest = Largest::learn(tester, top_size)?;
    let mut steps: Vec<Step> = Vec::new();
    for size in (0..=top_size.ilog2()).rev().map(|halvings| top_size >> halvings) {
        let (call, input) = largest.generate(size);
        let step = match input {
            Ok(input) => Step { call, input_bytes: input.len(), outcome: measure(tester, input)? },
            Err(error) => Step { call, input_bytes: 0, outcome: error.into_outcome()? },
        };
        let is_refused =
            matches!(step.outcome.cause, Some(Cause::HelperFailed(Helper::Generator, _)));
        if is_refused && steps.is_empty() && size < top_size.min(SMALL_SIZE) {
            continue;
        }
        on_step(&step);
        let has_failed = step.outcome.cause.is_some();
        steps.push(step);
        if has_failed {
            break;
        }
    }
    Ok(steps)
}

fn measure(tester: Tester, input: Vec<u8>) -> Result<Outcome> {
    let case = Case { input, expected: None };
    let cpu = |outcome: &Outcome| outcome.usage.unwrap_or_default().cpu;
    let mut best = run_unchecked(tester.runner, tester.problem, &case)?;
    for _ in 0..2 {
        if best.cause.is_none() && cpu(&best) < QUICK {
            let again = run_unchecked(tester.runner, tester.problem, &case)?;
            if again.cause.is_some() || cpu(&again) < cpu(&best) {
                best = again;
            }
        }
    }
    Ok(best)
}
