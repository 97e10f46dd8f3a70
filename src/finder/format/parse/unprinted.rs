//! The counts that no line prints, and the lines that end their blocks.

use crate::format::faults::Faults;
use crate::format::layout::{Line, Node};
use crate::format::Format;

/// A count that seemed to be on no line may stand on a later one.
pub fn refuse_late_counts(format: &Format, faults: &mut Faults) {
    for count in format.variables.iter().filter(|variable| variable.is_unprinted) {
        for later in &format.variables {
            if later.name == count.name && !later.is_unprinted {
                let place = format.quote(&[later.line]);
                let cause =
                    format!("the count `{}` is used before it is read, in {place}", count.name);
                faults.add(count.line, cause);
            }
        }
    }
}

/// The lines that can come first in these nodes, or else those that follow them.
fn first_lines(nodes: &[Node], following: &[Line]) -> Vec<Line> {
    match nodes {
        [] => following.to_vec(),
        [Node::Line(line), ..] => vec![line.clone()],
        [Node::Choice(branches), ..] => branches.iter().map(|it| it.first.clone()).collect(),
        [Node::Block(_, body), ..] => first_lines(body, &[]),
    }
}

pub fn note_next_lines(format: &mut Format, nodes: &[Node], following: &[Line]) {
    for (place, node) in nodes.iter().enumerate() {
        let mut next_lines = first_lines(&nodes[place + 1..], following);
        match node {
            Node::Line(_) => {}
            Node::Block(id, body) => {
                if format.loops[*id].unprinted.is_some() {
                    format.loops[*id].next_lines = next_lines.clone();
                }
                next_lines.append(&mut first_lines(body, &[]));
                note_next_lines(format, body, &next_lines);
            }
            Node::Choice(branches) => {
                for branch in branches {
                    note_next_lines(format, &branch.rest, &next_lines);
                }
            }
        }
    }
}
