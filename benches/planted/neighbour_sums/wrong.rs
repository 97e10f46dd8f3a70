//! Walks over all neighbours for each question. It is slow when a vertex of huge degree is asked
//! about again and again.
//!
//! Verdict: TLE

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

    let mut value = vec![0u64; n];
    for _ in 0..q {
        let (kind, x) = (input.read::<u8>(), input.read_index());
        if kind == 1 {
            let c: u64 = input.read();
            value[x] += c;
        } else {
            let total: u64 = edges[x].iter().map(|&v| value[v]).sum();
            writeln!(out, "{total}").unwrap();
        }
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
