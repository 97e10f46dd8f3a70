//! What a bound on a total implies: each value leaves enough for those that must follow it.

use super::{Solved, Solver};
use crate::format::expression::{Expression, Operator, Slot};
use crate::format::layout::Scope;
use crate::format::rules::Condition;

impl Solver<'_> {
    /// If no term is negative, none is above the limit. That may be a variable's only upper bound.
    pub(super) fn bound_by_totals(&mut self) -> Solved {
        for id in 0..self.format.addends.len() {
            let addend = &self.format.addends[id];
            let total = &self.format.totals[addend.total];
            if self.format.interval(&addend.term, &self.ranges).low >= 0 {
                let condition = Condition::new(total.limit.minus(&addend.term), &[total.line]);
                self.add_to(addend.variable, condition)?;
            }
        }
        Ok(())
    }

    pub(super) fn require_totals(&mut self) -> Solved {
        for id in 0..self.format.addends.len() {
            self.require_total(id)?;
        }
        Ok(())
    }

    /// From the addend outwards: the term fits its budget, and so does each loop around it.
    fn require_total(&mut self, id: usize) -> Solved {
        let addend = &self.format.addends[id];
        let total = &self.format.totals[addend.total];
        let scopes = self.format.variables[addend.variable].scopes.clone();
        let outside = total.in_loop.map_or(0, |it| self.format.loops[it].scopes.len() + 1);
        let (limit, line) = (total.limit.clone(), total.line);
        // A lower bound may be met by another place of the same name.
        let places = self.format.addends.iter().filter(|it| it.total == addend.total).count();
        let is_shared = total.is_negated && places > 1;

        let mut amount = addend.term.clone();
        let mut amounts: Vec<Expression> = vec![amount.clone()];
        for scope in scopes[outside..].iter().rev() {
            amount = match *scope {
                Scope::Branch(_) => Expression::number(self.lowest(&amount).min(0)),
                Scope::Loop(each) => {
                    let least = self.least_in(&amount, each);
                    self.format.addends[id].least.insert(0, (each, least.clone()));
                    self.format.loops[each].count.with(Operator::Multiply, &least)
                }
            };
            amounts.push(amount.clone());
        }
        for (level, amount) in amounts.iter().enumerate().filter(|_| !is_shared) {
            let depth = scopes.len() - level;
            let room =
                if depth == outside { limit.clone() } else { Expression::slot(Slot::Budget(id)) };
            self.require(Condition::new(room.minus(amount), &[line]), &scopes[..depth])?;
        }
        Ok(())
    }

    fn lowest(&self, amount: &Expression) -> i128 {
        self.format.interval(amount, &self.ranges).low
    }

    /// The least that the amount can be in one item of the loop, by what is known before the loop.
    fn least_in(&self, amount: &Expression, each: usize) -> Expression {
        if self.format.is_fixed_in(amount, each) {
            return amount.clone();
        }
        if let Some((id, factor)) = amount.as_linear() {
            let variable = &self.format.variables[id];
            for bound in if factor > 0 { &variable.bounds.lower } else { &variable.bounds.upper } {
                let bound = &bound.expression;
                if bound.as_constant().is_none() && self.format.is_fixed_in(bound, each) {
                    let least = amount.substitute(Slot::Value(id), bound);
                    return least.with(Operator::Max, &Expression::number(self.lowest(amount)));
                }
            }
        }
        Expression::number(self.lowest(amount))
    }
}
