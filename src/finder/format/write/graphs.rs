//! Builds the edges of a graph.

use super::random::Random;
use crate::format::group::Group;
use crate::format::interval::Interval;
use crate::format::key_set::KeySet;
use crate::format::Shape;

/// A short edge joins vertices whose numbers differ by at most this, and more in a dense graph.
const SHORT_EDGE: i128 = 3;

pub struct Graph<'a> {
    rules: &'a Group,
    vertices: Interval,
    count: i128,
    random: &'a mut Random,
    /// Two to an edge.
    ends: Vec<i128>,
    /// Only if no edge may repeat.
    taken: KeySet,
}

impl<'a> Graph<'a> {
    /// `None` if there is no room for any edge, or too few edges to connect the vertices.
    pub fn new(
        rules: &'a Group,
        vertices: Interval,
        count: i128,
        random: &'a mut Random,
    ) -> Option<Graph<'a>> {
        let is_too_sparse = rules.connecting().is_some() && vertices.len() > count + 1;
        let has_room = vertices.len() > i128::from(rules.has_no_loops) && vertices.len() <= 1 << 65;
        let graph =
            Graph { rules, vertices, count, random, ends: Vec::new(), taken: KeySet::default() };
        (has_room && !is_too_sparse).then_some(graph)
    }

    /// The ends of each edge in turn. The edges of a shape's tree come first, and in order.
    pub fn edges(mut self, shape: Shape) -> Vec<i128> {
        let (first, vertices) = (self.vertices.low, self.vertices.len().min(self.count + 1));
        let is_random = shape.parent_of(1, 2).is_none();
        if shape == Shape::ShortEdges {
            self.add_short_edges();
        } else if is_random && self.rules.connecting().is_some() {
            self.add_random_tree();
        }
        for vertex in 1..vertices {
            match (shape.parent_of(vertex, vertices), shape) {
                (None, _) => break,
                (Some(parent), Shape::ReversedPath | Shape::ReversedStar) => {
                    self.add(first + vertex, first + parent)
                }
                (Some(parent), _) => self.add(first + parent, first + vertex),
            }
        }
        self.add_random_edges();
        if is_random {
            self.random.shuffle(&mut self.ends, 2);
        }
        self.ends
    }

    fn is_full(&self) -> bool {
        self.ends.len() as i128 >= 2 * self.count
    }

    /// Does nothing if the rules do not allow this edge.
    fn add(&mut self, a: i128, b: i128) {
        let (a, b) = self.rules.directed(a, b);
        if a == b && self.rules.has_no_loops {
            return;
        }
        if self.rules.unique().is_none() || self.taken.insert(self.rules.edge_key(a, b)) {
            self.ends.push(a);
            self.ends.push(b);
        }
    }

    /// So many of the first vertices.
    fn shuffled_names(&mut self, count: i128) -> Vec<i128> {
        let mut names = Vec::from_iter(self.vertices.low..self.vertices.low + count);
        self.random.shuffle(&mut names, 1);
        names
    }

    fn add_random_tree(&mut self) {
        let names = self.shuffled_names(self.vertices.len());
        for child in 1..names.len() {
            let parent = self.random.below(child);
            if self.random.one_in(2) {
                self.add(names[parent], names[child]);
            } else {
                self.add(names[child], names[parent]);
            }
        }
    }

    /// The vertices are connected only if a rule asks for that, so there may be dead ends.
    fn add_short_edges(&mut self) {
        let (first, vertices) = (self.vertices.low, self.vertices.len());
        let reach = SHORT_EDGE + 2 * self.count / vertices;
        let add_before = |graph: &mut Self, vertex: i128| {
            let earlier = Interval { low: (vertex - reach).max(0), high: vertex - 1 };
            let other = graph.random.within(earlier);
            graph.add(first + other, first + vertex);
        };
        if self.rules.connecting().is_some() {
            (1..vertices).for_each(|vertex| add_before(self, vertex));
        }
        for _ in 0..2 * self.count {
            if vertices > 1 && !self.is_full() {
                let vertex =
                    self.random.within(Interval { low: 1, high: vertices.min(self.count + 1) - 1 });
                add_before(self, vertex);
            }
        }
    }

    fn add_random_edges(&mut self) {
        let pairs = self.vertices.len().saturating_mul(self.vertices.len());
        if self.rules.unique().is_none() || pairs > 8 * self.count {
            while !self.is_full() {
                let (a, b) = (self.random.within(self.vertices), self.random.within(self.vertices));
                self.add(a, b);
            }
            return;
        }
        // In a dense graph most draws would repeat an edge, so every pair gets one turn.
        let mut turns: Vec<i128> = Vec::new();
        for pair in 0..pairs {
            turns.push(pair);
        }
        self.random.shuffle(&mut turns, 1);
        for pair in turns {
            if !self.is_full() {
                let (first, len) = (self.vertices.low, self.vertices.len());
                self.add(first + pair / len, first + pair % len);
            }
        }
    }
}
