//! Builds expressions, and keeps them in their simplest form.

use super::expression::{Atom, Expression, Operator, Slot, Term};

impl Expression {
    pub fn number(constant: i128) -> Expression {
        Expression { constant, terms: Vec::new() }
    }

    pub fn of(atom: Atom) -> Expression {
        Expression { constant: 0, terms: vec![Term { factor: 1, atom }] }
    }

    pub fn slot(slot: Slot) -> Expression {
        Expression::of(Atom::Slot(slot))
    }

    pub fn variable(id: usize) -> Expression {
        Expression::slot(Slot::Value(id))
    }

    /// `self + factor * other`
    pub fn plus_times(&self, factor: i128, other: &Expression) -> Expression {
        let mut sum = self.plus_number(other.constant.saturating_mul(factor));
        for term in &other.terms {
            let mut place = 0;
            while place < sum.terms.len() && sum.terms[place].atom != term.atom {
                place += 1;
            }
            if place == sum.terms.len() {
                sum.terms.push(Term { factor: 0, atom: term.atom.clone() });
            }
            let added = term.factor.saturating_mul(factor);
            sum.terms[place].factor = sum.terms[place].factor.saturating_add(added);
            if sum.terms[place].factor == 0 {
                sum.terms.remove(place);
            }
        }
        sum
    }

    pub fn plus_number(&self, number: i128) -> Expression {
        Expression { constant: self.constant.saturating_add(number), terms: self.terms.clone() }
    }

    pub fn minus(&self, other: &Expression) -> Expression {
        self.plus_times(-1, other)
    }

    pub fn times(&self, factor: i128) -> Expression {
        Expression::number(0).plus_times(factor, self)
    }

    /// Equal, whatever the order of their terms.
    pub fn is_same_as(&self, other: &Expression) -> bool {
        self.minus(other).as_constant() == Some(0)
    }

    pub fn with(&self, operator: Operator, other: &Expression) -> Expression {
        match (operator, self.as_constant(), other.as_constant()) {
            (_, Some(a), Some(b)) => return Expression::number(operator.apply(a, b)),
            (Operator::Multiply, Some(factor), _) => return other.times(factor),
            (Operator::Multiply, _, Some(factor)) => return self.times(factor),
            (Operator::Divide | Operator::Power, _, Some(1)) => return self.clone(),
            (Operator::Min | Operator::Max, ..) => {
                if let Some(difference) = self.minus(other).as_constant() {
                    let is_first = (difference < 0) == (operator == Operator::Min);
                    return if is_first { self.clone() } else { other.clone() };
                }
            }
            _ => {}
        }
        Expression::of(Atom::Operation(operator, Box::new(self.clone()), Box::new(other.clone())))
    }

    pub fn substitute(&self, slot: Slot, new: &Expression) -> Expression {
        let mut sum = Expression::number(self.constant);
        for term in &self.terms {
            let part = match &term.atom {
                Atom::Slot(old) if *old == slot => new.clone(),
                Atom::Slot(old) => Expression::slot(*old),
                Atom::Operation(operator, a, b) => {
                    a.substitute(slot, new).with(*operator, &b.substitute(slot, new))
                }
            };
            sum = sum.plus_times(term.factor, &part);
        }
        sum
    }

    /// The one term that mentions this slot, and the rest of the sum.
    pub fn split(&self, slot: Slot) -> Option<(Term, Expression)> {
        let mut found: Option<Term> = None;
        let mut rest = Expression::number(self.constant);
        for term in &self.terms {
            if !Expression::of(term.atom.clone()).mentions(slot) {
                rest.terms.push(term.clone());
            } else if found.replace(term.clone()).is_some() {
                return None;
            }
        }
        Some((found?, rest))
    }
}
