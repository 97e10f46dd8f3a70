//! The counts and the parameters that a shape asks for.

use super::choose::Chooser;
use crate::format::interval::{bisect, Interval};
use crate::format::layout::is_visible;
use crate::format::shape::{Counts, Values};

/// After so many failures, a part is written with other counts too.
const FAILURES_OF_VALUES: usize = 3;
/// Of a small random input.
const MOST_RANDOM_TESTS: i128 = 8;

impl Chooser<'_> {
    fn has_random_counts(&self) -> bool {
        self.shape.counts == Counts::Random || self.failures >= FAILURES_OF_VALUES
    }

    /// How far a count or a parameter may exceed the wanted size, since no input of that size was found.
    pub(super) fn leeway(&self) -> i128 {
        self.failures.saturating_sub(FAILURES_OF_VALUES) as i128
    }

    /// The lowest values at the smallest size also get empty lists, if those are allowed.
    fn wants_lowest_counts(&self) -> bool {
        self.scale.parameter == 1 && self.shape.values == Values::Lowest
    }

    pub(super) fn wanted_tests(&mut self, range: Interval) -> i128 {
        if !self.has_random_counts() {
            return if self.wants_lowest_counts() { range.low } else { self.scale.tests };
        }
        let high = range.nearest(self.scale.parameter.min(MOST_RANDOM_TESTS));
        self.drawer.random.of_any_length(Interval { low: range.low, high })
    }

    pub(super) fn wanted_count(&mut self, id: usize, mut range: Interval) -> i128 {
        range.high = range.nearest(self.scale.count.saturating_add(self.leeway()));
        if self.has_random_counts() {
            return match self.drawer.random.below(4) {
                0 => range.high,
                1 => self.drawer.random.of_any_length(range),
                _ if self.failures > 2 * FAILURES_OF_VALUES => {
                    self.drawer.random.of_any_length(range)
                }
                _ => self.drawer.random.within(range),
            };
        }
        if self.wants_lowest_counts() {
            return range.low;
        }
        match self.only_high_count() {
            Some(high) if high != id => self.lowest_that_allows(id, range, high),
            Some(_) => range.high,
            None => self.highest_beside_rivals(id, range),
        }
    }

    pub(super) fn wanted_parameter(&mut self, id: usize, range: Interval) -> i128 {
        match self.only_high_count() {
            Some(high) if high != id && self.state.format.free_counts.contains(&id) => {
                self.lowest_that_allows(id, range, high)
            }
            Some(_) => range.high,
            None => self.highest_beside_rivals(id, range),
        }
    }

    fn only_high_count(&self) -> Option<usize> {
        let Counts::OneHighest(place) = self.shape.counts else { return None };
        self.state.format.free_counts.get(place).copied()
    }

    /// With `h*w ≤ 2e5`, the grid is a square.
    fn highest_beside_rivals(&mut self, id: usize, range: Interval) -> i128 {
        let variables = &self.state.format.variables;
        let slots = &mut self.state.slots;
        let mut leaves_room = |value: i128| {
            slots.values[id] = value;
            for (slack, rivals) in &variables[id].usage.rivals {
                for &rival in rivals {
                    slots.values[rival] = variables[rival].bounds.range.nearest(value);
                }
                if slack.evaluate(slots) < 0 {
                    return false;
                }
            }
            true
        };
        if leaves_room(range.high) {
            return range.high;
        }
        bisect(range.low, range.high, &mut leaves_room)
    }

    /// With `m ≤ n*(n-1)/2`, the lowest n that lets m be at its highest.
    fn lowest_that_allows(&self, id: usize, range: Interval, high: usize) -> i128 {
        let format = self.state.format;
        let lowest = range.nearest(1);
        if high < id || format.variables[high].bounds.upper.is_empty() {
            return lowest;
        }
        let reach = |value: i128| {
            let mut ranges = format.ranges();
            for (earlier, variable) in format.variables[..id].iter().enumerate() {
                if is_visible(&variable.scopes, &format.variables[id].scopes) {
                    ranges[earlier] = Interval::point(self.state.slots.values[earlier]);
                }
            }
            ranges[id] = Interval::point(value);
            for later in id + 1..high + 1 {
                format.narrow(later, &mut ranges);
            }
            ranges[high].high.min(self.scale.count)
        };
        let best = reach(range.high);
        if reach(lowest) >= best {
            return lowest;
        }
        bisect(range.high, lowest, &mut |value| reach(value) >= best)
    }
}
