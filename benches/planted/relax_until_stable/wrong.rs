//! Relaxes all edges until nothing changes. A path needs many passes, unless its edges are listed
//! from vertex 1 outwards.
//!
//! Verdict: TLE

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let edges: Vec<(usize, usize)> = (1..n)
        .map(|_| (input.read_index(), input.read_index()))
        .collect();

    let mut depth = vec![n; n];
    depth[0] = 0;
    let mut changed = true;
    while changed {
        changed = false;
        for &(u, v) in &edges {
            for (from, to) in [(u, v), (v, u)] {
                if depth[from] + 1 < depth[to] {
                    depth[to] = depth[from] + 1;
                    changed = true;
                }
            }
        }
    }
    println!("{}", depth.iter().sum::<usize>());
}

#[path = "../../../src/tools/input.rs"]
mod input;
