//! Compares only the sums and the sums of squares. Different lists can agree in both, such as 1 5
//! 6 and 2 3 7.
//!
//! Verdict: WA

use input::Input;
use std::io::{stdout, BufWriter, Write};

fn main() {
    let mut input = Input::new();
    let mut out = BufWriter::new(stdout().lock());
    for _ in 0..input.read::<usize>() {
        let n: usize = input.read();
        let a: Vec<u64> = input.read_vec(n);
        let b: Vec<u64> = input.read_vec(n);

        let sum = |list: &[u64], power| list.iter().map(|x| x.pow(power)).sum::<u64>();
        let same = sum(&a, 1) == sum(&b, 1) && sum(&a, 2) == sum(&b, 2);
        writeln!(out, "{}", if same { "Yes" } else { "No" }).unwrap();
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
