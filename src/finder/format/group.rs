//! The rules about a whole list or block: distinct, sorted, and the kinds of graph.

use super::expression::Expression;
use super::key_set::pair_key;

/// The values, or the tuples of values, in one list or block. Each property holds its rule's line.
#[derive(Default)]
pub struct Group {
    /// Of its first tuple in the layout.
    pub variables: Vec<usize>,
    pub in_loop: usize,
    pub distinct: Option<usize>,
    pub sorted: Option<usize>,
    pub permutation: Option<usize>,
    pub tree: Option<usize>,
    pub simple: Option<usize>,
    pub connected: Option<usize>,
    /// The first and the last vertex of a graph, or value of a permutation.
    pub vertices: Option<(Expression, Expression)>,
    /// Of a pair: the place in it of the one that is never the higher.
    pub lower_end: Option<usize>,
    /// Of a pair: the two are never equal.
    pub has_no_loops: bool,
}

impl Group {
    /// The line of a rule that makes it a graph.
    pub fn graph(&self) -> Option<usize> {
        self.tree.or(self.simple).or(self.connected)
    }

    /// The line of a rule that lets no tuple repeat.
    pub fn unique(&self) -> Option<usize> {
        self.simple.or(self.distinct)
    }

    /// The line of a rule that connects all the vertices.
    pub fn connecting(&self) -> Option<usize> {
        self.tree.or(self.connected)
    }

    /// The ends of an edge, swapped if a rule asks for the other order.
    pub fn directed(&self, a: i128, b: i128) -> (i128, i128) {
        match self.lower_end {
            Some(0) => (a.min(b), a.max(b)),
            Some(_) => (a.max(b), a.min(b)),
            None => (a, b),
        }
    }

    /// In a simple graph it is the same in both directions.
    pub fn edge_key(&self, a: i128, b: i128) -> u128 {
        match self.simple {
            Some(_) => pair_key(a.min(b), a.max(b)),
            None => pair_key(a, b),
        }
    }

    /// A pair of vertices is a group without any, for the sake of its shapes.
    pub fn has_rules(&self) -> bool {
        self.graph().or(self.distinct).or(self.sorted).is_some()
    }

    /// Whether its pairs are edges, or else two of the things that an earlier number counts.
    pub fn has_vertices(&self) -> bool {
        let is_counted = matches!(&self.vertices, Some((_, last)) if last.as_linear().is_some());
        self.variables.len() == 2 && (is_counted || self.graph().is_some())
    }
}
