//! Compares the shares as 64-bit floats. Two shares that differ by about 10^-18, such as those of
//! (999999998, 999999999) and (999999999, 1000000000), look equal.
//!
//! Verdict: WA

use input::Input;
use std::io::{stdout, BufWriter, Write};

fn main() {
    let mut input = Input::new();
    let mut out = BufWriter::new(stdout().lock());
    let n: usize = input.read();
    let people: Vec<(u64, u64)> = (0..n).map(|_| input.read_pair()).collect();

    let mut order: Vec<_> = (0..n).collect();
    let share = |i: usize| people[i].0 as f64 / (people[i].0 + people[i].1) as f64;
    order.sort_by(|&i, &j| share(j).total_cmp(&share(i)));
    for i in order {
        writeln!(out, "{}", i + 1).unwrap();
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
