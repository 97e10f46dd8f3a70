//! Print the length of the shortest route from town 1 to town n over two-way roads, or -1 if there
//! is none.

use input::Input;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const INFINITY: i64 = i64::MAX;

fn main() {
    let mut input = Input::new();
    let (n, m): (usize, usize) = input.read_pair();
    let mut roads = vec![Vec::new(); n];
    for _ in 0..m {
        let (u, v) = (input.read_index(), input.read_index());
        let w: i64 = input.read();
        roads[u].push((v, w));
        roads[v].push((u, w));
    }

    let mut distance = vec![INFINITY; n];
    distance[0] = 0;
    let mut heap = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((d, u))) = heap.pop() {
        if d > distance[u] {
            continue;
        }
        for &(v, w) in &roads[u] {
            if d + w < distance[v] {
                distance[v] = d + w;
                heap.push(Reverse((d + w, v)));
            }
        }
    }
    let best = distance[n - 1];
    println!("{}", if best == INFINITY { -1 } else { best });
}

#[path = "../../../src/tools/input.rs"]
mod input;
