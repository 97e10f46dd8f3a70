//! Picks the best remaining person again and again, comparing exactly.

use input::Input;
use std::io::{stdout, BufWriter, Write};

fn main() {
    let mut input = Input::new();
    let mut out = BufWriter::new(stdout().lock());
    let n: usize = input.read();
    let people: Vec<(u64, u64)> = (0..n).map(|_| input.read_pair()).collect();

    let mut left: Vec<_> = (0..n).collect();
    while !left.is_empty() {
        let mut best = 0;
        for (place, &i) in left.iter().enumerate() {
            let ((a, b), (c, d)) = (people[i], people[left[best]]);
            if a * (c + d) > c * (a + b) {
                best = place;
            }
        }
        writeln!(out, "{}", left.remove(best) + 1).unwrap();
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
