//! Dijkstra's method without skipping outdated heap entries. A vertex of high degree whose
//! distance improves many times has its edges scanned once for each improvement.
//!
//! Verdict: TLE

use input::Input;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::{stdout, BufWriter, Write};

fn main() {
    let mut input = Input::new();
    let mut out = BufWriter::new(stdout().lock());
    let (n, m): (usize, usize) = input.read_pair();
    let mut roads = vec![Vec::new(); n];
    for _ in 0..m {
        let (u, v) = (input.read_index(), input.read_index());
        let w: i64 = input.read();
        roads[u].push((v, w));
        roads[v].push((u, w));
    }

    let mut distance = vec![i64::MAX; n];
    distance[0] = 0;
    let mut heap = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((d, u))) = heap.pop() {
        for &(v, w) in &roads[u] {
            if d + w < distance[v] {
                distance[v] = d + w;
                heap.push(Reverse((d + w, v)));
            }
        }
    }
    for d in distance {
        writeln!(out, "{d}").unwrap();
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
