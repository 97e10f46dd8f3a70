//! What the values of an input must satisfy.

use super::expression::Expression;
use super::interval::Interval;
use super::layout::Scope;

/// One place where a name stands in the layout. A word's value is its length.
#[derive(Default)]
pub struct Variable {
    pub name: String,
    pub line: usize,
    /// The outermost first.
    pub scopes: Vec<Scope>,
    /// The innermost list or block that holds it.
    pub in_loop: Option<usize>,
    pub is_unprinted: bool,
    pub word: Option<Word>,
    /// The user's conditions in which it is the last to be read. Messages name these.
    pub stated: Vec<Condition>,
    /// The groups that it completes, each with the variables of its tuple.
    pub tuples: Vec<(usize, Vec<usize>)>,
    pub addends: Vec<usize>,
    pub extremes: Vec<usize>,
    /// A later loop compares with its values place by place.
    pub is_kept: bool,

    /// No input has a value outside it.
    pub range: Interval,
    /// With `range` and `others` they say all that `stated` does, and what later variables need.
    pub lower: Vec<Condition>,
    pub upper: Vec<Condition>,
    /// The conditions that are not bounds.
    pub others: Vec<Condition>,
    /// A divisor, and the remainder that it must leave.
    pub congruence: Option<(Expression, Expression)>,
    /// Earlier values leave it no choice, as in `|s| = n`.
    pub is_determined: bool,
    /// It is a number with no rule but its bounds, and no later loop or total needs it.
    pub has_only_bounds: bool,
    /// Also, those bounds are the same all through its list.
    pub is_plain: bool,

    pub role: Role,
    /// The group that chooses its values, and its place in the tuple.
    pub planned_by: Option<(usize, usize)>,
    /// Conditions such as `h*w ≤ 2e5`, each with the later variables that a high value lowers.
    pub rivals: Vec<(Expression, Vec<usize>)>,
}

impl Variable {
    pub fn is_free_count(&self) -> bool {
        self.role == Role::Count && !self.is_determined
    }

    /// As a rule spells its value.
    pub fn title(&self) -> String {
        match self.word {
            Some(_) => format!("|{}|", self.name),
            None => self.name.clone(),
        }
    }
}

/// Which part of a `Shape` decides its values.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Role {
    Tests,
    Count,
    Parameter,
    #[default]
    Value,
    /// The first number of a line, with a few possible values.
    Kind,
    RangeStart,
    RangeEnd,
    /// As in `p < i`.
    EarlierPosition,
    LaterPosition,
}

#[derive(Default)]
pub struct Word {
    /// Without those that stand once.
    pub letters: Vec<u8>,
    /// The line of its `has letters`.
    pub line: usize,
    /// Each with the line of its rule.
    pub once: Vec<(u8, usize)>,
    /// They stand once in all the words of this loop, or else in each word.
    pub once_in_loop: Option<usize>,
    /// Only the last word of a line can be empty.
    pub ends_line: bool,
    /// For each byte, whether it is in `letters` or `once`.
    pub is_allowed: Vec<bool>,
}

impl Word {
    /// The place of the first byte that is not one of its letters.
    pub fn foreign_letter(&self, word: &[u8]) -> Option<usize> {
        let is_allowed: &[bool] = &self.is_allowed;
        let mut place = 0;
        while place < word.len() {
            if !is_allowed[word[place] as usize] {
                return Some(place);
            }
            place += 1;
        }
        None
    }
}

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
