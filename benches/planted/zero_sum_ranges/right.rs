//! For each test, print the number of non-empty subarrays whose sum is zero.

use input::Input;
use std::collections::HashMap;
use std::io::{stdout, BufWriter, Write};

fn main() {
    let mut input = Input::new();
    let mut out = BufWriter::new(stdout().lock());
    for _ in 0..input.read::<usize>() {
        let n: usize = input.read();
        let mut seen = HashMap::from([(0, 1)]);
        let mut sum = 0;
        let mut count: i64 = 0;
        for _ in 0..n {
            sum += input.read::<i64>();
            let earlier = seen.entry(sum).or_insert(0);
            count += *earlier;
            *earlier += 1;
        }
        writeln!(out, "{count}").unwrap();
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
