//! Tries every pair of neighbours of each vertex, which is quadratic on a star.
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

    let mut best = 0;
    for around in neighbours {
        for (i, u) in around.iter().enumerate() {
            for v in &around[..i] {
                best = best.max((u + 1) * (v + 1));
            }
        }
    }
    println!("{best}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
