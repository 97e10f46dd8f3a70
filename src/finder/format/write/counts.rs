//! The counts and the single values that a plan asks for.

use super::choose::Chooser;
use crate::format::interval::{bisect, Interval};
use crate::format::layout::is_visible;
use crate::format::variable::Role;
use crate::format::Shape;

/// After so many failures, a part is written with other counts too.
pub const FAILURES_OF_VALUES: usize = 3;
/// So many queries on a large input show most wrong answers, and a naive method is quick on them.
const FEW: i128 = 30;
/// So far above its lowest value. An exponential brute force still answers thousands of such tests.
const TINY: i128 = 6;
/// Of a small random input.
const MOST_RANDOM_TESTS: i128 = 8;

impl Chooser<'_> {
    /// Unlike the values, a count keeps its shape after the first failures.
    fn shape_of_count(&self, id: usize) -> Shape {
        if self.failures >= FAILURES_OF_VALUES {
            Shape::Random
        } else {
            self.planned(self.state.format.subjects.of_value[id])
        }
    }

    /// How far a value may exceed the wanted size, since no input of that size was found.
    fn leeway(&self) -> i128 {
        self.failures.saturating_sub(FAILURES_OF_VALUES) as i128
    }

    pub(super) fn wanted_tests(&mut self, id: usize, range: Interval) -> i128 {
        if self.shape_of_count(id) != Shape::Random {
            return self.scale.tests;
        }
        let high = range.nearest(self.scale.count.min(MOST_RANDOM_TESTS));
        self.drawer.random.of_any_length(Interval { low: range.low, high })
    }

    pub(super) fn wanted_count(&mut self, id: usize, mut range: Interval) -> i128 {
        range.high = range.nearest(self.scale.count.saturating_add(self.leeway()));
        let in_loop = self.state.format.variables[id].in_loop;
        match self.shape_of_count(id) {
            Shape::Highest => self.highest_beside_rivals(id, range),
            Shape::HighFirst if self.place_in(in_loop).index == 0 => range.high,
            Shape::HighFirst => range.low,
            Shape::Halfway => halfway(range.low, self.highest_beside_rivals(id, range)),
            Shape::Few => self.lowest_beside_high_counts(id, range).max(FEW).min(range.high),
            Shape::Tiny => {
                let high = range.nearest(range.low + TINY);
                self.drawer.random.within(Interval { low: range.low, high })
            }
            Shape::Lowest => self.lowest_beside_high_counts(id, range),
            _ => match self.drawer.random.below(4) {
                0 => range.high,
                1 => self.drawer.random.of_any_length(range),
                _ if self.failures > 2 * FAILURES_OF_VALUES => {
                    self.drawer.random.of_any_length(range)
                }
                _ => self.drawer.random.within(range),
            },
        }
    }

    /// For one whose shape is highest or halfway.
    pub(super) fn wanted_single_value(&mut self, id: usize, mut range: Interval) -> i128 {
        range.high = range.nearest(self.scale.single_value);
        let highest = self.highest_beside_rivals(id, range);
        if self.shape_of(id) == Shape::Halfway {
            halfway(range.low, highest)
        } else {
            highest
        }
    }

    fn lowest_beside_high_counts(&self, id: usize, range: Interval) -> i128 {
        let variables = &self.state.format.variables;
        let is_high_count = |later: &usize| {
            let variable = &variables[*later];
            variable.usage.role == Role::Count
                && !variable.bounds.is_determined
                && !variable.bounds.upper.is_empty()
                && self.shape_of_count(*later) == Shape::Highest
        };
        let high_counts = (id + 1..variables.len()).filter(is_high_count);
        high_counts.map(|high| self.lowest_that_allows(id, range, high)).fold(range.low, i128::max)
    }

    /// With `h*w ≤ 2e5`, the grid is a square.
    fn highest_beside_rivals(&mut self, id: usize, range: Interval) -> i128 {
        let (variables, subjects) = (&self.state.format.variables, &self.state.format.subjects);
        let slots = &mut self.state.slots;
        let mut leaves_room = |value: i128| {
            slots.values[id] = value;
            for (slack, rivals) in &variables[id].usage.rivals {
                for &rival in rivals {
                    let range = variables[rival].bounds.range;
                    slots.values[rival] =
                        match subjects.of_value[rival].map(|it| self.plan.shapes[it]) {
                            Some(Shape::Lowest) => range.low,
                            Some(Shape::Few | Shape::Tiny) => range.nearest(FEW),
                            _ => range.nearest(value),
                        };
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
        if reach(range.low) >= best {
            return range.low;
        }
        bisect(range.high, range.low, &mut |value| reach(value) >= best)
    }
}

fn halfway(low: i128, high: i128) -> i128 {
    low + (high - low) / 2
}
