//! What the inputs so far add up to, so that a pass says what it is worth.

use super::attempt::{Attempt, Dropped, Tried};
use super::schedule::SlowestPlan;
use super::stop::{Stop, Unjudged};
use crate::inputs::wanted::Size;
use crate::inputs::Bound;
use crate::trial::{BruteRun, Ruling, Trial};
use judge::problem::cases::Case;
use judge::run::Usage;
use judge::text::{digest, line_count};
use std::collections::{BTreeMap, HashSet};

#[derive(Default)]
pub struct Coverage {
    /// In the order of their steps.
    pub tallies: Vec<Tally>,
    pub stored_cases_passed: usize,
    pub slowest_plan: Option<SlowestPlan>,
    /// How many inputs the brute force has answered.
    pub answered: usize,
    /// Of all those answers. Where an input has several tests or queries, each mostly gets a line.
    pub answer_lines: u64,
    /// Whether one of its answers was not blank.
    pub has_answer_with_text: bool,
    pub not_compared: usize,
    pub beyond_the_judge: usize,
    pub disputed: usize,
    /// The shortest input that the build with overflow checks did not finish, and its ERR.
    pub not_seen_to_its_end: Option<(Case, Unjudged)>,
    /// Of the inputs that passed.
    pub largest_passed_bytes: usize,
    pub most_used: Usage,
    /// Each with the title of its source, at its widest and its nearest.
    pub bounds: Vec<(&'static str, Bound)>,
    largest_bytes: usize,
}

/// Of one source, for either its small inputs or its others.
#[derive(Default)]
pub struct Tally {
    pub title: &'static str,
    pub is_small: bool,
    /// Valid inputs that the solution has run on.
    pub tried: usize,
    pub passed: usize,
    pub has_input_at_limits: bool,
    pub has_text: bool,
    /// Of the first two inputs that differ.
    pub digests: HashSet<u64>,
    pub invalid: DroppedInputs,
    pub not_made: DroppedInputs,
    /// The commands of the inputs at the limits that are less than half as long as was asked.
    pub short_inputs: Vec<String>,
    /// How many things the clock kept from being tried, by what one is called.
    pub untried: BTreeMap<&'static str, usize>,
}

#[derive(Default)]
pub struct DroppedInputs {
    pub count: usize,
    /// The first of the largest size, with that size.
    pub example: Option<(Size, Dropped)>,
}

impl Tally {
    /// The ERR of a dropped input: of the commoner kind, and at the limits if there is one.
    pub fn error_of_dropped(&self) -> Option<Stop> {
        let kinds = [&self.not_made, &self.invalid].into_iter();
        let examples = kinds.filter_map(|kind| Some((kind.example.as_ref()?, kind.count)));
        let ((_, dropped), _) =
            examples.max_by_key(|((size, _), count)| (*size == Size::Limits, *count))?;
        Some(dropped.clone().into_stop())
    }

    pub fn why_nothing_at_limits(&self) -> Option<Stop> {
        self.error_of_dropped().filter(|_| !self.has_input_at_limits)
    }

    pub fn note_untried(&mut self, (count, noun): (usize, &'static str)) {
        if count > 0 {
            *self.untried.entry(noun).or_default() += count;
        }
    }

    fn note_dropped(&mut self, size: Size, dropped: Dropped) {
        let is_invalid = dropped.outcome.is_invalid_input();
        let kind = if is_invalid { &mut self.invalid } else { &mut self.not_made };
        kind.count += 1;
        let is_example = |(largest, _): &(Size, Dropped)| !self.is_small && size > *largest;
        if kind.example.as_ref().map_or(true, is_example) {
            kind.example = Some((size, dropped));
        }
    }
}

impl Coverage {
    pub fn tally(&mut self, title: &'static str, is_small: bool) -> &mut Tally {
        let known = self.tallies.iter().position(|it| (it.title, it.is_small) == (title, is_small));
        let place = known.unwrap_or(self.tallies.len());
        if known.is_none() {
            self.tallies.push(Tally { title, is_small, ..Tally::default() });
        }
        &mut self.tallies[place]
    }

