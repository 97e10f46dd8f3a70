//! Uses 0 for "not yet computed", so it never remembers a vertex that cannot reach n. A part of
//! the graph with many paths, none of which reach n, takes exponential time.
//!
//! Verdict: TLE

use input::Input;

const UNKNOWN: u64 = 0;

fn paths(u: usize, edges: &[Vec<usize>], known: &mut [u64]) -> u64 {
    if known[u] == UNKNOWN {
        let total: u64 = edges[u].iter().map(|&v| paths(v, edges, known)).sum();
        known[u] = total % 1_000_000_007;
    }
    known[u]
}

fn main() {
    let mut input = Input::new();
    let (n, m): (usize, usize) = input.read_pair();
    let mut edges = vec![Vec::new(); n];
    for _ in 0..m {
        let (u, v) = (input.read_index(), input.read_index());
        edges[u].push(v);
    }

    let mut known = vec![UNKNOWN; n];
    known[n - 1] = 1;
    println!("{}", paths(0, &edges, &mut known));
}

#[path = "../../../src/tools/input.rs"]
mod input;
