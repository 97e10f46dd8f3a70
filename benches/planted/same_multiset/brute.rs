//! Counts each value in both lists.

use input::Input;
use std::io::{stdout, BufWriter, Write};

fn main() {
    let mut input = Input::new();
    let mut out = BufWriter::new(stdout().lock());
    for _ in 0..input.read::<usize>() {
        let n: usize = input.read();
        let a: Vec<u64> = input.read_vec(n);
        let b: Vec<u64> = input.read_vec(n);

        let count = |list: &[u64], x| list.iter().filter(|&&y| y == x).count();
        let same = a.iter().all(|&x| count(&a, x) == count(&b, x));
        writeln!(out, "{}", if same { "Yes" } else { "No" }).unwrap();
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
