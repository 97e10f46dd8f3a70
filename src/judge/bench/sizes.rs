//! Measures a solution on the largest inputs of doubling SIZEs, and of other shapes.

use crate::problem::cases::Case;
use crate::run::Usage;
use crate::trial::shapes::{self, InputShape};
use crate::trial::{GeneratorCall, Tester};
use crate::verdict::{run_unchecked, Outcome, Verdict};
use crate::Result;
use std::time::Duration;

/// A quicker run is repeated, and the least of three times counts.
const QUICK: Duration = Duration::from_millis(200);
/// A generator or a validator may refuse a SIZE below this.
const SMALL_SIZE: u64 = 16;

pub struct Step {
    pub shape: String,
    pub call: GeneratorCall,
    pub input_bytes: usize,
    pub outcome: Outcome,
}

impl Step {
    fn of(tester: Tester, shape: &InputShape, size: u64) -> Result<Step> {
        let (call, input) = shape.generate(tester, size);
        let (input_bytes, outcome) = match input {
            Ok(input) => (input.len(), measure(tester, input)?),
            Err(error) => (0, error.into_outcome()?),
        };
        Ok(Step { shape: shape.name.clone(), call, input_bytes, outcome })
    }

    pub fn usage(&self) -> Usage {
        self.outcome.usage.unwrap_or_default()
    }

    /// Whether there was no valid input to run on.
    pub fn is_dropped(&self) -> bool {
        self.outcome.verdict() == Verdict::Unjudged
    }
}

/// Measures random input at each SIZE and, if that passes, the other shapes at the top.
pub fn steps_of_worst_shape(
    tester: Tester,
    top_size: u64,
    on_size: &dyn Fn(&Step),
    on_shape: &dyn Fn(&Step),
) -> Result<Vec<Step>> {
    let has_failed = |steps: &[Step]| steps.iter().any(|step| step.outcome.cause.is_some());
    let shapes = shapes::learn(tester, top_size)?;
    let mut steps = measure_sizes(tester, &shapes[0], top_size, on_size)?;
    if has_failed(&steps) {
        return Ok(steps);
    }
    let mut at_top = Vec::from_iter(steps.pop());
    for shape in &shapes[1..] {
        let step = Step::of(tester, shape, top_size)?;
        on_shape(&step);
        at_top.push(step);
    }
    let worst = worst(&at_top);
    if at_top[worst].outcome.verdict() == Verdict::TimeLimit {
        // Smaller inputs of that shape tell how far over the limit it is.
        steps = measure_sizes(tester, &shapes[worst], (top_size / 2).max(1), &|_| {})?;
        steps.retain(|step| !step.is_dropped());
    } else if worst > 0 {
        steps.clear();
    }
    if !has_failed(&steps) {
        steps.push(at_top.swap_remove(worst));
    }
    Ok(steps)
}

/// The steps up to `top_size`, or up to the first that fails.
fn measure_sizes(
    tester: Tester,
    shape: &InputShape,
    top_size: u64,
    on_step: &dyn Fn(&Step),
) -> Result<Vec<Step>> {
    let mut steps: Vec<Step> = Vec::new();
    for size in (0..=top_size.ilog2()).rev().map(|halvings| top_size >> halvings) {
        let step = Step::of(tester, shape, size)?;
        if step.is_dropped() && steps.is_empty() && size < top_size.min(SMALL_SIZE) {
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

/// The first that fails, or else the slowest. Within noise, the earlier one stays.
fn worst(steps: &[Step]) -> usize {
    let cpu = |index: usize| steps[index].usage().cpu;
    let mut slowest = 0;
    for index in (1..steps.len()).filter(|&index| !steps[index].is_dropped()) {
        if cpu(index) > cpu(slowest) * 3 / 2 + Duration::from_millis(2) {
            slowest = index;
        }
    }
    steps.iter().position(|step| step.outcome.blames_solution()).unwrap_or(slowest)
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