    /// The number before `passed` counts the small inputs of the first source.
    pub fn first_small_passed(&self) -> usize {
        self.tallies.first().filter(|tally| tally.is_small).map_or(0, |tally| tally.passed)
    }

    pub fn has_input_at_limits(&self) -> bool {
        self.tallies.iter().any(|tally| tally.has_input_at_limits)
    }

    pub fn largest_bytes(&self) -> usize {
        self.largest_bytes
    }

    /// Returns how many inputs of this kind have been tried.
    pub fn note_attempt(
        &mut self,
        title: &'static str,
        is_small: bool,
        size: Size,
        attempt: Attempt,
    ) -> usize {
        let is_valid = matches!(attempt, Attempt::Tried(_) | Attempt::Repeated);
        self.tally(title, is_small).has_input_at_limits |= is_valid && size == Size::Limits;
        match attempt {
            Attempt::Dropped(dropped) => self.tally(title, is_small).note_dropped(size, dropped),
            Attempt::Tried(tried) => {
                let Tried { trial, command, bounds, falls_short } = *tried;
                let has_passed = self.note_trial(&trial, None, Some(command.clone()));
                self.note_bounds(title, bounds, has_passed);
                let tally = self.tally(title, is_small);
                tally.short_inputs.extend((falls_short && size == Size::Limits).then_some(command));
                tally.tried += 1;
                tally.passed += usize::from(has_passed);
                tally.has_text |= !trial.case.input.is_empty();
                if tally.digests.len() < 2 {
                    tally.digests.insert(digest(&[&trial.case.input]));
                }
            }
            _ => {}
        }
        self.tally(title, is_small).tried
    }

    /// Of a trial that does not stop the run, with its stored case's label or its command.
    /// Returns whether its input counts as passed.
    pub fn note_trial(
        &mut self,
        trial: &Trial,
        case: Option<String>,
        command: Option<String>,
    ) -> bool {
        let bytes = trial.case.input.len();
        self.largest_bytes = self.largest_bytes.max(bytes);
        if trial.brute_time.is_some() && matches!(trial.brute, BruteRun::Answered { .. }) {
            self.answered += 1;
            self.answer_lines += trial.case.expected.as_deref().map_or(0, line_count) as u64;
            self.has_answer_with_text |= !trial.has_blank_answer();
        }
        let is_shorter = |(other, _): &(Case, Unjudged)| bytes < other.input.len();
        match trial.ruling {
            Ruling::BeyondTheJudge => self.beyond_the_judge += 1,
            Ruling::Disputed => self.disputed += 1,
            Ruling::NotCompared if !trial.is_output_judged => self.not_compared += 1,
            Ruling::NotSeenToItsEnd
                if self.not_seen_to_its_end.as_ref().map_or(true, is_shorter) =>
            {
                let error = Unjudged { case, outcome: trial.outcome.clone(), command };
                self.not_seen_to_its_end = Some((trial.case.clone(), error));
            }
            _ => {}
        }
        let has_passed = matches!(trial.ruling, Ruling::Passes | Ruling::NotCompared);
        if has_passed {
            let usage = trial.outcome.usage.unwrap_or_default();
            self.largest_passed_bytes = self.largest_passed_bytes.max(bytes);
            self.most_used.cpu = self.most_used.cpu.max(usage.cpu);
            self.most_used.peak_kb = self.most_used.peak_kb.max(usage.peak_kb);
        }
        has_passed
    }

    /// Only an input that has passed reaches a bound.
    pub fn note_bounds(&mut self, source: &'static str, bounds: Vec<Bound>, has_passed: bool) {
        for mut new in bounds {
            new.nearest = new.nearest.filter(|_| has_passed);
            let is_same = |(its, old): &&mut (&str, Bound)| *its == source && old.key == new.key;
            let Some((_, old)) = self.bounds.iter_mut().find(is_same) else {
                self.bounds.push((source, new));
                continue;
            };
            let further = if new.is_lower { i128::min } else { i128::max };
            old.allowed = further(old.allowed, new.allowed);
            old.nearest = old.nearest.into_iter().chain(new.nearest).reduce(further);
        }
    }
}
