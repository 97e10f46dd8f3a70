//! Runs the search through a format's plans. Its stages divide its time as the steps divide the run's.

use super::brute_time::{PARTS_AMONG_FEW, PARTS_AMONG_MANY};
use super::budget::Budget;
use super::coverage::Coverage;
use super::run_step::Step;
use super::schedule::PlannedInputs;
use super::stop::Stop;
use crate::inputs::format::search::Stage;
use crate::inputs::format::FormatSource;
use judge::Result;

/// Each with its weight, and the parts of which the brute force gets one for an input.
const STAGES: [(Stage, u32, u32); 6] = [
    (Stage::Plain, 3, PARTS_AMONG_FEW),
    (Stage::EachShape, 2, PARTS_AMONG_MANY),
    (Stage::Growing, 2, PARTS_AMONG_MANY),
    (Stage::Timed, 4, PARTS_AMONG_MANY),
    (Stage::Changed, 2, PARTS_AMONG_MANY),
    (Stage::AtLimits, 2, PARTS_AMONG_MANY),
];

pub fn search_plans(
    whole: Step,
    source: &FormatSource,
    first_seed: u64,
    coverage: &mut Coverage,
) -> Result<Option<Stop>> {
    let mut budget =
        Budget::new(whole.share.deadline, STAGES.iter().map(|(_, weight, _)| weight).sum());
    let mut schedule = PlannedInputs::new(source, first_seed);
    let mut error: Option<Stop> = None;
    for (stage, weight, brute_parts) in STAGES {
        let share = budget.next_share(weight, whole.executor.elapsed());
        schedule.start(stage);
        let stop = Step { share, brute_parts, ..whole }.run(&mut schedule, coverage)?;
        if stop.is_some() || whole.brute_time.is_hopeless() {
            return Ok(stop);
        }
        // A later plan may have low counts, so only a plain one shows that the limits were reached.
        if stage == Stage::Plain {
            error = coverage.tally(whole.title, false).why_nothing_at_limits();
        }
    }
    coverage.slowest_plan = schedule.slowest;
    Ok(error)
}
