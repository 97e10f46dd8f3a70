//! Machine i makes one product every a_i seconds. For each test, print the least time in which all
//! machines together make k products.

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
                made += (middle / time).min(k);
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
