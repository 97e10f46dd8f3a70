//! Shortest paths in a directed graph: Dijkstra, Bellman-Ford and Floyd-Warshall.
//!
//! ```
//! use shortest_paths::{dijkstra, floyd_warshall_paths, Graph};
//! let edges = [(0, 1, 5), (1, 2, 1), (0, 2, 9)];
//! let paths = dijkstra(4, &edges, 0);
//! assert_eq!(paths.distance, [Some(0), Some(5), Some(6), None]);
//! assert_eq!(paths.path_to(2), Some(vec![0, 1, 2]));
//!
//! // To search more than once, or from the nearest of several starts, build a `Graph`.
//! let graph = Graph::new(4, &edges);
//! assert_eq!(graph.dijkstra(&[1]).distance[0], None);
//! assert_eq!(graph.dijkstra(&[0, 1]).path_to(2), Some(vec![1, 2]));
//!
//! let paths_from = floyd_warshall_paths(4, &edges).unwrap();
//! assert_eq!(paths_from[0].path_to(2), Some(vec![0, 1, 2]));
//! ```
//!
//! Vertices are 0 to n − 1. Give an undirected edge in both directions. Sums of weights must
//! fit an `i64`, and they do if n times the largest absolute weight is at most 2^62.
//! Each function gives its complexity.

/// From, to, and the weight.
pub type Edge = (usize, usize, i64);

/// The shortest paths from one vertex, or from the nearest of several.
pub struct Paths {
    /// Nothing for a vertex that cannot be reached.
    pub distance: Vec<Option<i64>>,
    /// The vertex before each one on its path. The first vertex of a path has itself.
    previous: Vec<usize>,
}

impl Paths {
    #[track_caller]
    fn new(n: usize, starts: &[usize]) -> Self {
        let mut distance = vec![None; n];
        for &start in starts {
            check_vertex(start, n);
            distance[start] = Some(0);
        }
        let previous = (0..n).collect();
        Paths { distance, previous }
    }

    /// The vertices that have a distance. Before a search, these are its starts without repeats.
    fn reached(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.distance.len()).filter(move |&vertex| self.distance[vertex].is_some())
    }

    /// Its vertices, with both ends.
    #[track_caller]
    pub fn path_to(&self, end: usize) -> Option<Vec<usize>> {
        check_vertex(end, self.distance.len());
        self.distance[end]?;
        let before = |&at: &usize| Some(self.previous[at]).filter(|&previous| previous != at);
        let mut path: Vec<usize> = std::iter::successors(Some(end), before).collect();
        path.reverse();
        Some(path)
    }

    /// Reaches `to` by way of `from` if this distance is shorter, and returns whether it is.
    fn relax(&mut self, from: usize, to: usize, distance: i64) -> bool {
        if self.distance[to].is_some_and(|known| known <= distance) {
            return false;
        }
        self.distance[to] = Some(distance);
        self.previous[to] = from;
        true
    }
}

#[derive(Clone)]
pub struct Graph {
    /// The end and the weight of each edge that leaves a vertex.
    leaving: Vec<Vec<(usize, i64)>>,
    negative_edge: Option<Edge>,
}

impl Graph {
    /// O(n + m).
    #[track_caller]
    pub fn new(n: usize, edges: &[Edge]) -> Self {
        let mut leaving = vec![Vec::new(); n];
        for &(from, to, weight) in edges {
            check_vertex(from.max(to), n);
            leaving[from].push((to, weight));
        }
        Graph {
            leaving,
            negative_edge: edges.iter().copied().find(|edge| edge.2 < 0),
        }
    }

