//! Deletes vertices of a graph. Each merges into the nearest that stays, so a tree stays a tree.

use super::deletion::Deletion;
use crate::format::group::Group;
use crate::format::key_set::KeySet;
use crate::format::layout::Scope;

/// The places of its marks.
struct Edge {
    item: usize,
    ends: [usize; 2],
}

impl<'a> Deletion<'a> {
    /// The graph in this loop and its first vertex, if the count is that of its vertices.
    pub(super) fn graph_in(&self, id: usize) -> Option<(&'a Group, i128)> {
        let format = self.outline.format;
        let is_in_each_item =
            |&end: &usize| format.variables[end].scopes.last() == Some(&Scope::Loop(id));
        for &group in &format.loops[id].groups {
            let group = &format.groups[group];
            let Some((first, last)) = &group.vertices else { continue };
            let is_counted = group.has_vertices() && last.offset_from(self.count).is_some();
            let has_edges = group.has_rules() || group.has_no_loops;
            if is_counted && has_edges && group.variables.iter().all(is_in_each_item) {
                return Some((group, first.as_constant()?));
            }
        }
        None
    }

    fn edges(&self, enter: usize, id: u32, group: &Group) -> Vec<Edge> {
        let mut edges: Vec<Edge> = Vec::new();
        for item in self.outline.items(enter, id) {
            let mut ends = [item; 2];
            for (end, &variable) in ends.iter_mut().zip(&group.variables) {
                while self.outline.variable(*end) != Some(variable) {
                    *end += 1;
                }
            }
            edges.push(Edge { item, ends });
        }
        edges
    }

    /// The loop of the edges is entered at this place.
    pub(super) fn contract(&mut self, enter: usize, id: u32, group: &Group, first: i128) {
        let (outline, len) = (self.outline, self.len);
        let vertex = |place: usize| ((outline.value(place) - first) as usize).min(len - 1);
        let edges = self.edges(enter, id, group);
        let mut neighbours: Vec<Vec<usize>> = vec![Vec::new(); len];
        for &Edge { ends: [u, v], .. } in &edges {
            neighbours[vertex(u)].push(vertex(v));
            neighbours[vertex(v)].push(vertex(u));
        }
        let merged = nearest_kept(&neighbours, self.kept);

        let mut taken = KeySet::default();
        let mut kept_edges: i128 = 0;
        for Edge { item, ends: [u, v] } in edges {
            self.edit.is_deleted[item] = true;
            let (Some(a), Some(b)) = (merged[vertex(u)], merged[vertex(v)]) else { continue };
            let (a, b) = group.directed(first + a as i128, first + b as i128);
            let is_new_loop = a == b && vertex(u) != vertex(v);
            if !is_new_loop && (group.unique().is_none() || taken.insert(group.edge_key(a, b))) {
                self.edit.is_deleted[item] = false;
                (self.edit.values[u], self.edit.values[v]) = (a, b);
                kept_edges += 1;
            }
        }
        self.set_count(enter, id, kept_edges);
    }

    /// If another number counts this loop's items.
    fn set_count(&mut self, enter: usize, id: u32, items: i128) {
        let count = &self.outline.format.loops[id as usize].count;
        let Some((variable, 1)) = count.as_linear().filter(|it| it.0 != self.count) else { return };
        if let Some(place) = (0..enter).rfind(|&it| self.outline.variable(it) == Some(variable)) {
            self.edit.values[place] = items - count.constant;
        }
    }
}

/// For each vertex, the place in `kept` of the nearest one there.
fn nearest_kept(neighbours: &[Vec<usize>], kept: &[usize]) -> Vec<Option<usize>> {
    let mut nearest: Vec<Option<usize>> = vec![None; neighbours.len()];
    for (place, &vertex) in kept.iter().enumerate() {
        nearest[vertex] = Some(place);
    }
    let mut queue = kept.to_vec();
    let mut next = 0;
    while let Some(&vertex) = queue.get(next) {
        for &neighbour in &neighbours[vertex] {
            if nearest[neighbour].is_none() {
                nearest[neighbour] = nearest[vertex];
                queue.push(neighbour);
            }
        }
        next += 1;
    }
    nearest
}
