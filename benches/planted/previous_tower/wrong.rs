//! Scans back from each tower, which is quadratic on a rising list.
//!
//! Verdict: TLE

use input::Input;
use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut input = Input::new();
    let mut output = BufWriter::new(io::stdout().lock());

    let n: usize = input.read();
    let a: Vec<u32> = input.read_vec(n);

    for i in 0..n {
        let nearest = a[..i].iter().rposition(|&height| height >= a[i]);
        writeln!(output, "{}", nearest.map_or(0, |j| j + 1))?;
    }
    output.flush()
}

#[path = "../../../src/tools/input.rs"]
mod input;