    /// No weight may be negative: then the nearest vertex in the queue is final. O(n + m log m).
    #[track_caller]
    pub fn dijkstra(&self, starts: &[usize]) -> Paths {
        if let Some(edge) = self.negative_edge {
            panic!("the edge {:?} has a negative weight", edge);
        }
        let mut paths = Paths::new(self.leaving.len(), starts);
        let mut queue = std::collections::BinaryHeap::new();
        queue.extend(paths.reached().map(|start| queue_entry(0, start)));
        while let Some(entry) = queue.pop() {
            let (distance, from) = (-(entry >> 64) as i64, entry as usize);
            // A shorter path was found after this entry was queued, and has been followed.
            if paths.distance[from] != Some(distance) {
                continue;
            }
            for &(to, weight) in &self.leaving[from] {
                let onward = add(distance, weight);
                if paths.relax(from, to, onward) {
                    queue.push(queue_entry(onward, to));
                }
            }
        }
        paths
    }

    /// Nothing if a negative cycle can be reached from a start. O(nm).
    #[track_caller]
    pub fn bellman_ford(&self, starts: &[usize]) -> Option<Paths> {
        let n = self.leaving.len();
        let mut paths = Paths::new(n, starts);
        let mut edges_in_path = vec![0; n];
        // Only the vertices whose distance has changed need another look.
        let mut queue: std::collections::VecDeque<usize> = paths.reached().collect();
        let mut is_queued: Vec<bool> = paths.distance.iter().map(Option::is_some).collect();
        while let Some(from) = queue.pop_front() {
            is_queued[from] = false;
            for &(to, weight) in &self.leaving[from] {
                if !paths.relax(from, to, add(paths.distance[from].unwrap(), weight)) {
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
}

/// The nearest vertex gets the largest entry. One number compares faster than a pair.
fn queue_entry(distance: i64, vertex: usize) -> i128 {
    (-i128::from(distance) << 64) + vertex as i128
}

/// One search by `Graph::dijkstra`.
#[track_caller]
pub fn dijkstra(n: usize, edges: &[Edge], start: usize) -> Paths {
    Graph::new(n, edges).dijkstra(&[start])
}

/// One search by `Graph::bellman_ford`.
#[track_caller]
pub fn bellman_ford(n: usize, edges: &[Edge], start: usize) -> Option<Paths> {
    Graph::new(n, edges).bellman_ford(&[start])
}

/// `distance[from][to]` for all pairs. Nothing if there is a negative cycle. O(n³ + m).
#[track_caller]
pub fn floyd_warshall(n: usize, edges: &[Edge]) -> Option<Vec<Vec<Option<i64>>>> {
    all_distances(n, edges, |_, _, _| {})
}

/// As `floyd_warshall`, but with the paths from each vertex.
#[track_caller]
pub fn floyd_warshall_paths(n: usize, edges: &[Edge]) -> Option<Vec<Paths>> {
    let mut previous: Vec<Vec<usize>> = (0..n).map(|from| vec![from; n]).collect();
    let distance = all_distances(n, edges, |from, middle, to| {
        previous[from][to] = previous[middle][to];
    })?;
    let rows = distance.into_iter().zip(previous);
    let paths = rows.map(|(distance, previous)| Paths { distance, previous });
    Some(paths.collect())
}

/// Calls `on_shorter(from, middle, to)` whenever the way through `middle` shortens a path.
#[track_caller]
fn all_distances(
    n: usize,
    edges: &[Edge],
    mut on_shorter: impl FnMut(usize, usize, usize),
) -> Option<Vec<Vec<Option<i64>>>> {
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
        let known_onward = || from_middle.iter().filter(|&&onward| onward != NO_PATH);
        let extremes = [known_onward().min(), known_onward().max()];
        for (from, row) in distance.iter_mut().enumerate() {
            let to_middle = row[middle];
            if to_middle == NO_PATH {
                continue;
            }
            // If these two sums fit then all do, so the innermost loop needs no check.
            for &onward in extremes.iter().flatten() {
                add(to_middle, *onward);
            }
            for (to, (known, &onward)) in row.iter_mut().zip(&from_middle).enumerate() {
                if onward != NO_PATH {
                    if to_middle + onward < *known {
                        on_shorter(from, middle, to);
                    }
                    // Outside the `if`, this needs no branch when there is nothing to call.
                    *known = (to_middle + onward).min(*known);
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
