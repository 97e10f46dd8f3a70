//! The cheapest flow through a network whose edges have a cost for each unit.
//!
//! ```
//! let mut network = min_cost_flow::CostNetwork::new(3);
//! let cheap = network.add_edge(0, 1, 2, -1);
//! network.add_edge(0, 1, 5, 4);
//! network.add_edge(1, 2, 3, 10);
//! assert_eq!(network.clone().min_cost_flow(0, 2, 1), (1, 9));
//! assert_eq!(network.min_cost_max_flow(0, 2), (3, 32));
//! assert_eq!(network.flow_on(cheap), 2);
//! ```
//!
//! Vertices are 0 to n − 1, with fewer than 2^32 vertices and arcs. A cost may be negative, but no
//! cycle with room may have a negative total. n times the largest absolute cost must be at most
//! 2^60, and the whole cost must fit an `i64`.
//!
//! Flow is sent along one cheapest path after another. Each vertex has a potential. Adding that of
//! an arc's start to its cost, and subtracting that of its end, leaves no cost negative and keeps
//! the cheapest paths, so Dijkstra's algorithm finds them.
//!
//! O(n + m log m) a path, and each path carries at least one unit. With negative costs, or flow
//! from an earlier call, a call first takes O(nm). O(n + m) memory, and no recursion.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

/// Each edge is two arcs. The one that points back has room for undoing its flow and its cost.
#[derive(Clone, Copy)]
struct Arc {
    to: u32,
    /// The other arc's place among those that leave `to`.
    back: u32,
    room: i64,
    cost: i64,
}

#[derive(Clone)]
pub struct CostNetwork {
    leaving: Vec<Vec<Arc>>,
    /// Each edge's start, and its place among the arcs that leave there.
    edges: Vec<(usize, usize)>,
}

impl CostNetwork {
    #[track_caller]
    pub fn new(n: usize) -> Self {
        assert!(n <= u32::MAX as usize, "n = {} is not below 2^32", n);
        CostNetwork {
            leaving: vec![Vec::new(); n],
            edges: Vec::new(),
        }
    }

