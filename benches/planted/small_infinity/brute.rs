//! Relaxes every road until nothing changes.

use input::Input;

fn main() {
    let mut input = Input::new();
    let (n, m): (usize, usize) = input.read_pair();
    let roads: Vec<(usize, usize, i64)> = (0..m).map(|_| input.read_triple()).collect();

    let mut distance = vec![None; n + 1];
    distance[1] = Some(0);
    let mut changed = true;
    while changed {
        changed = false;
        for &(u, v, w) in &roads {
            for (from, to) in [(u, v), (v, u)] {
                if let Some(d) = distance[from] {
                    if d + w < distance[to].unwrap_or(i64::MAX) {
                        distance[to] = Some(d + w);
                        changed = true;
                    }
                }
            }
        }
    }
    println!("{}", distance[n].unwrap_or(-1));
}

#[path = "../../../src/tools/input.rs"]
mod input;
