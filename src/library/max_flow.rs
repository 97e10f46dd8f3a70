//! The maximum flow through a network, and its minimum cut (Dinic's algorithm).
//!
//! ```
//! let mut network = max_flow::Network::new(3);
//! let edge = network.add_edge(0, 1, 5);
//! network.add_edge(1, 2, 3);
//! assert_eq!(network.max_flow(0, 2), 3);
//! assert_eq!(network.flow_on(edge), 3);
//! assert_eq!(network.min_cut(0), [true, true, false]);
//! ```
//!
//! Vertices are 0 to n − 1, with fewer than 2^32 vertices and arcs. The whole flow must fit an
//! `i64`. Each round fills all the shortest paths that have room, so the next round's are longer.
//!
//! O(n²m) time, and O(m√n) for a bipartite matching. O(n + m) memory, and no recursion.

const UNREACHED: u32 = u32::MAX;

/// Each edge is two arcs. The one that points back has room for undoing its flow.
#[derive(Clone, Copy)]
struct Arc {
    to: u32,
    /// The other arc's place among those that leave `to`.
    back: u32,
    room: i64,
}

#[derive(Clone)]
pub struct Network {
    leaving: Vec<Vec<Arc>>,
    /// Each edge's start, and its place among the arcs that leave there.
    edges: Vec<(usize, usize)>,
}

impl Network {
    #[track_caller]
    pub fn new(n: usize) -> Self {
        assert!(n <= u32::MAX as usize, "n = {} is not below 2^32", n);
        Network {
            leaving: vec![Vec::new(); n],
            edges: Vec::new(),
        }
    }

    /// Returns the edge's number, counted from 0.
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize, capacity: i64) -> usize {
        check_vertex(from.max(to), self.leaving.len());
        assert!(capacity >= 0, "the capacity {} is negative", capacity);
        let place = self.leaving[from].len();
        let back = self.leaving[to].len() + usize::from(from == to);
        self.leaving[from].push(Arc {
            to: to as u32,
            back: back as u32,
            room: capacity,
        });
        self.leaving[to].push(Arc {
            to: from as u32,
            back: place as u32,
            room: 0,
        });
        self.edges.push((from, place));
        self.edges.len() - 1
    }

    /// Sends as much more flow as fits, and returns that amount.
    #[track_caller]
    pub fn max_flow(&mut self, source: usize, sink: usize) -> i64 {
        check_vertex(source.max(sink), self.leaving.len());
        assert!(source != sink, "vertex {} is both source and sink", sink);
        let mut flow: i64 = 0;
        loop {
            let levels = self.levels(source, Some(sink));
            if levels[sink] == UNREACHED {
                return flow;
            }
            let added = self.fill_shortest_paths(source, sink, levels);
            if flow.checked_add(added).is_none() {
                panic!("the flow {} + {} does not fit an i64", flow, added);
            }
            flow += added;
        }
    }

    #[track_caller]
    pub fn flow_on(&self, edge: usize) -> i64 {
        let count = self.edges.len();
        assert!(edge < count, "edge {} is not in 0..{}", edge, count);
        let (from, place) = self.edges[edge];
        let arc = self.leaving[from][place];
        self.leaving[arc.to as usize][arc.back as usize].room
    }

    /// After `max_flow`: for each vertex, whether it is on the source's side of a minimum cut.
    #[track_caller]
    pub fn min_cut(&self, source: usize) -> Vec<bool> {
        check_vertex(source, self.leaving.len());
        self.levels(source, None)
            .iter()
            .map(|&level| level != UNREACHED)
            .collect()
    }

    /// Distances from the source along arcs that have room. The search ends at `goal`.
    fn levels(&self, source: usize, goal: Option<usize>) -> Vec<u32> {
        let mut levels = vec![UNREACHED; self.leaving.len()];
        levels[source] = 0;
        let mut queue = std::collections::VecDeque::from([source]);
        while let Some(vertex) = queue.pop_front() {
            for arc in &self.leaving[vertex] {
                let to = arc.to as usize;
                if arc.room > 0 && levels[to] == UNREACHED {
                    levels[to] = levels[vertex] + 1;
                    if Some(to) == goal {
                        return levels;
                    }
                    queue.push_back(to);
                }
            }
        }
        levels
    }

    /// Searches back from the sink, since from there every lower level leads to the source.
    fn fill_shortest_paths(&mut self, source: usize, sink: usize, mut levels: Vec<u32>) -> i64 {
        // Each vertex's first arc that may still be of use.
        let mut current = vec![0; self.leaving.len()];
        // Each vertex, with the flow that it may still draw and the flow that it has drawn.
        let mut path = vec![(sink, i64::MAX, 0)];
        loop {
            let (vertex, wanted, drawn) = path[path.len() - 1];
            if vertex != source && wanted > 0 {
                let room_from = |arc: &Arc| self.leaving[arc.to as usize][arc.back as usize].room;
                let is_useful =
                    |arc: &Arc| levels[arc.to as usize] == levels[vertex] - 1 && room_from(arc) > 0;
                if let Some(skipped) = self.leaving[vertex][current[vertex]..]
                    .iter()
                    .position(is_useful)
                {
                    current[vertex] += skipped;
                    let arc = &self.leaving[vertex][current[vertex]];
                    path.push((arc.to as usize, wanted.min(room_from(arc)), 0));
                    continue;
                }
                levels[vertex] = UNREACHED;
            }
            let flow = if vertex == source { wanted } else { drawn };
            path.pop();
            let Some((later, wanted, drawn)) = path.last_mut() else {
                return flow;
            };
            *wanted -= flow;
            *drawn += flow;
            let arc = &mut self.leaving[*later][current[*later]];
            arc.room += flow;
            let back = arc.back as usize;
            self.leaving[vertex][back].room -= flow;
        }
    }
}

#[track_caller]
fn check_vertex(vertex: usize, n: usize) {
    assert!(vertex < n, "vertex {} is not in 0..{}", vertex, n);
}
