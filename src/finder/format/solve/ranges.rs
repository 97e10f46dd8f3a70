//! Finds the range that each variable stays within in every input.

use super::{Solved, Solver, HIGHEST_VALUE, LOWEST_VALUE};
use crate::format::expression::{Expression, Slot};
use crate::format::interval::{bisect, Interval};
use crate::format::rules::{add_lines, Condition};

/// Intervals say little of a remainder, so this many single values are tried at each end.
const MOST_STEPS: usize = 16;

impl Solver<'_> {
    pub(super) fn narrow_ranges(&mut self) -> Solved {
        for id in 0..self.ranges.len() {
            self.format.narrow(id, &mut self.ranges);
            for condition in self.format.variables[id].bounds.others.clone() {
                self.trim(id, &condition);
            }
            if let Some(set) = self.format.variables[id].value_set() {
                self.ranges[id] = set.within(self.ranges[id]);
            }
            self.format.variables[id].bounds.range = self.ranges[id];
            if self.ranges[id].low > self.ranges[id].high {
                let mut lines: Vec<usize> = Vec::new();
                self.add_lines_of_ranges(&mut lines, &Expression::variable(id));
                return Err(self.contradiction(&lines));
            }
        }
        Ok(())
    }

    /// Cuts off the ends of a range where a condition that is no bound cannot hold.
    fn trim(&mut self, id: usize, condition: &Condition) {
        let mut range = self.ranges[id];
        let format = &*self.format;
        let ranges = &mut self.ranges;
        let mut may_hold = |low: i128, high: i128| {
            ranges[id] = Interval { low, high };
            let values = format.interval(&condition.expression, ranges);
            condition.holds_for(values.high) || condition.holds_for(values.low)
        };
        for _ in 0..MOST_STEPS {
            let (low, high) = (range.low.max(LOWEST_VALUE - 1), range.high.min(HIGHEST_VALUE + 1));
            if low > high {
                break;
            } else if !may_hold(range.low, low) {
                range.low = 1 + bisect(low, high + 1, &mut |end| !may_hold(low, end));
            } else if !may_hold(high, range.high) {
                range.high = bisect(high, low - 1, &mut |start| !may_hold(start, high)) - 1;
            } else {
                break;
            }
        }
        self.ranges[id] = range;
    }

    /// Adds the lines that state something of the variables in this expression.
    pub(super) fn add_lines_of_ranges(&self, lines: &mut Vec<usize>, expression: &Expression) {
        let mut slots = expression.slots();
        for (id, variable) in self.format.variables.iter().enumerate().rev() {
            if slots.contains(&Slot::Value(id)) {
                for conditions in
                    [&variable.bounds.lower, &variable.bounds.upper, &variable.bounds.others]
                {
                    for condition in conditions {
                        add_lines(lines, &condition.lines);
                        slots.append(&mut condition.expression.slots());
                    }
                }
            }
        }
    }

    /// With `x ≤ 10^9` and `x ≤ n`, no input may come near the first.
    pub(super) fn note_hidden_bounds(&mut self) {
        for id in 0..self.ranges.len() {
            let mut widest = self.ranges[id];
            for is_upper in [false, true] {
                let mut ends: Vec<i128> = Vec::new();
                for written in &self.format.variables[id].written_bounds {
                    let values = self.format.interval(&written.bound, &self.ranges);
                    if written.is_upper == is_upper {
                        ends.push(if is_upper { values.high } else { values.low });
                    }
                }
                if ends.iter().any(|end| *end != ends[0]) {
                    ends.into_iter().for_each(|end| widest.include(end));
                }
            }
            self.format.variables[id].bounds.widest = widest;
        }
    }

    /// The ranges hold them.
    pub(super) fn remove_constant_bounds(&mut self) {
        for id in 0..self.ranges.len() {
            let variable = &mut self.format.variables[id];
            for bounds in [&mut variable.bounds.lower, &mut variable.bounds.upper] {
                for bound in std::mem::take(bounds) {
                    if bound.expression.as_constant().is_none() {
                        bounds.push(bound);
                    }
                }
            }
        }
    }
}
