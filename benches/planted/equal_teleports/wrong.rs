//! Stores an edge for every pair of cells with the same value. One value that occurs many
//! thousands of times takes quadratic memory.
//!
//! Verdict: MLE

use input::Input;
use std::collections::HashMap;
use std::collections::VecDeque;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let a: Vec<u32> = input.read_vec(n);

    let mut cells: HashMap<u32, Vec<usize>> = HashMap::new();
    for (i, &value) in a.iter().enumerate() {
        cells.entry(value).or_default().push(i);
    }
    let edges: Vec<_> = a.iter().map(|value| cells[value].clone()).collect();
    let mut moves = vec![usize::MAX; n];
    moves[0] = 0;
    let mut queue = VecDeque::from([0]);
    while let Some(u) = queue.pop_front() {
        let same = &edges[u];
        for &v in same.iter().chain(&[u.max(1) - 1, (u + 1).min(n - 1)]) {
            if moves[v] == usize::MAX {
                moves[v] = moves[u] + 1;
                queue.push_back(v);
            }
        }
    }
    println!("{}", moves[n - 1]);
}

#[path = "../../../src/tools/input.rs"]
mod input;
