//! Follows the whole chain of suffix links at each letter of the text, which is long when a
//! periodic word matches.
//!
//! Verdict: TLE

use input::Input;
use std::collections::VecDeque;

fn main() {
    let mut input = Input::new();
    let text = input.read_bytes();
    let n: usize = input.read();
    let mut next = vec![[0; 26]];
    let mut ends = vec![0u64];
    for _ in 0..n {
        let mut node = 0;
        for byte in input.read_bytes() {
            let letter = usize::from(byte - b'a');
            if next[node][letter] == 0 {
                next[node][letter] = next.len();
                next.push([0; 26]);
                ends.push(0);
            }
            node = next[node][letter];
        }
        ends[node] += 1;
    }

    let mut link = vec![0; next.len()];
    let mut queue: VecDeque<usize> = next[0].into_iter().filter(|&node| node != 0).collect();
    while let Some(node) = queue.pop_front() {
        let fallbacks = next[link[node]];
        for (child, fallback) in next[node].iter_mut().zip(fallbacks) {
            if *child == 0 {
                *child = fallback;
            } else {
                link[*child] = fallback;
                queue.push_back(*child);
            }
        }
    }

    let mut total = 0;
    let mut node = 0;
    for byte in text {
        node = next[node][usize::from(byte - b'a')];
        let mut suffix = node;
        while suffix != 0 {
            total += ends[suffix];
            suffix = link[suffix];
        }
    }
    println!("{total}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
