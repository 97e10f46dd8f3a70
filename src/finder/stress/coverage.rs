//! What the inputs that passed add up to, so that a pass says what it is worth.

use crate::inputs::Bound;
use crate::trial::{BruteRun, Ruling, Trial};
use judge::report::wording::{counted, size_in_words};
use judge::run::{Limits, Usage};

/// With no larger input, a pass says nothing of overflow and speed.
const SMALL_BYTES: usize = 100 << 10;
const MOST_TIMEOUTS_AT_FIRST: usize = 20;

#[derive(Default)]
pub struct Coverage {
    /// How many inputs of each kind passed, such as `3 stored cases`.
    pub also_passed: Vec<String>,
    /// The inputs that were dropped or not tried, each kind as a line of the summary.
    pub left_out: Vec<String>,
    pub has_input_at_limits: bool,
    /// How many valid inputs the solution has run on.
    pub tried: usize,
    /// How many inputs the brute force has answered, and how many were too much for it.
    pub answered: usize,
    too_slow: usize,
    /// Whether one of its answers was not blank.
    pub has_answer_with_text: bool,
    /// The least size of a small input that the brute force was slow on.
    pub slow_brute_size: Option<u64>,
    not_compared: usize,
    beyond_the_judge: usize,
    disputed: usize,
    largest_bytes: usize,
    most_used: Usage,
    /// Each with the title of its source, at its widest and its nearest.
    bounds: Vec<(&'static str, Bound)>,
}

impl Coverage {
    /// Of a trial that is no failure. Returns whether its input counts as passed.
    pub fn note(&mut self, trial: &Trial) -> bool {
        if trial.brute_time.is_some() && matches!(trial.brute, BruteRun::Answered { .. }) {
            self.answered += 1;
            self.has_answer_with_text |= !trial.has_blank_answer();
        }
        self.too_slow += usize::from(trial.brute == BruteRun::TooSlow);
        self.tried += 1;
        match trial.ruling {
            Ruling::BeyondTheJudge => self.beyond_the_judge += 1,
            Ruling::Disputed => self.disputed += 1,
            Ruling::NotCompared if !trial.is_output_judged => self.not_compared += 1,
            _ => {}
        }
        let has_passed = matches!(trial.ruling, Ruling::Passes | Ruling::NotCompared);
        if has_passed {
            let usage = trial.outcome.usage.unwrap_or_default();
            self.largest_bytes = self.largest_bytes.max(trial.case.input.len());
            self.most_used.cpu = self.most_used.cpu.max(usage.cpu);
            self.most_used.peak_kb = self.most_used.peak_kb.max(usage.peak_kb);
        }
        has_passed
    }