    /// Returns the edge's number, counted from 0.
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize, capacity: i64, cost: i64) -> usize {
        let n = self.leaving.len();
        check_vertex(from.max(to), n);
        assert!(capacity >= 0, "the capacity {} is negative", capacity);
        if cost.unsigned_abs().saturating_mul(n as u64) > 1 << 60 {
            panic!("the cost {} times n = {} is beyond ±2^60", cost, n);
        }
        let place = self.leaving[from].len();
        let back = self.leaving[to].len() + usize::from(from == to);
        self.leaving[from].push(Arc {
            to: to as u32,
            back: back as u32,
            room: capacity,
            cost,
        });
        self.leaving[to].push(Arc {
            to: from as u32,
            back: place as u32,
            room: 0,
            cost: -cost,
        });
        self.edges.push((from, place));
        self.edges.len() - 1
    }

    /// `min_cost_flow` with the limit `i64::MAX`.
    #[track_caller]
    pub fn min_cost_max_flow(&mut self, source: usize, sink: usize) -> (i64, i64) {
        self.min_cost_flow(source, sink, i64::MAX)
    }

    /// Sends as much more flow as fits, up to `limit`. Returns that amount and its least cost.
    #[track_caller]
    pub fn min_cost_flow(&mut self, source: usize, sink: usize, limit: i64) -> (i64, i64) {
        check_vertex(source.max(sink), self.leaving.len());
        assert!(source != sink, "vertex {} is both source and sink", sink);
        assert!(limit >= 0, "the limit {} is negative", limit);
        let mut potentials = self.first_potentials();
        let (mut flow, mut cost): (i64, i128) = (0, 0);
        while flow < limit {
            let Some(path) = self.cheapest_path(source, sink, &mut potentials) else {
                break;
            };
            let rooms = path
                .iter()
                .map(|&(from, place)| self.leaving[from][place].room);
            let amount = rooms.fold(limit - flow, i64::min);
            for (from, place) in path {
                let arc = self.leaving[from][place];
                self.leaving[from][place].room -= amount;
                self.leaving[arc.to as usize][arc.back as usize].room += amount;
                cost += i128::from(amount) * i128::from(arc.cost);
            }
            flow += amount;
        }
        if cost != i128::from(cost as i64) {
            panic!("the cost {} does not fit an i64", cost);
        }
        (flow, cost as i64)
    }

    #[track_caller]
    pub fn flow_on(&self, edge: usize) -> i64 {
        let count = self.edges.len();
        assert!(edge < count, "edge {} is not in 0..{}", edge, count);
        let (from, place) = self.edges[edge];
        let arc = self.leaving[from][place];
        self.leaving[arc.to as usize][arc.back as usize].room
    }

    /// The cost of the cheapest path to each vertex from anywhere, by Bellman-Ford.
    #[track_caller]
    fn first_potentials(&self) -> Vec<i64> {
        let n = self.leaving.len();
        let mut potentials = vec![0; n];
        let mut arcs_in_path = vec![0; n];
        let mut queue: VecDeque<usize> = (0..n).collect();
        let mut is_queued = vec![true; n];
        while let Some(from) = queue.pop_front() {
            is_queued[from] = false;
            for arc in &self.leaving[from] {
                let to = arc.to as usize;
                if arc.room == 0 || potentials[from] + arc.cost >= potentials[to] {
                    continue;
                }
                potentials[to] = potentials[from] + arc.cost;
                arcs_in_path[to] = arcs_in_path[from] + 1;
                // A path of n arcs repeats a vertex, which pays only on a negative cycle.
                if arcs_in_path[to] >= n {
                    panic!("a cycle of negative cost leads to vertex {}", to);
                }
                if !is_queued[to] {
                    is_queued[to] = true;
                    queue.push_back(to);
                }
            }
        }
        potentials
    }

    /// Each arc of the path, as its start and its place there. The potentials are changed so
    /// that the path's arcs cost 0, and so their opposite arcs are not negative either.
    fn cheapest_path(
        &self,
        source: usize,
        sink: usize,
        potentials: &mut [i64],
    ) -> Option<Vec<(usize, usize)>> {
        let n = self.leaving.len();
        let mut distances = vec![i64::MAX; n];
        distances[source] = 0;
        // For each vertex, the place of the arc that leads back along its path.
        let mut back: Vec<u32> = vec![0; n];
        let mut queue: BinaryHeap<Reverse<(i64, usize)>> = BinaryHeap::new();
        // Many arcs cost 0. What they reach is as near as any vertex, and needs no heap.
        let mut nearest: Vec<(i64, usize)> = vec![(0, source)];
        loop {
            let (distance, from) = nearest.pop().or_else(|| Some(queue.pop()?.0))?;
            if distance >= distances[sink] {
                break;
            }
            // A cheaper path was found after this entry was queued, and has been followed.
            if distance > distances[from] {
                continue;
            }
            let cost_so_far = distance + potentials[from];
            for arc in &self.leaving[from] {
                let to = arc.to as usize;
                let onward = cost_so_far + arc.cost - potentials[to];
                if onward < distances[to] && arc.room > 0 {
                    distances[to] = onward;
                    back[to] = arc.back;
                    if onward == distance {
                        nearest.push((onward, to));
                    } else {
                        queue.push(Reverse((onward, to)));
                    }
                }
            }
        }
        // Beyond the sink's distance the search has not finished.
        for (potential, &distance) in potentials.iter_mut().zip(&distances) {
            *potential += distance.min(distances[sink]);
        }
        let mut path = Vec::new();
        let mut vertex = sink;
        while vertex != source {
            let arc = self.leaving[vertex][back[vertex] as usize];
            vertex = arc.to as usize;
            path.push((vertex, arc.back as usize));
        }
        Some(path)
    }
}

#[track_caller]
fn check_vertex(vertex: usize, n: usize) {
    assert!(vertex < n, "vertex {} is not in 0..{}", vertex, n);
}
