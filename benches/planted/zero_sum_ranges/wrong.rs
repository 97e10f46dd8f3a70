//! Counts in 32 bits. The count overflows when over 65,536 prefix sums are equal, as in a long
//! list of zeros or of x, -x, x, -x.
//!
//! Verdict: RE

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
        let mut count: i32 = 0;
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
