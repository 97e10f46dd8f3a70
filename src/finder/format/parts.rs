//! A layout by its names, for those who write code that reads the input.

use super::expression::{Atom, Expression, Operator, Slot};
use super::layout::{Item, Line, Node};
use super::Format;

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    /// An empty line has no fields.
    Line(Vec<Field>),
    Block(Count, Vec<Part>),
    /// Each possibility starts with a line.
    Choice(Vec<Vec<Part>>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Field {
    Literal(String),
    Value(String),
    List(String, Count),
}

/// How many items a list or a block has, so `n - 1` for `p[2..n]`.
#[derive(Clone, Debug, PartialEq)]
pub enum Count {
    Number(i128),
    /// Of a word, its length.
    Name(String),
    /// No line prints it. It is never a part of another count.
    Unprinted,
    /// In the innermost block, from 1.
    Position,
    Sum(Box<Count>, Box<Count>),
    Difference(Box<Count>, Box<Count>),
    Operation(Operator, Box<Count>, Box<Count>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ValueType {
    Word,
    /// No input has a value outside these, in any place of the name.
    Number {
        low: i128,
        high: i128,
    },
}

impl Format {
    /// `None` if the layout has no such name, spelled exactly so.
    pub fn value_type(&self, name: &str) -> Option<ValueType> {
        let mut places = self.variables.iter().filter(|variable| variable.name == name);
        let first = places.next()?;
        if first.word.is_some() {
            return Some(ValueType::Word);
        }
        let mut range = first.bounds.range;
        for other in places {
            range.include(other.bounds.range.low);
            range.include(other.bounds.range.high);
        }
        Some(ValueType::Number { low: range.low, high: range.high })
    }

    pub(super) fn parts(&self, nodes: &[Node]) -> Vec<Part> {
        nodes.iter().map(|node| self.part(node)).collect()
    }

    fn part(&self, node: &Node) -> Part {
        match node {
            Node::Line(line) => self.line_part(line),
            Node::Block(id, body) => Part::Block(self.loop_count(*id), self.parts(body)),
            Node::Choice(branches) => {
                let mut choices: Vec<Vec<Part>> = Vec::new();
                for branch in branches {
                    let mut parts = self.parts(&branch.rest);
                    parts.insert(0, self.line_part(&branch.first));
                    choices.push(parts);
                }
                Part::Choice(choices)
            }
        }
    }

    fn line_part(&self, line: &Line) -> Part {
        let name = |id: usize| self.variables[id].name.clone();
        let field = |item: &Item| match item {
            Item::Literal(literal) => Field::Literal(literal.clone()),
            Item::Value(id) => Field::Value(name(*id)),
            Item::List(each, id) => Field::List(name(*id), self.loop_count(*each)),
        };
        Part::Line(line.items.iter().map(field).collect())
    }

    fn loop_count(&self, id: usize) -> Count {
        match self.loops[id].unprinted {
            Some(_) => Count::Unprinted,
            None => self.count(&self.loops[id].count),
        }
    }

    /// What is subtracted comes last, so that no step of the sum is negative.
    fn count(&self, expression: &Expression) -> Count {
        let mut terms: Vec<(bool, Count)> = Vec::new();
        for term in &expression.terms {
            let mut count = self.atom_count(&term.atom);
            if term.factor.saturating_abs() != 1 {
                let factor = Count::Number(term.factor.saturating_abs());
                count = Count::Operation(Operator::Multiply, factor.into(), count.into());
            }
            terms.push((term.factor < 0, count));
        }
        if expression.constant != 0 {
            terms.push((
                expression.constant < 0,
                Count::Number(expression.constant.saturating_abs()),
            ));
        }
        terms.sort_by_key(|(is_subtracted, _)| *is_subtracted);
        let mut sum = Count::Number(0);
        for (place, (is_subtracted, count)) in terms.into_iter().enumerate() {
            sum = match is_subtracted {
                true => Count::Difference(sum.into(), count.into()),
                false if place == 0 => count,
                false => Count::Sum(sum.into(), count.into()),
            };
        }
        sum
    }

    fn atom_count(&self, atom: &Atom) -> Count {
        match atom {
            Atom::Slot(Slot::Value(id)) => Count::Name(self.variables[*id].name.clone()),
            // A count has no other slots.
            Atom::Slot(_) => Count::Position,
            Atom::Operation(operator, a, b) => {
                Count::Operation(*operator, self.count(a).into(), self.count(b).into())
            }
        }
    }
}
