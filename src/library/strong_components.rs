//! The strongly connected components of a directed graph, in topological order.
//!
//! ```
//! use strong_components::{component_numbers, strong_components};
//! let edges = [(2, 0), (0, 1), (1, 0)];
//! assert_eq!(strong_components(3, &edges), [vec![2], vec![0, 1]]);
//! assert_eq!(component_numbers(3, &edges), [1, 1, 0]);
//! ```
//!
//! Vertices are 0 to n − 1, and there are fewer than 2^32 vertices and edges. No edge leads
//! to an earlier component. This is Tarjan's algorithm: a depth-first search closes a component
//! when it leaves a vertex from which no earlier open vertex can be reached.
//!
//! O(n + m) time and memory, and no recursion.

/// In place of a vertex's number: before it is visited, and after its component is closed.
const NEW: u32 = 0;
const CLOSED: u32 = u32::MAX;

/// A vertex on the search's path.
struct Visit<'a> {
    vertex: usize,
    untried: std::slice::Iter<'a, u32>,
    /// The lowest number of an open vertex that it is known to reach.
    lowest: u32,
}

#[track_caller]
pub fn strong_components(n: usize, edges: &[(usize, usize)]) -> Vec<Vec<usize>> {
    let mut components = Vec::new();
    for_each_component(n, edges, |members| components.push(members.to_vec()));
    components.reverse();
    components
}

/// For each vertex, the index of its component in the list that `strong_components` gives.
#[track_caller]
pub fn component_numbers(n: usize, edges: &[(usize, usize)]) -> Vec<usize> {
    let mut from_last = vec![0; n];
    let mut count = 0;
    for_each_component(n, edges, |members| {
        for &member in members {
            from_last[member] = count;
        }
        count += 1;
    });
    from_last.iter().map(|place| count - 1 - place).collect()
}

/// In reverse topological order, as a component closes after all those that it leads to.
#[track_caller]
fn for_each_component(n: usize, edges: &[(usize, usize)], mut close: impl FnMut(&[usize])) {
    let (starts, targets) = group_by_start(n, edges);
    // The visited vertices that have no component yet. Each is numbered by its place here, from 1.
    let mut open = Vec::new();
    let mut number = vec![NEW; n];
    let mut path: Vec<Visit> = Vec::new();
    for root in 0..n {
        let mut entering = (number[root] == NEW).then_some(root);
        loop {
            if let Some(vertex) = entering.take() {
                open.push(vertex);
                number[vertex] = open.len() as u32;
                let untried = targets[starts[vertex] as usize..starts[vertex + 1] as usize].iter();
                path.push(Visit {
                    vertex,
                    untried,
                    lowest: number[vertex],
                });
            }
            let Some(visit) = path.last_mut() else { break };
            match visit.untried.next().map(|&next| next as usize) {
                Some(next) if number[next] == NEW => entering = Some(next),
                Some(next) => visit.lowest = visit.lowest.min(number[next]),
                None => {
                    let Visit { vertex, lowest, .. } = path.pop().unwrap();
                    if lowest == number[vertex] {
                        let members: &[usize] = &open[lowest as usize - 1..];
                        members.iter().for_each(|&member| number[member] = CLOSED);
                        close(members);
                        open.truncate(lowest as usize - 1);
                    } else if let Some(parent) = path.last_mut() {
                        parent.lowest = parent.lowest.min(lowest);
                    }
                }
            }
        }
    }
}

/// The edges from v lead to `targets[starts[v]..starts[v + 1]]`. This is a counting sort.
#[track_caller]
fn group_by_start(n: usize, edges: &[(usize, usize)]) -> (Vec<u32>, Vec<u32>) {
    if n.max(edges.len()) > u32::MAX as usize {
        panic!("n = {} or m = {} is not below 2^32", n, edges.len());
    }
    let mut starts = vec![0; n + 1];
    for &(from, to) in edges {
        check_vertex(from.max(to), n);
        starts[from] += 1;
    }
    for vertex in 0..n {
        starts[vertex + 1] += starts[vertex];
    }
    let mut targets = vec![0; edges.len()];
    for &(from, to) in edges {
        starts[from] -= 1;
        targets[starts[from] as usize] = to as u32;
    }
    (starts, targets)
}

#[track_caller]
fn check_vertex(vertex: usize, n: usize) {
    assert!(vertex < n, "vertex {} is not in 0..{}", vertex, n);
}
