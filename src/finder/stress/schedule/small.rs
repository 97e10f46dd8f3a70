//! The small inputs of one source: seeds count up while sizes grow.

use super::Schedule;
use crate::inputs::wanted::{Pick, Size, Style, Wanted};
use crate::inputs::Source;
use crate::stress::attempt::{Attempt, Dropped, Request};
use crate::stress::brute_time::BruteTime;
use crate::stress::Options;
use std::ops::RangeInclusive;

/// The sizes are lowered for a slow brute force between batches, so those are short.
const BATCH: u64 = 25;
/// After so many replacements in a row that gave no input either, the source has no more.
const MOST_USELESS_REPLACEMENTS: u64 = 100;

pub struct SmallRuns<'a> {
    source: &'a dyn Source,
    sizes: RangeInclusive<u64>,
    /// They take turns. The first is the likeliest to be valid, and to be answered.
    styles: Vec<Style>,
    options: &'a Options,
    requested: u64,
    tried: u64,
    useless_replacements: u64,
    is_late: bool,
    batch: Vec<Wanted>,
}

impl<'a> SmallRuns<'a> {
    pub fn new(
        source: &'a dyn Source,
        sizes: RangeInclusive<u64>,
        styles: &[Style],
        options: &'a Options,
    ) -> SmallRuns<'a> {
        let unbiased = |style: &Style| match style {
            Style::Biased if options.is_uniform => Style::Uniform,
            other => *other,
        };
        SmallRuns {
            source,
            sizes,
            styles: styles.iter().map(unbiased).collect(),
            options,
            requested: 0,
            tried: 0,
            useless_replacements: 0,
            is_late: false,
            batch: Vec::new(),
        }
    }

    /// The runs from `options.runs` on replace inputs that were dropped. They go round the sizes.
    pub fn wanted(&self, run: u64, brute_time: &BruteTime) -> Wanted {
        let (first, runs) = (*self.sizes.start(), self.options.runs);
        let span = self.sizes.end() - first;
        let size = if run < runs { span * run / (runs - 1).max(1) } else { run % (span + 1) };
        let below =
            |slow: Option<Size>| slow.and_then(Size::highest_count).map_or(u64::MAX, |it| it - 1);
        let answered = |style: Style| below(brute_time.too_slow_from(style.name()));
        let in_turn = self.styles[run as usize % self.styles.len()];
        let style = if answered(in_turn) < first { self.styles[0] } else { in_turn };
        let quick = below(brute_time.slow_from(style.name()));
        let size = (first + size).min(answered(style)).min(quick).max(first);
        Wanted { size: Size::UpTo(size), pick: Pick::Seeded(style, self.options.first_seed + run) }
    }

    /// Whether the source gave too few valid inputs.
    pub fn has_given_up(&self) -> bool {
        self.useless_replacements >= MOST_USELESS_REPLACEMENTS
    }

    fn request(&self, wanted: Wanted) -> Request<'a> {
        let Pick::Seeded(style, _) = wanted.pick else { unreachable!("a small input is seeded") };
        // There is nothing easier to fall back to.
        let is_easiest = style == self.styles[0] && wanted.size == Size::UpTo(*self.sizes.start());
        let source = self.source;
        Request {
            shape: (!is_easiest).then(|| style.name().into()),
            size: wanted.size,
            is_required: self.options.are_runs_explicit,
            must_be_quick: true,
            make: Box::new(move || source.make(wanted)),
        }
    }
}

impl<'a> Schedule<'a> for SmallRuns<'a> {
    fn next_batch(&mut self, brute_time: &BruteTime) -> Vec<Request<'a>> {
        if self.is_late || self.has_given_up() {
            return Vec::new();
        }
        let runs = self.requested..self.requested + BATCH.min(self.options.runs - self.tried);
        self.requested = runs.end;
        self.batch = runs.map(|run| self.wanted(run, brute_time)).collect();
        self.batch.iter().map(|wanted| self.request(*wanted)).collect()
    }

    fn note(&mut self, _place: usize, attempt: &Attempt) {
        match attempt {
            Attempt::TooLate => self.is_late = true,
            Attempt::Tried(_) => {
                self.tried += 1;
                self.useless_replacements = 0;
            }
            _ => self.useless_replacements += u64::from(self.requested > self.options.runs),
        }
    }

    fn must_be_mended(&self, place: usize, dropped: &Dropped) -> bool {
        self.source.must_be_mended(self.batch[place], &dropped.outcome)
    }

    fn left_untried(&self) -> (usize, &'static str) {
        let left = if self.is_late { self.options.runs - self.tried } else { 0 };
        (left as usize, "small input")
    }
}
