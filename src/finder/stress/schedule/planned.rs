//! One stage of the search through a format's plans.

use super::Schedule;
use crate::inputs::format::search::{Candidate, PlanSearch, Stage};
use crate::inputs::format::{plan_in_words, FormatSource};
use crate::inputs::wanted::Size;
use crate::stress::attempt::{Attempt, Request};
use crate::stress::brute_time::BruteTime;
use std::time::Duration;

/// Hundreds of plans cannot each have a timeout of their own, so to the brute force they are one shape.
const SEARCHED_SHAPE: &str = "searched plans";

/// At the limits.
pub struct SlowestPlan {
    pub time: Duration,
    pub words: String,
    pub command: String,
}

pub struct PlannedInputs<'a> {
    source: &'a FormatSource,
    search: PlanSearch<'a>,
    stage: Stage,
    rounds_started: usize,
    batch: Vec<Candidate>,
    /// In this stage.
    untried: usize,
    pub slowest: Option<SlowestPlan>,
}

impl<'a> PlannedInputs<'a> {
    pub fn new(source: &'a FormatSource, first_seed: u64) -> PlannedInputs<'a> {
        PlannedInputs {
            source,
            search: PlanSearch::new(source.plans(), first_seed),
            stage: Stage::Plain,
            rounds_started: 0,
            batch: Vec::new(),
            untried: 0,
            slowest: None,
        }
    }

    pub fn start(&mut self, stage: Stage) {
        (self.stage, self.rounds_started, self.untried) = (stage, 0, 0);
    }

    fn request(&self, place: usize) -> Request<'a> {
        let (source, Candidate { plan, size }) = (self.source, self.batch[place].clone());
        let shape = match self.stage {
            Stage::Plain | Stage::Growing => plan_in_words(source.format(), &plan),
            _ => SEARCHED_SHAPE.into(),
        };
        Request {
            shape: Some(shape),
            size,
            is_required: self.stage == Stage::Plain
                || (self.stage == Stage::AtLimits && place == 0),
            must_be_quick: false,
            make: Box::new(move || Ok(source.make_planned(&plan, size))),
        }
    }
}

impl<'a> Schedule<'a> for PlannedInputs<'a> {
    fn next_batch(&mut self, _brute_time: &BruteTime) -> Vec<Request<'a>> {
        if self.untried > 0 {
            return Vec::new();
        }
        self.batch = self.search.candidates(self.stage, self.rounds_started);
        self.rounds_started += 1;
        (0..self.batch.len()).map(|place| self.request(place)).collect()
    }

    fn note(&mut self, place: usize, attempt: &Attempt) {
        self.untried += usize::from(matches!(attempt, Attempt::TooLate));
        let Attempt::Tried(tried) = attempt else { return };
        let Candidate { plan, size } = &self.batch[place];
        let usage = tried.trial.outcome.usage.unwrap_or_default();
        self.search.note(self.stage, plan, usage);
        if *size == Size::Limits && self.slowest.as_ref().map_or(true, |it| usage.cpu > it.time) {
            let words = plan_in_words(self.source.format(), plan);
            self.slowest =
                Some(SlowestPlan { time: usage.cpu, words, command: tried.command.clone() });
        }
    }

    fn left_untried(&self) -> (usize, &'static str) {
        (self.untried, "plan")
    }
}
