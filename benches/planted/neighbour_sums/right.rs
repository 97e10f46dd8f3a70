//! Each vertex of a tree starts with 0. Query "1 x c" adds c to vertex x. Query "2 y" prints the
//! total of the neighbours of y.

use input::Input;
use std::io::{stdout, BufWriter, Write};

fn main() {
    let mut input = Input::new();
    let mut out = BufWriter::new(stdout().lock());
    let (n, q): (usize, usize) = input.read_pair();
    let mut edges = vec![Vec::new(); n];
    for _ in 1..n {
        let (u, v) = (input.read_index(), input.read_index());
        edges[u].push(v);
        edges[v].push(u);
    }

    // The root's parent is a spare vertex, n.
    let mut parent = vec![n; n];
    let mut stack = vec![0];
    while let Some(u) = stack.pop() {
        for &v in &edges[u] {
            if v != parent[u] {
                parent[v] = u;
                stack.push(v);
            }
        }
    }
    let mut below = vec![0; n + 1];
    let mut value = vec![0u64; n + 1];
    for _ in 0..q {
        let (kind, x) = (input.read::<u8>(), input.read_index());
        if kind == 1 {
            let c: u64 = input.read();
            value[x] += c;
            below[parent[x]] += c;
        } else {
            let total: u64 = below[x] + value[parent[x]];
            writeln!(out, "{total}").unwrap();
        }
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
