//! Shortest paths in a directed graph: Dijkstra, Bellman-Ford and Floyd-Warshall.
//!
//! ```
//! let edges = [(0, 1, 5), (1, 2, 1), (0, 2, 9)];
//! let paths = shortest_paths::dijkstra(4, &edges, 0);
//! assert_eq!(paths.distance, [Some(0), Some(5), Some(6), None]);
//! assert_eq!(paths.path_to(2), Some(vec![0, 1, 2]));
//! ```
//!
//! Vertices are 0 to n − 1. Give an undirected edge in both directions. Sums of weights must
//! fit an `i64`, and they do if n times the largest absolute weight is at most 2^62.
//! Each function gives its complexity.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

/// From, to, and the weight.
pub type Edge = (usize, usize, i64);

/// The shortest paths from one vertex.
pub struct Paths {
    /// Nothing for a vertex that cannot be reached.
    pub distance: Vec<Option<i64>>,
    previous: Vec<Option<usize>>,
}

impl Paths {
    #[track_caller]
    fn new(n: usize, start: usize) -> Self {
        check_vertex(start, n);
        let mut distance = vec![None; n];
        distance[start] = Some(0);
        Paths {
            distance,
            previous: vec![None; n],
        }
    }

    /// Its vertices, with both ends.
    #[track_caller]
    pub fn path_to(&self, end: usize) -> Option<Vec<usize>> {
        check_vertex(end, self.distance.len());
        self.distance[end]?;
        let mut path: Vec<usize> =
            std::iter::successors(Some(end), |&at| self.previous[at]).collect();
        path.reverse();
        Some(path)
    }

    /// Takes this edge if it shortens the path to its end, and then returns the new distance.
    #[track_caller]
    fn relax(&mut self, (from, to, weight): Edge) -> Option<i64> {
        let distance = add(self.distance[from]?, weight);
        if self.distance[to].is_some_and(|known| known <= distance) {
            return None;
        }
        self.distance[to] = Some(distance);
        self.previous[to] = Some(from);
        Some(distance)
    }
}

#[track_caller]
fn edges_by_start(n: usize, edges: &[Edge]) -> Vec<Vec<Edge>> {
    let mut leaving = vec![Vec::new(); n];
    for &edge in edges {
        check_vertex(edge.0.max(edge.1), n);
        leaving[edge.0].push(edge);
    }
    leaving
}

/// No weight may be negative: then the nearest vertex in the queue is final. O(n + m log m).
#[track_caller]
pub fn dijkstra(n: usize, edges: &[Edge], start: usize) -> Paths {
    if let Some(edge) = edges.iter().find(|edge| edge.2 < 0) {
        panic!("the edge {:?} has a negative weight", edge);
    }
    let leaving = edges_by_start(n, edges);
    let mut paths = Paths::new(n, start);
    let mut queue = BinaryHeap::from([(Reverse(0), start)]);
    while let Some((Reverse(distance), vertex)) = queue.pop() {
        if paths.distance[vertex] != Some(distance) {
            continue;
        }
        for &edge in &leaving[vertex] {
            if let Some(shorter) = paths.relax(edge) {
                queue.push((Reverse(shorter), edge.1));
            }
        }
    }
    paths
}

/// Nothing if a negative cycle can be reached from `start`. O(nm).
#[track_caller]
pub fn bellman_ford(n: usize, edges: &[Edge], start: usize) -> Option<Paths> {
    let leaving = edges_by_start(n, edges);
    let mut paths = Paths::new(n, start);
    let mut edges_in_path = vec![0; n];
    // Only the vertices whose distance has changed need another look.
    let mut queue = VecDeque::from([start]);
    let mut is_queued = vec![false; n];
    while let Some(vertex) = queue.pop_front() {
        is_queued[vertex] = false;
        for &(from, to, weight) in &leaving[vertex] {
            if paths.relax((from, to, weight)).is_none() {
                continue;
            }
            edges_in_path[to] = edges_in_path[from] + 1;
            // A path of n edges repeats a vertex, which pays only on a negative cycle.
            if edges_in_path[to] >= n {
                return None;
            }
            if !is_queued[to] {
                is_queued[to] = true;
                queue.push_back(to);
            }
        }
    }
    Some(paths)
}

/// `distance[from][to]` for all pairs. Nothing if there is a negative cycle. O(n³ + m).
#[track_caller]
pub fn floyd_warshall(n: usize, edges: &[Edge]) -> Option<Vec<Vec<Option<i64>>>> {
    const NO_PATH: i64 = i64::MAX;
    let mut distance = vec![vec![NO_PATH; n]; n];
    for (from, to, weight) in (0..n)
        .map(|vertex| (vertex, vertex, 0))
        .chain(edges.iter().copied())
    {
        check_vertex(from.max(to), n);
        distance[from][to] = distance[from][to].min(weight);
    }
    for middle in 0..n {
        if distance[middle][middle] < 0 {
            return None;
        }
        let from_middle = distance[middle].clone();
        for row in distance.iter_mut().filter(|row| row[middle] != NO_PATH) {
            let to_middle = row[middle];
            for (known, &onward) in row.iter_mut().zip(&from_middle) {
                if onward != NO_PATH {
                    *known = add(to_middle, onward).min(*known);
                }
            }
        }
    }
    let optional = |row: Vec<i64>| {
        row.into_iter()
            .map(|it| (it != NO_PATH).then_some(it))
            .collect()
    };
    Some(distance.into_iter().map(optional).collect())
}

#[track_caller]
fn add(a: i64, b: i64) -> i64 {
    match a.checked_add(b) {
        Some(sum) => sum,
        None => panic!("the distance {} + {} does not fit an i64", a, b),
    }
}

#[track_caller]
fn check_vertex(vertex: usize, n: usize) {
    assert!(vertex < n, "vertex {} is not in 0..{}", vertex, n);
}
