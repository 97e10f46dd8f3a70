//! Reroots by memoising each directed edge. Every edge into a vertex scans all its neighbours,
//! which is quadratic in the degree.
//!
//! Verdict: TLE

use input::Input;

/// A neighbour, and the number of the directed edge to it.
type Edge = (usize, usize);

/// The size of the subtree, and the sum of the depths in it.
fn subtree(
    vertex: usize,
    parent: usize,
    edges: &[Vec<Edge>],
    memo: &mut [Option<(u64, u64)>],
) -> (u64, u64) {
    let (mut size, mut total) = (1, 0);
    for &(next, edge) in &edges[vertex] {
        if next == parent {
            continue;
        }
        if memo[edge].is_none() {
            memo[edge] = Some(subtree(next, vertex, edges, memo));
        }
        let (next_size, next_total) = memo[edge].unwrap();
        size += next_size;
        total += next_total + next_size;
    }
    (size, total)
}

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let mut edges = vec![Vec::new(); n];
    for edge in 1..n {
        let (u, v) = (input.read_index(), input.read_index());
        edges[u].push((v, 2 * edge));
        edges[v].push((u, 2 * edge + 1));
    }

    let mut memo = vec![None; 2 * n];
    let lines: Vec<String> = (0..n)
        .map(|root| subtree(root, root, &edges, &mut memo).1.to_string())
        .collect();
    println!("{}", lines.join("\n"));
}

#[path = "../../../src/tools/input.rs"]
mod input;
