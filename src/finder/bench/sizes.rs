//! Measures a solution on the largest inputs of doubling sizes, and of other shapes.

use super::shapes::{BenchShape, Shapes};
use crate::inputs::wanted::Size;
use crate::inputs::{generator::HIGHEST_FIRST_SIZE, Made};
use judge::helper_runner::HelperRunner;
use judge::problem::cases::Case;
use judge::run::Usage;
use judge::text::digest;
use judge::verdict::{run_unchecked, Outcome, Verdict};
use judge::Result;
use std::time::Duration;

/// A quicker run is repeated, and the least of three times counts.
const QUICK: Duration = Duration::from_millis(200);

pub struct Step {
    pub shape: String,
    pub size: u64,
    /// What prints the input.
    pub command: String,
    pub input_bytes: usize,
    /// Kept only if the solution fails on it.
    pub failing_input: Option<Vec<u8>>,
    pub outcome: Outcome,
}

impl Step {
    pub fn usage(&self) -> Usage {
        self.outcome.usage.unwrap_or_default()
    }

    /// Whether there was no valid input to run on.
    pub fn is_dropped(&self) -> bool {
        self.outcome.verdict() == Verdict::Unjudged
    }
}

pub struct Bench<'a> {
    pub helpers: HelperRunner<'a>,
    pub shapes: Shapes<'a>,
    /// The size of the last row.
    pub top_size: u64,
    /// What the source is asked for in that row.
    pub top: Size,
}

impl Bench<'_> {
    /// Measures random input at each size and, if that passes, the other shapes at the top.
    pub fn steps_of_worst_shape(
        &self,
        on_size: &dyn Fn(&Step),
        on_shape: &dyn Fn(&Step),
    ) -> Result<Vec<Step>> {
        let has_failed = |steps: &[Step]| steps.iter().any(|step| step.outcome.cause.is_some());
        let mut seen: Vec<u64> = Vec::new();
        let random = self.shapes.random();
        let mut steps = self.measure_sizes(&random, self.top_size, &mut seen, on_size)?;
        if has_failed(&steps) {
            return Ok(steps);
        }
        let mut at_top = Vec::from_iter(steps.pop());
        let mut shapes_at_top = Vec::from_iter(at_top.first().map(|_| random));
        for shape in self.shapes.others(self.helpers)? {
            if let Some(step) = self.step(&shape, self.top_size, &mut seen)? {
                on_shape(&step);
                at_top.push(step);
                shapes_at_top.push(shape);
            }
        }
        let worst = worst(&at_top);
        if at_top[worst].outcome.verdict() == Verdict::TimeLimit {
            // Smaller inputs of that shape tell how far over the limit it is.
            let half = (self.top_size / 2).max(1);
            steps = self.measure_sizes(&shapes_at_top[worst], half, &mut Vec::new(), &|_| {})?;
            steps.retain(|step| !step.is_dropped());
        } else if worst > 0 {
            steps.clear();
        }
        if !has_failed(&steps) {
            steps.push(at_top.swap_remove(worst));
        }
        Ok(steps)
    }

    /// The steps up to `last_size`, or up to the first that fails.
    fn measure_sizes(
        &self,
        shape: &BenchShape,
        last_size: u64,
        seen: &mut Vec<u64>,
        on_step: &dyn Fn(&Step),
    ) -> Result<Vec<Step>> {
        let mut steps: Vec<Step> = Vec::new();
        for size in (0..=last_size.ilog2()).rev().map(|halvings| last_size >> halvings) {
            seen.clear();
            let Some(step) = self.step(shape, size, seen)? else { continue };
            if step.is_dropped() && steps.is_empty() && size < last_size.min(HIGHEST_FIRST_SIZE) {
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

    /// `None` if there is no such input, or if `seen` has its digest already.
    fn step(&self, shape: &BenchShape, size: u64, seen: &mut Vec<u64>) -> Result<Option<Step>> {
        let wanted = if size == self.top_size { self.top } else { Size::UpTo(size) };
        let step = |command: String, outcome: Outcome| Step {
            shape: shape.name.clone(),
            size,
            command,
            input_bytes: 0,
            failing_input: None,
            outcome,
        };
        let input = match (shape.make)(wanted)? {
            Made::Input(input) => input,
            Made::NoSuchInput => return Ok(None),
            Made::NotBuilt(error) => return Err(error.into_reason()?.into()),
            Made::Failed(command, outcome) => return Ok(Some(step(command, *outcome))),
        };
        let key = digest(&[&input.text]);
        if seen.contains(&key) {
            return Ok(None);
        }
        seen.push(key);
        if let Err(error) = self.helpers.validate(&input.text) {
            return Ok(Some(step(input.command, error.into_outcome()?)));
        }
        let case = Case { input: input.text, expected: None };
        let outcome = self.measure(&case)?;
        let input_bytes = case.input.len();
        let failing_input = outcome.blames_solution().then_some(case.input);
        Ok(Some(Step { input_bytes, failing_input, ..step(input.command, outcome) }))
    }

    fn measure(&self, case: &Case) -> Result<Outcome> {
        let HelperRunner { runner, problem, .. } = self.helpers;
        let cpu = |outcome: &Outcome| outcome.usage.unwrap_or_default().cpu;
        let mut best = run_unchecked(runner, problem, case)?;
        for _ in 0..2 {
            if best.cause.is_none() && cpu(&best) < QUICK {
                let again = run_unchecked(runner, problem, case)?;
                if again.cause.is_some() || cpu(&again) < cpu(&best) {
                    best = again;
                }
            }
        }
        Ok(best)
    }
}

/// The first that fails, or else the slowest.
fn worst(steps: &[Step]) -> usize {
    let cpu = |index: usize| steps[index].usage().cpu;
    let mut slowest = 0;
    for index in (1..steps.len()).filter(|&index| !steps[index].is_dropped()) {
        if super::timing::is_clearly_slower(cpu(index), cpu(slowest)) {
            slowest = index;
        }
    }
    steps.iter().position(|step| step.outcome.blames_solution()).unwrap_or(slowest)
}
