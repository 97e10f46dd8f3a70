//! Walks from each leaf to the root. A path has one leaf and a star is shallow, so it takes a path
//! that ends in a star.
//!
//! Verdict: TLE

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let mut neighbours = vec![Vec::new(); n];
    for _ in 1..n {
        let (u, v) = (input.read_index(), input.read_index());
        neighbours[u].push(v);
        neighbours[v].push(u);
    }

    let mut parent = vec![0; n];
    let mut stack = vec![0];
    while let Some(u) = stack.pop() {
        for &v in &neighbours[u] {
            if v != parent[u] {
                parent[v] = u;
                stack.push(v);
            }
        }
    }

    let mut total = 0_u64;
    for leaf in (1..n).filter(|&v| neighbours[v].len() == 1) {
        let mut v = leaf;
        while v != 0 {
            v = parent[v];
            total += 1;
        }
    }
    println!("{total}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
