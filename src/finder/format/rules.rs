//! What the values of an input must satisfy.

use super::expression::Expression;

#[derive(Clone)]
pub struct Condition {
    /// It must not be negative. For a bound, this is the bound instead.
    pub expression: Expression,
    /// It must not be zero instead.
    pub is_not_equal: bool,
    /// The lines of the format that it follows from.
    pub lines: Vec<usize>,
}

impl Condition {
    pub fn new(expression: Expression, lines: &[usize]) -> Condition {
        Condition { expression, is_not_equal: false, lines: lines.to_vec() }
    }

    pub fn holds_for(&self, value: i128) -> bool {
        if self.is_not_equal {
            value != 0
        } else {
            value >= 0
        }
    }
}

/// A bound as a rule writes it, on a variable in a list or a block.
pub struct WrittenBound {
    pub bound: Expression,
    pub is_upper: bool,
    pub line: usize,
}

/// The highest or the lowest value of a variable in a loop that has ended.
#[derive(PartialEq)]
pub struct Extreme {
    pub variable: usize,
    pub of_loop: usize,
    pub is_highest: bool,
}

/// A sum that must not be above its limit. For a lower bound, both are negated.
pub struct Total {
    pub line: usize,
    /// Such as `sum of n`.
    pub title: String,
    pub limit: Expression,
    pub is_negated: bool,
    /// It starts anew with each item of this loop, in which the limit is read.
    pub in_loop: Option<usize>,
}

/// What is added to a total whenever one variable is read.
pub struct Addend {
    pub total: usize,
    pub variable: usize,
    pub term: Expression,
    /// The loops around it, the outermost first, each with the least that one of its items adds.
    pub least: Vec<(usize, Expression)>,
}

/// Adds those that are missing, and keeps the order.
pub fn add_lines(lines: &mut Vec<usize>, more: &[usize]) {
    for &line in more {
        if let Err(place) = lines.binary_search(&line) {
            lines.insert(place, line);
        }
    }
}
