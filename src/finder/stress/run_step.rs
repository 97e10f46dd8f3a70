//! The one loop of a stress test: it makes, validates and tries the inputs that a schedule asks for.

use super::attempt::{Attempt, Dropped, Request, Tried};
use super::brute_time::{BruteTime, PARTS_AMONG_MANY};
use super::budget::Share;
use super::coverage::Coverage;
use super::executor::Executor;
use super::schedule::Schedule;
use super::stop::Stop;
use crate::inputs::wanted::Size;
use crate::inputs::{Input, Made, Origin};
use crate::trial::Conditions;
use judge::report::console::progress;
use judge::text::digest;
use judge::Result;
use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::time::Duration;

/// The inputs that are in work at one time have about so many bytes together.
/// Making one can take twenty times its length in memory.
const MOST_BYTES_AT_ONCE: usize = 32 << 20;

pub struct Step<'a> {
    /// Of the source. It completes "inputs from …".
    pub title: &'static str,
    /// It is the source's first step, whose inputs may repeat and are counted on their own.
    pub is_small: bool,
    pub share: Share,
    /// The brute force gets one of so many parts of the share for an input.
    pub brute_parts: u32,
    pub executor: &'a dyn Executor,
    pub brute_time: &'a BruteTime,
    /// The digests of the inputs that were tried, apart from the small ones.
    pub tried_inputs: &'a Mutex<HashSet<u64>>,
}

impl Step<'_> {
    /// The first failure is the same for any number of jobs.
    pub fn run<'a>(
        &self,
        schedule: &mut dyn Schedule<'a>,
        coverage: &mut Coverage,
    ) -> Result<Option<Stop>> {
        let mut is_first = true;
        loop {
            let batch = schedule.next_batch(self.brute_time);
            if batch.is_empty() {
                coverage.tally(self.title, self.is_small).note_untried(schedule.left_untried());
                return Ok(None);
            }
            let mut start: usize = 0;
            while start < batch.len() {
                // Alone, a helper that hangs is waited for only once, and an unknown length is safe.
                let is_length_unknown =
                    batch[start].size == Size::Limits && !coverage.has_input_at_limits();
                let at_once = if is_first || is_length_unknown {
                    1
                } else {
                    (MOST_BYTES_AT_ONCE / coverage.largest_bytes().max(1)).max(1)
                };
                let end = batch.len().min(start + at_once);
                let stop = self.run_side_by_side(&batch[..end], start, schedule, coverage)?;
                if stop.is_some() || self.brute_time.is_hopeless() {
                    return Ok(stop);
                }
                is_first = false;
                start = end;
            }
        }
    }

    /// The requests from `start` on.
    fn run_side_by_side(
        &self,
        requests: &[Request],
        start: usize,
        schedule: &mut dyn Schedule,
        coverage: &mut Coverage,
    ) -> Result<Option<Stop>> {
        let mut stop: Option<Stop> = None;
        let work = |index: usize| self.attempt(&requests[start + index]);
        self.executor.in_order(requests.len() - start, &work, &mut |index, attempt| {
            let place = start + index;
            schedule.note(place, &attempt);
            match attempt {
                Attempt::Stopped(it) => stop = Some(it),
                Attempt::Dropped(it) if schedule.must_be_mended(place, &it) => {
                    stop = Some(it.into_stop())
                }
                attempt => {
                    let tried = coverage.note_attempt(
                        self.title,
                        self.is_small,
                        requests[place].size,
                        attempt,
                    );
                    progress(&format!("{tried} inputs from {}", self.title));
                }
            }
            Ok(if stop.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })?;
        Ok(stop)
    }

    fn attempt(&self, request: &Request) -> Result<Attempt> {
        let is_late = !request.is_required && self.executor.elapsed() >= self.share.deadline;
        if is_late || self.brute_time.is_hopeless() {
            return Ok(Attempt::TooLate);
        }
        let Input { text, command, bounds, origin, falls_short } = match (request.make)()? {
            Made::Input(input) => input,
            Made::NoSuchInput => return Ok(Attempt::NoSuchInput),
            Made::NotBuilt(error) => return Ok(Attempt::Stopped(Stop::NotBuilt(error))),
            Made::Failed(command, outcome) => {
                return Ok(Attempt::Dropped(Dropped { command, outcome: *outcome }))
            }
        };
        if let Some(outcome) =
            self.executor.why_invalid(&text, matches!(origin, Origin::Format(_)))?
        {
            return Ok(Attempt::Dropped(Dropped { command, outcome }));
        }
        if !self.is_small && !self.tried_inputs.lock().unwrap().insert(digest(&[&text])) {
            return Ok(Attempt::Repeated);
        }
        let trial = self.executor.try_input(text, self.conditions(request, &origin))?;
        self.brute_time.note(request.shape.as_deref(), request.size, trial.brute, trial.brute_time);
        if let Some(shape) = request.shape.as_ref().filter(|_| request.must_be_quick) {
            if trial.brute_time > Some(self.time_for_brute(PARTS_AMONG_MANY)) {
                self.brute_time.note_slow(shape, request.size);
            }
        }
        Ok(if trial.stops_the_run() {
            Attempt::Stopped(Stop::at(trial, origin, command))
        } else {
            Attempt::Tried(Tried { trial, command, bounds, falls_short }.into())
        })
    }

    fn time_for_brute(&self, parts: u32) -> Duration {
        self.brute_time.for_one_input(self.share, parts, self.executor.elapsed())
    }

    fn conditions(&self, request: &Request, origin: &Origin) -> Conditions {
        let too_slow_from = request.shape.as_ref().and_then(|it| self.brute_time.too_slow_from(it));
        let is_spared = too_slow_from.is_some_and(|slow| request.size >= slow);
        Conditions {
            brute_time: (!is_spared).then(|| self.time_for_brute(self.brute_parts)),
            is_beyond_brute: !self.is_small && self.brute_time.was_too_slow_below(request.size),
            is_from_bounds: matches!(origin, Origin::Bounds(_)),
            checks_overflow: !request.must_be_quick,
        }
    }
}
