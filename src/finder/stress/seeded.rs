//! The small runs from a format or from a validator's bounds.

use super::brute_time::BruteTime;
use super::coverage::Coverage;
use super::made::{Attempt, Dropped, Kind, Maker};
use super::stop::Stop;
use super::Plan;
use crate::inputs::wanted::{Pick, Size, Style, Wanted};
use crate::trial::{BruteRun, Conditions, Tester, Trial};
use judge::report::console::progress;
use judge::report::wording::counted;
use judge::Result;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::time::Duration;

/// The highest count in the last run.
const LARGEST_SIZE: u64 = 30;
const BRUTE_TIME: Duration = Duration::from_secs(1);
const TIMEOUT_ALLOWANCE: Duration = Duration::from_secs(5);
/// A brute force that takes this much longer than it takes to start has met its size.
const SLOW: Duration = Duration::from_millis(50);
/// Then the source is taken to have no valid small input.
const MOST_DROPPED_AT_FIRST: usize = 100;

/// For each style, the largest size that the brute force manages. At 0 it manages none.
struct Sizes([u64; 3]);

impl Sizes {
    fn wanted(&self, plan: &Plan, run: u64) -> Wanted {
        let in_turn = [Style::SmallValues, Style::Biased, Style::Uniform, Style::Biased];
        let style = match in_turn[run as usize % in_turn.len()] {
            Style::Biased if plan.is_uniform => Style::Uniform,
            style => style,
        };
        let style = if self.0[style as usize] == 0 { Style::SmallValues } else { style };
        let size = 1 + (LARGEST_SIZE - 1) * run / (plan.runs - 1).max(1);
        let size = Size::UpTo(size.min(self.0[style as usize]).max(1));
        Wanted { size, pick: Pick::Seeded(style, plan.first_seed + run) }
    }

    fn note_slow(&mut self, wanted: Wanted, has_answered: bool) {
        if let (Size::UpTo(size), Pick::Seeded(style, _)) = (wanted.size, wanted.pick) {
            let lower = (size - 1).max(u64::from(has_answered));
            self.0[style as usize] = self.0[style as usize].min(lower);
        }
    }
}

/// Counts in `passed` the inputs that pass.
pub fn try_seeded(
    tester: Tester,
    maker: Maker,
    plan: &Plan,
    passed: &mut usize,
    coverage: &mut Coverage,
) -> Result<Option<Stop>> {
    let sizes = Mutex::new(Sizes([LARGEST_SIZE; 3]));
    let brute_time = BruteTime::new(TIMEOUT_ALLOWANCE);
    let is_slow = |trial: &Trial| {
        trial.brute == BruteRun::TooSlow || trial.brute_time > Some(brute_time.quickest() + SLOW)
    };
    let work = |run: usize| {
        let wanted = sizes.lock().unwrap().wanted(plan, run as u64);
        let conditions =
            Conditions { brute_time: Some(brute_time.next(BRUTE_TIME)), ..Conditions::default() };
        let attempt = maker.attempt(tester, wanted, &|_| Some(conditions))?;
        if let Attempt::Tried(tried) = &attempt {
            brute_time.note(tried.trial.brute, tried.trial.brute_time);
            if is_slow(&tried.trial) {
                sizes.lock().unwrap().note_slow(wanted, tried.trial.brute != BruteRun::TooSlow);
            }
        }
        Ok(attempt)
    };
    let title = maker.source.title();
    let mut stop: Option<Stop> = None;
    let mut dropped: Vec<Dropped> = Vec::new();
    tester.builder.runner.in_order(plan.runs as usize, &work, &mut |run, attempt| {
        if run % 10 == 0 {
            progress(&format!("run {} of {} from {title}", run + 1, plan.runs));
        }
        match attempt {
            Attempt::NoSuchInput => {}
            Attempt::Dropped(it) if it.is_invalid() || maker.kind == Kind::Bounds => {
                dropped.push(it)
            }
            Attempt::Dropped(it) => stop = Some(Stop::error_on_input(it.outcome, it.command)),
            Attempt::Stopped(it) => stop = Some(it),
            Attempt::Tried(tried) => {
                let has_passed = coverage.note(&tried.trial);
                coverage.note_bounds(title, tried.bounds, has_passed);
                *passed += usize::from(has_passed);
            }
        }
        let is_hopeless = *passed == 0 && dropped.len() == MOST_DROPPED_AT_FIRST;
        let is_over = stop.is_some() || is_hopeless || coverage.is_brute_hopeless();
        Ok(if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    })?;
    let managed = sizes.lock().unwrap().0[Style::SmallValues as usize];
    if managed < LARGEST_SIZE {
        coverage.slow_brute_size = Some(managed + 1);
    }
    if maker.kind == Kind::Format && !dropped.is_empty() {
        let count = counted(dropped.len(), "small input");
        coverage
            .left_out
            .push(format!("dropped: {count} from {title}, which the validator rejects"));
    }
    Ok(stop)
}

#[test]
fn the_small_runs_stay_at_or_below_the_size_that_the_brute_force_manages() {
    let plan = Plan {
        runs: 500,
        first_seed: 1,
        is_uniform: false,
        generators: 0,
        size: None,
        time_factor: 1,
    };
    let mut sizes = Sizes([LARGEST_SIZE; 3]);
    let at =
        |size: u64, style: Style| Wanted { size: Size::UpTo(size), pick: Pick::Seeded(style, 1) };
    assert_eq!(sizes.wanted(&plan, 0), at(1, Style::SmallValues));
    assert_eq!(sizes.wanted(&plan, 499).size, Size::UpTo(30));

    sizes.note_slow(at(12, Style::SmallValues), true);
    sizes.note_slow(at(1, Style::Uniform), true);
    sizes.note_slow(at(1, Style::Biased), false);
    let last = [496, 497, 498].map(|run| sizes.wanted(&plan, run));
    assert_eq!(last.map(|it| it.highest_count()), [Some(11), Some(11), Some(1)]);
    assert_eq!(last[1].pick, Pick::Seeded(Style::SmallValues, 498));
}
