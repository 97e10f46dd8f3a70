//! Clears the whole table of counts for each test, which is too slow on many small tests.
//!
//! Verdict: TLE

use input::Input;
use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut input = Input::new();
    let mut output = BufWriter::new(io::stdout().lock());

    let t: usize = input.read();
    let mut counts = vec![0_usize; 1_000_001];
    for _ in 0..t {
        let n: usize = input.read();
        let a: Vec<usize> = input.read_vec(n);

        let mut most = 0;
        for &value in &a {
            counts[value] += 1;
            most = most.max(counts[value]);
        }
        writeln!(output, "{most}")?;
        counts.fill(0);
    }
    output.flush()
}

#[path = "../../../src/tools/input.rs"]
mod input;