    /// Whether it is no use to wait for the brute force any longer.
    pub fn is_brute_hopeless(&self) -> bool {
        self.answered == 0 && self.too_slow >= MOST_TIMEOUTS_AT_FIRST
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

    pub fn note_passed(&mut self, count: usize, noun: &str, source: &str) {
        if count > 0 {
            self.also_passed.push(format!("{}{source}", counted(count, noun)));
        }
    }

    /// `advice` says how to test large inputs, and `no_answer` why an input was not compared.
    pub fn summary(&self, limits: Limits, advice: &str, no_answer: &str) -> Vec<String> {
        let mut first = format!("the largest input had {}", size_in_words(self.largest_bytes));
        if !self.also_passed.is_empty() {
            first = format!("also passed: {}; {first}", self.also_passed.join(", "));
        }
        if !self.has_input_at_limits && self.largest_bytes < SMALL_BYTES {
            first += &format!("; overflow and speed are untested; to test them, {advice}");
        }
        let mut lines = vec![first];
        lines.push(format!(
            "slowest: {} ms of {} ms; most memory: {:.1} MB of {} MB",
            self.most_used.cpu.as_millis(),
            limits.cpu.as_millis(),
            self.most_used.peak_kb as f64 / 1024.0,
            limits.memory_kb >> 10
        ));
        lines.push(match self.not_compared {
            0 => "not compared: 0 inputs".into(),
            count => format!("not compared: {}, since {no_answer}", counted(count, "input")),
        });
        for (count, reason) in [
            (self.beyond_the_judge, "the accepted reference solution fails there too, so the validator allows more than the judge's tests"),
            (self.disputed, "the folder's two reference solutions give different answers"),
        ] {
            if count > 0 {
                lines.push(format!("dropped: {}, since {reason}", counted(count, "input")));
            }
        }
        lines.extend(self.left_out.iter().cloned());
        let unreached: Vec<String> =
            self.bounds.iter().filter_map(|(_, it)| if_unreached(it)).collect();
        if !unreached.is_empty() {
            lines.push(format!("bounds not reached: {}", unreached.join(", ")));
        }
        lines
    }
}

fn if_unreached(bound: &Bound) -> Option<String> {
    let Bound { name, allowed, is_lower, .. } = bound;
    match bound.nearest {
        None => Some(format!("{name} (in no input, so not {allowed})")),
        Some(nearest) if *is_lower && nearest > *allowed => {
            Some(format!("{name} (down to {nearest}, not {allowed})"))
        }
        Some(nearest) if !is_lower && nearest < *allowed => {
            Some(format!("{name} (up to {nearest} of {allowed})"))
        }
        Some(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use judge::problem::cases::Case;
    use judge::verdict::Outcome;
    use std::time::Duration;

    fn summary(coverage: &Coverage) -> String {
        coverage.summary(Limits::new(Duration::from_secs(2), 256 << 10), "", "why").join("\n")
    }

    fn trial(ruling: Ruling, ms: u64) -> Trial {
        let usage = Usage { cpu: Duration::from_millis(ms), peak_kb: ms << 10, ..Usage::default() };
        Trial {
            case: Case::default(),
            ruling,
            outcome: Outcome { usage: Some(usage), ..Outcome::default() },
            brute: BruteRun::NotAsked,
            is_output_judged: false,
            brute_time: None,
        }
    }

    #[test]
    fn a_dropped_input_has_not_passed_and_one_that_was_not_compared_is_counted() {
        let mut coverage = Coverage::default();
        assert!(coverage.note(&trial(Ruling::Passes, 7)));
        assert!(coverage.note(&trial(Ruling::NotCompared, 9)));
        assert!(coverage.note(&Trial { is_output_judged: true, ..trial(Ruling::NotCompared, 1) }));
        assert!(!coverage.note(&trial(Ruling::BeyondTheJudge, 99)));
        assert!(!coverage.note(&trial(Ruling::Disputed, 99)));
        let summary = summary(&coverage);
        assert!(summary.contains("slowest: 9 ms of 2000 ms; most memory: 9.0 MB of 256 MB"));
        assert!(summary.contains("not compared: 1 input, since why"), "{summary}");
        assert_eq!(summary.matches("dropped: 1 input").count(), 2);
    }

    #[test]
    fn a_bound_is_reached_only_by_an_input_that_passed() {
        let bound = |key: u64, name: &str, allowed: i128, nearest: Option<i128>| Bound {
            key,
            name: name.into(),
            is_lower: allowed < 0,
            allowed,
            nearest,
        };
        let input = |n: i128, x: i128| {
            vec![bound(0, "n", 9, Some(n)), bound(1, "x", -5, Some(x)), bound(2, "q", 3, None)]
        };
        let mut coverage = Coverage::default();
        coverage.note_bounds("", input(4, -2), true);
        coverage.note_bounds("", input(9, -5), false);
        coverage.note_bounds("", input(1, 0), true);
        let unreached = "n (up to 4 of 9), x (down to -2, not -5), q (in no input, so not 3)";
        assert!(summary(&coverage).ends_with(&format!("bounds not reached: {unreached}")));
        coverage.note_bounds("", input(9, -5), true);
        assert!(summary(&coverage).ends_with("bounds not reached: q (in no input, so not 3)"));
    }
}
