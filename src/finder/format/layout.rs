//! The lines of an input, and the lists and blocks that repeat.

use super::expression::Expression;

pub enum Node {
    Line(Line),
    /// A loop, and its lines.
    Block(usize, Vec<Node>),
    Choice(Vec<Branch>),
}

/// One possibility of a `one of:`.
pub struct Branch {
    pub first: Line,
    /// Those that are indented below it.
    pub rest: Vec<Node>,
}

#[derive(Clone)]
pub struct Line {
    /// In the format, from 1.
    pub number: usize,
    /// None for an empty line.
    pub items: Vec<Item>,
}

#[derive(Clone)]
pub enum Item {
    Literal(String),
    Value(usize),
    /// A loop, and its variable.
    List(usize, usize),
}

/// What a variable or a loop stands in.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Loop(usize),
    /// The possibility of a `one of:` whose first line has this number.
    Branch(usize),
}

impl Scope {
    pub fn as_loop(self) -> Option<usize> {
        match self {
            Scope::Loop(id) => Some(id),
            Scope::Branch(_) => None,
        }
    }
}

/// A list or a block.
#[derive(Default)]
pub struct Loop {
    pub line: usize,
    /// The outermost first, and without itself.
    pub scopes: Vec<Scope>,
    pub is_block: bool,
    pub count: Expression,
    /// The variables in its count, each with whether it stands between bars.
    pub counted_by: Vec<(usize, bool)>,
    pub first_position: Expression,
    /// Every earlier variable is read before the loop starts.
    pub first_variable: usize,
    /// Its count, if no line prints that.
    pub unprinted: Option<usize>,
    /// Of a block with an unprinted count: the lines that end it.
    pub next_lines: Vec<Line>,
    /// Variables of earlier loops of the same length, which its rules compare place by place.
    pub parallel: Vec<usize>,
    pub groups: Vec<usize>,
    /// Their required letters are counted in the whole loop.
    pub words_with_required_letters: Vec<usize>,
}

/// How many scopes the two share.
pub fn shared_depth(a: &[Scope], b: &[Scope]) -> usize {
    let mut depth = 0;
    while depth < a.len() && depth < b.len() && a[depth] == b[depth] {
        depth += 1;
    }
    depth
}

pub fn innermost_loop(scopes: &[Scope]) -> Option<usize> {
    scopes.iter().rev().find_map(|scope| scope.as_loop())
}

/// Whether a variable that was read in `scopes` still has that one value in `later`.
pub fn is_visible(scopes: &[Scope], later: &[Scope]) -> bool {
    shared_depth(scopes, later) == scopes.len()
}
