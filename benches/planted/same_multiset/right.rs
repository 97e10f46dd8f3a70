//! For each test, print Yes if b is a rearrangement of a, and No otherwise.

use input::Input;
use std::io::{stdout, BufWriter, Write};

fn main() {
    let mut input = Input::new();
    let mut out = BufWriter::new(stdout().lock());
    for _ in 0..input.read::<usize>() {
        let n: usize = input.read();
        let mut a: Vec<u64> = input.read_vec(n);
        let mut b: Vec<u64> = input.read_vec(n);

        a.sort_unstable();
        b.sort_unstable();
        let same = a == b;
        writeln!(out, "{}", if same { "Yes" } else { "No" }).unwrap();
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
