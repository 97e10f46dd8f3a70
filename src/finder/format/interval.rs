//! The values that an expression can have, given those that its slots can have.

use super::expression::{Atom, Expression, Operator, Slot, INFINITY};
use super::Format;

#[derive(Clone, Copy, PartialEq)]
pub struct Interval {
    pub low: i128,
    pub high: i128,
}

impl Default for Interval {
    fn default() -> Interval {
        Interval { low: -INFINITY, high: INFINITY }
    }
}

impl Interval {
    pub fn point(value: i128) -> Interval {
        Interval { low: value, high: value }
    }

    #[inline(always)]
    pub fn contains(self, value: i128) -> bool {
        self.low <= value && value <= self.high
    }

    #[inline(always)]
    pub fn raise_to(&mut self, low: i128) {
        if low > self.low {
            self.low = low;
        }
    }

    #[inline(always)]
    pub fn lower_to(&mut self, high: i128) {
        if high < self.high {
            self.high = high;
        }
    }

    #[inline(always)]
    pub fn include(&mut self, value: i128) {
        if value < self.low {
            self.low = value;
        }
        if value > self.high {
            self.high = value;
        }
    }

    /// The nearest value. It does not panic if there is none.
    pub fn nearest(self, value: i128) -> i128 {
        value.min(self.high).max(self.low)
    }

    pub fn len(self) -> i128 {
        self.high.saturating_sub(self.low).saturating_add(1)
    }

    fn apply(operator: Operator, a: Interval, b: Interval) -> Interval {
        let largest = |it: Interval| it.low.saturating_abs().max(it.high.saturating_abs());
        if a.low == a.high && b.low == b.high {
            return Interval::point(operator.apply(a.low, b.low));
        }
        match operator {
            Operator::Absolute => {
                return Interval { low: a.nearest(0).saturating_abs(), high: largest(a) }
            }
            Operator::Remainder if !b.contains(0) => {
                return Interval { low: 0, high: largest(b) - 1 }
            }
            Operator::Remainder => return Interval::default(),
            Operator::Divide if b.low < 0 && b.high >= 0 => return Interval::default(),
            Operator::Power if a.low < 0 || b.low < 0 => {
                let high = operator.apply(largest(a), b.high).max(1);
                return Interval { low: if b.low == 2 && b.high == 2 { 0 } else { -high }, high };
            }
            _ => {}
        }
        // The rest never change direction in either operand.
        let mut result = Interval { low: INFINITY, high: -INFINITY };
        for (x, y) in [(a.low, b.low), (a.low, b.high), (a.high, b.low), (a.high, b.high)] {
            let corner = operator.apply(x, y);
            result = Interval { low: result.low.min(corner), high: result.high.max(corner) };
        }
        result
    }
}

/// A sum in which an infinite part stays infinite.
fn add(a: i128, b: i128, infinity: i128) -> i128 {
    if a.min(b) <= -INFINITY && infinity < 0 || a.max(b) == INFINITY && infinity > 0 {
        infinity
    } else {
        a.saturating_add(b)
    }
}

impl Format {
    /// `ranges` has one interval for each variable.
    pub(super) fn interval(&self, expression: &Expression, ranges: &[Interval]) -> Interval {
        let mut sum = Interval::point(expression.constant);
        for term in &expression.terms {
            let atom = match &term.atom {
                Atom::Slot(slot) => self.slot_interval(*slot, ranges),
                Atom::Operation(operator, a, b) => {
                    Interval::apply(*operator, self.interval(a, ranges), self.interval(b, ranges))
                }
            };
            let part = Interval::apply(Operator::Multiply, atom, Interval::point(term.factor));
            sum.low = add(sum.low, part.low, -INFINITY);
            sum.high = add(sum.high, part.high, INFINITY);
        }
        sum
    }

    fn slot_interval(&self, slot: Slot, ranges: &[Interval]) -> Interval {
        match slot {
            Slot::Value(id) => ranges[id],
            Slot::Extreme(id) => ranges[self.extremes[id].variable],
            Slot::Budget(_) => Interval::default(),
            Slot::Position(id) => {
                let first = self.interval(&self.loops[id].first_position, ranges);
                let count = self.interval(&self.loops[id].count, ranges).high.max(1);
                Interval { low: first.low, high: add(first.high, count - 1, INFINITY) }
            }
        }
    }

    pub(super) fn ranges(&self) -> Vec<Interval> {
        let mut ranges: Vec<Interval> = Vec::new();
        for variable in &self.variables {
            ranges.push(variable.bounds.range);
        }
        ranges
    }

    /// Narrows the variable's range to what its bounds allow, given the earlier ranges.
    pub(super) fn narrow(&self, id: usize, ranges: &mut [Interval]) {
        for bound in &self.variables[id].bounds.lower {
            ranges[id].low = ranges[id].low.max(self.interval(&bound.expression, ranges).low);
        }
        for bound in &self.variables[id].bounds.upper {
            ranges[id].high = ranges[id].high.min(self.interval(&bound.expression, ranges).high);
        }
    }
}

/// The number nearest to `bad` that `is_good` holds for, if it changes only once between the two.
pub fn bisect(mut good: i128, mut bad: i128, is_good: &mut dyn FnMut(i128) -> bool) -> i128 {
    while good.abs_diff(bad) > 1 {
        let middle = (good >> 1) + (bad >> 1) + (good & bad & 1);
        if is_good(middle) {
            good = middle;
        } else {
            bad = middle;
        }
    }
    good
}
