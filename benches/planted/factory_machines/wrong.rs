//! Adds up the products of all machines in 64 bits during the binary search. The total overflows
//! when there are many fast machines.
//!
//! Verdict: RE

use input::Input;
use std::io::{stdout, BufWriter, Write};

fn main() {
    let mut input = Input::new();
    let mut out = BufWriter::new(stdout().lock());
    for _ in 0..input.read::<usize>() {
        let (n, k): (usize, u64) = input.read_pair();
        let a: Vec<u64> = input.read_vec(n);

        let (mut low, mut high) = (0, 1_000_000_000_000_000_000u64);
        while high - low > 1 {
            let middle = (low + high) / 2;
            let mut made = 0;
            for time in &a {
                made += middle / time;
            }
            if made >= k {
                high = middle;
            } else {
                low = middle;
            }
        }
        writeln!(out, "{high}").unwrap();
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
