//! A name in the layout: what the format states about it, and what follows from that.

use super::expression::Expression;
use super::interval::Interval;
use super::layout::Scope;
use super::rules::{Condition, WrittenBound};
use super::value_set::ValueSet;
use super::word::Word;

/// One place where a name stands in the layout. A word's value is its length.
/// `parse/` fills it, except for `bounds` and `usage`, which `solve/` works out.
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
    /// The only values that it may have, and the line that says so.
    pub value_set: Option<(ValueSet, usize)>,
    /// The user's conditions in which it is the last to be read. Messages name these.
    pub stated: Vec<Condition>,
    /// What a chain implies only for inputs that have its middle. It bounds a side that nothing else does.
    pub fallback: Vec<Condition>,
    pub written_bounds: Vec<WrittenBound>,
    /// The groups that it completes, each with the variables of its tuple.
    pub tuples: Vec<(usize, Vec<usize>)>,
    pub addends: Vec<usize>,
    pub extremes: Vec<usize>,
    /// A later loop compares with its values place by place.
    pub is_kept: bool,
    /// A divisor, and the remainder that it must leave.
    pub congruence: Option<(Expression, Expression)>,

    pub bounds: Bounds,
    pub usage: Usage,
}

impl Variable {
    pub fn is_free_count(&self) -> bool {
        self.usage.role == Role::Count && !self.bounds.is_determined
    }

    /// The lists and blocks around it, the outermost first.
    pub fn loops(&self) -> Vec<usize> {
        self.scopes.iter().filter_map(|scope| scope.as_loop()).collect()
    }

    pub fn value_set(&self) -> Option<&ValueSet> {
        self.value_set.as_ref().map(|(set, _)| set)
    }

    /// How many values it may have.
    pub fn choices(&self) -> i128 {
        match self.value_set() {
            Some(ValueSet::Listed(listed)) => listed.len() as i128,
            _ => self.bounds.range.len(),
        }
    }

    pub fn nearest_value(&self, value: i128, range: Interval) -> i128 {
        self.value_set().map_or(range.nearest(value), |set| set.nearest(value, range))
    }

    /// Empty unless it is a word with an `is one of`.
    pub fn listed_words(&self) -> &[Vec<u8>] {
        self.word.as_ref().map_or(&[], |word| &word.listed)
    }

    /// As a rule spells its value.
    pub fn title(&self) -> String {
        match self.word {
            Some(_) => format!("|{}|", self.name),
            None => self.name.clone(),
        }
    }
}

/// With its `range`, its conditions say all that the stated ones do, and what later variables need.
#[derive(Default)]
pub struct Bounds {
    /// No input has a value outside it.
    pub range: Interval,
    /// As `range`, but out to a written bound that another hides, so that a summary can name it.
    pub widest: Interval,
    pub lower: Vec<Condition>,
    pub upper: Vec<Condition>,
    /// The conditions that are not bounds.
    pub others: Vec<Condition>,
    /// Earlier values leave it no choice, as in `|s| = n`.
    pub is_determined: bool,
}

/// How the writer, the reader and the shrinker treat a variable.
#[derive(Default)]
pub struct Usage {
    pub role: Role,
    /// The group that chooses its values, and its place in the tuple.
    pub chosen_by: Option<(usize, usize)>,
    /// The later variables beside it that have a plan, and that it bounds as in `a < b`.
    pub bounded_groups: Vec<usize>,
    /// Conditions such as `h*w ≤ 2e5`, each with the later variables that a high value lowers.
    pub rivals: Vec<(Expression, Vec<usize>)>,
    /// It is a number with no rule but its bounds, and no later loop or total needs it.
    pub has_only_bounds: bool,
    /// Also, those bounds are the same all through its list.
    pub is_plain: bool,
}

/// What it is to the input. That decides which shapes it can have.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Role {
    Tests,
    Count,
    Parameter,
    #[default]
    Value,
    /// The first number of a line, with a few possible values.
    QueryType,
    RangeStart,
    RangeEnd,
    /// As in `p < i`.
    EarlierPosition,
    LaterPosition,
}
