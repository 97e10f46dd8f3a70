//! Turns conditions into bounds, and pairs of bounds into conditions on earlier variables.

use super::{Solved, Solver};
use crate::format::expression::{Atom, Expression, Operator, Slot, Term};
use crate::format::layout::{is_visible, Scope};
use crate::format::rules::{add_lines, Condition};

/// A longer derived condition is left out.
const MOST_SLOTS: usize = 16;
/// A product is solved only once the ranges of its factors are known, so one round is not enough.
const ROUNDS: usize = 3;

fn push_new(conditions: &mut Vec<Condition>, new: Condition) {
    let is_same = |old: &Condition| {
        old.is_not_equal == new.is_not_equal && old.expression.is_same_as(&new.expression)
    };
    if !conditions.iter().any(is_same) {
        conditions.push(new);
    }
}

impl Solver<'_> {
    pub(super) fn propagate(&mut self) -> Solved {
        for _ in 0..ROUNDS {
            self.narrow_ranges()?;
            for id in (0..self.format.variables.len()).rev() {
                for condition in std::mem::take(&mut self.format.variables[id].bounds.others) {
                    self.add_to(id, condition)?;
                }
                self.eliminate(id)?;
            }
        }
        self.narrow_ranges()
    }

    /// Each lower bound is at most each upper one.
    fn eliminate(&mut self, id: usize) -> Solved {
        let variable = &self.format.variables[id];
        let (lower, upper) = (variable.bounds.lower.clone(), variable.bounds.upper.clone());
        let scopes = variable.scopes.clone();
        let (old_lower, old_upper) =
            std::mem::replace(&mut self.paired[id], (lower.len(), upper.len()));
        for (place, low) in lower.iter().enumerate() {
            for high in &upper[if place < old_lower { old_upper } else { 0 }..] {
                let mut room = Condition::new(high.expression.minus(&low.expression), &low.lines);
                add_lines(&mut room.lines, &high.lines);
                self.require(room, &scopes)?;
            }
        }
        Ok(())
    }

    /// Whether it can be left out, since it always holds. It is an error if it never does.
    fn always_holds(&self, condition: &Condition) -> Result<bool, super::Error> {
        let values = self.format.interval(&condition.expression, &self.ranges);
        let (never, always) = match condition.is_not_equal {
            true => (values.low == 0 && values.high == 0, !values.contains(0)),
            false => (values.high < 0, values.low >= 0),
        };
        if !never {
            return Ok(always);
        }
        let mut lines = condition.lines.clone();
        self.add_lines_of_ranges(&mut lines, &condition.expression);
        Err(self.contradiction(&lines))
    }

    /// Gives a condition that must hold within these scopes to the last of its variables.
    pub(super) fn require(&mut self, mut condition: Condition, scopes: &[Scope]) -> Solved {
        if self.allowance == 0 || self.always_holds(&condition)? {
            return Ok(());
        }
        self.allowance -= 1;
        let last = self.format.last_variable(&condition.expression);
        let slots = condition.expression.slots();
        let has_position = slots.iter().any(|slot| matches!(slot, Slot::Position(_)));
        if slots.len() > MOST_SLOTS || last.is_none() && !has_position {
            return Ok(());
        }
        if let Some(last) = last {
            for &extreme in &self.format.variables[last].extremes {
                let value = Expression::variable(last);
                condition.expression =
                    condition.expression.substitute(Slot::Extreme(extreme), &value);
            }
            if is_visible(scopes, &self.format.variables[last].scopes) {
                return self.add_if_known(last, condition);
            }
        }
        match scopes {
            [outer @ .., Scope::Loop(id)] => self.require_outside(condition, *id, outer, last),
            // The writer takes another choice if this one does not fit.
            _ => Ok(()),
        }
    }

    /// Restates a condition within a loop for the time before the loop.
    fn require_outside(
        &mut self,
        condition: Condition,
        id: usize,
        outer: &[Scope],
        last: Option<usize>,
    ) -> Solved {
        let position = Slot::Position(id);
        let count = self.format.loops[id].count.clone();
        let first = self.format.loops[id].first_position.clone();
        let slack = &condition.expression;
        let parallel = last.filter(|last| self.format.loops[id].parallel.contains(last));
        if let Some(other) = parallel.and_then(|last| self.format.variables[last].in_loop) {
            let offset = first.minus(&self.format.loops[other].first_position);
            let there = Expression::slot(Slot::Position(other)).plus_times(1, &offset);
            let slack = slack.substitute(position, &there);
            return self.require(Condition::new(slack, &condition.lines), outer);
        }
        let mut ends = vec![slack.substitute(position, &first)];
        if slack.mentions(position) {
            ends.push(slack.substitute(position, &first.plus_times(1, &count).plus_number(-1)));
        }
        for mut slack in ends {
            if self.always_holds(&Condition::new(slack.clone(), &condition.lines))? {
                continue;
            } else if self.format.interval(&count, &self.ranges).low <= 0 {
                // Or else the loop is empty.
                slack = slack.with(Operator::Max, &count.times(-1));
            }
            self.require(Condition::new(slack, &condition.lines), outer)?;
        }
        Ok(())
    }

    /// Adds a derived condition, unless it needs a number that is unknown when `id` is read.
    fn add_if_known(&mut self, id: usize, condition: Condition) -> Solved {
        let scopes = self.format.variables[id].scopes.clone();
        for slot in condition.expression.slots() {
            let is_known = match slot {
                Slot::Value(other) => {
                    is_visible(&self.format.variables[other].scopes, &scopes)
                        || self.format.link_parallel(other, id)
                }
                Slot::Position(other) => scopes.contains(&Scope::Loop(other)),
                Slot::Extreme(other) => {
                    !scopes.contains(&Scope::Loop(self.format.extremes[other].of_loop))
                }
                Slot::Budget(other) => {
                    let outermost = self.format.addends[other].least.first();
                    outermost.is_some_and(|(outer, _)| scopes.contains(&Scope::Loop(*outer)))
                }
            };
            if !is_known {
                return Ok(());
            }
        }
        self.add_to(id, condition)
    }

    /// Makes it bounds of this variable if it can.
    pub(super) fn add_to(&mut self, id: usize, condition: Condition) -> Solved {
        self.always_holds(&condition)?;
        let split = condition.expression.split(Slot::Value(id));
        let Some((term, rest)) = split.filter(|_| !condition.is_not_equal) else {
            push_new(&mut self.format.variables[id].bounds.others, condition);
            return Ok(());
        };
        if let Atom::Slot(_) = term.atom {
            let bound =
                rest.with(Operator::Divide, &Expression::number(term.factor.saturating_abs()));
            let variable = &mut self.format.variables[id];
            if term.factor < 0 {
                push_new(&mut variable.bounds.upper, Condition::new(bound, &condition.lines));
            } else {
                push_new(
                    &mut variable.bounds.lower,
                    Condition::new(bound.times(-1), &condition.lines),
                );
            }
            return Ok(());
        }
        let parts = if self.allowance > 0 { self.simpler(id, &term, &rest) } else { Vec::new() };
        if parts.is_empty() {
            push_new(&mut self.format.variables[id].bounds.others, condition);
            return Ok(());
        }
        self.allowance -= 1;
        for part in parts {
            let part = Condition::new(part, &condition.lines);
            if part.expression.mentions(Slot::Value(id)) {
                self.add_to(id, part)?;
            } else {
                // That is only advice, so the whole condition stays too.
                push_new(&mut self.format.variables[id].bounds.others, condition.clone());
                self.require(part, &self.format.variables[id].scopes.clone())?;
            }
        }
        Ok(())
    }

    /// Conditions that together say `term + rest ≥ 0`, with one operation less on the variable.
    fn simpler(&self, id: usize, term: &Term, rest: &Expression) -> Vec<Expression> {
        let Atom::Operation(operator, a, b) = &term.atom else { return Vec::new() };
        let sign = term.factor.signum();
        let lowest = |it: &Expression| self.format.interval(it, &self.ranges).low;
        let is_other = |it: &Expression| !it.mentions(Slot::Value(id));
        // Now `sign * operation + room ≥ 0`.
        let room = rest.with(Operator::Divide, &Expression::number(term.factor.saturating_abs()));
        match (operator, sign) {
            (Operator::Min, 1) | (Operator::Max, -1) => {
                vec![room.plus_times(sign, a), room.plus_times(sign, b)]
            }
            (Operator::Absolute, _) if lowest(a) >= 0 => vec![room.plus_times(sign, a)],
            (Operator::Absolute, -1) => vec![room.plus_times(1, a), room.minus(a)],
            (Operator::Multiply, _) if is_other(b) && lowest(b) >= 0 => {
                vec![room.with(Operator::Divide, b).plus_times(sign, a)]
            }
            (Operator::Multiply, _) if is_other(a) && lowest(a) >= 0 => {
                vec![room.with(Operator::Divide, a).plus_times(sign, b)]
            }
            (Operator::Divide, 1) if is_other(b) && lowest(b) > 0 => {
                vec![room.with(Operator::Multiply, b).plus_times(1, a)]
            }
            (Operator::Divide, -1) if is_other(b) && lowest(b) > 0 => {
                vec![room.plus_number(1).with(Operator::Multiply, b).plus_number(-1).minus(a)]
            }
            _ => Vec::new(),
        }
    }
}
