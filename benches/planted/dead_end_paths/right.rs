//! Each edge leads from a lower vertex to a higher one. Print the number of paths from 1 to n,
//! modulo 10^9 + 7.

use input::Input;

const UNKNOWN: u64 = u64::MAX;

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
