//! Numbers the children of node v as 2v and 2v + 1 in a map. The number overflows at depth 64.
//!
//! Verdict: RE

use input::Input;
use std::collections::HashMap;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let keys: Vec<usize> = input.read_vec(n);

    let mut tree: HashMap<u64, usize> = HashMap::new();
    for key in keys {
        let mut node = 1;
        let mut depth = 0;
        while let Some(&other) = tree.get(&node) {
            node = 2 * node + u64::from(key > other);
            depth += 1;
        }
        tree.insert(node, key);
        println!("{depth}");
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
