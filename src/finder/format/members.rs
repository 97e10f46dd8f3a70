//! Checks a group's rules while its values come in.

use super::expression::Slots;
use super::group::Group;
use super::key_set::KeySet;

/// A group's values in one item.
#[derive(Clone, Copy)]
pub struct Tuple {
    pub key: u128,
    pub first: i128,
    pub last: i128,
}

/// What a group has held so far.
#[derive(Default)]
pub struct Members {
    keys: KeySet,
    last: Option<i128>,
    /// Those of the current item, which may yet be taken back.
    pub pending: Vec<Tuple>,
    /// Of a graph that must be connected.
    edges: Vec<(i128, i128)>,
}

fn key_in(group: &Group, tuple: Tuple) -> u128 {
    match group.simple {
        Some(_) => group.edge_key(tuple.first, tuple.last),
        None => tuple.key,
    }
}

impl Members {
    /// The line of a rule that does not allow this tuple next.
    pub fn broken_rule(&self, group: &Group, tuple: Tuple) -> Option<usize> {
        if group.sorted.is_some() && self.last_value() > Some(tuple.last) {
            return group.sorted;
        }
        if tuple.first == tuple.last && group.simple.or(group.tree).is_some() {
            return group.simple.or(group.tree);
        }
        let rule = group.unique()?;
        let key = key_in(group, tuple);
        for &other in &self.pending {
            if key_in(group, other) == key {
                return Some(rule);
            }
        }
        self.keys.contains(key).then_some(rule)
    }

    pub fn last_value(&self) -> Option<i128> {
        self.pending.last().map(|tuple| tuple.last).or(self.last)
    }

    pub fn end_item(&mut self, group: &Group) {
        for &tuple in &self.pending {
            if group.unique().is_some() {
                self.keys.insert(key_in(group, tuple));
            }
            if group.connecting().is_some() {
                self.edges.push((tuple.first, tuple.last));
            }
            self.last = Some(tuple.last);
        }
        self.pending.clear();
    }

    /// The line of a rule that the finished group breaks.
    pub fn broken_at_end(&self, group: &Group, count: i128, slots: &Slots) -> Option<usize> {
        let (first, last) = group.vertices.as_ref()?;
        let first = first.evaluate(slots);
        let vertices = last.evaluate(slots).saturating_sub(first).saturating_add(1);
        if group.permutation.is_some() && count != vertices.max(0) {
            return group.permutation;
        }
        let rule = group.connecting()?;
        let edges = self.edges.len() as i128;
        let has_wrong_count = edges + 1 < vertices || group.tree.is_some() && edges + 1 != vertices;
        (has_wrong_count || !self.connects(first, vertices.max(0) as usize)).then_some(rule)
    }

    fn connects(&self, first: i128, vertices: usize) -> bool {
        let mut leaders: Vec<usize> = (0..vertices).collect();
        let mut components = vertices;
        for &(a, b) in &self.edges {
            let a = leader(&mut leaders, (a - first) as usize);
            let b = leader(&mut leaders, (b - first) as usize);
            if a != b {
                leaders[a] = b;
                components -= 1;
            }
        }
        components <= 1
    }
}

fn leader(leaders: &mut [usize], mut vertex: usize) -> usize {
    while leaders[vertex] != vertex {
        leaders[vertex] = leaders[leaders[vertex]];
        vertex = leaders[vertex];
    }
    vertex
}
