//! Keeps the set in a vector. Mixed queries keep it short, but the first kind alone makes it
//! quadratic.
//!
//! Verdict: TLE

use input::Input;
use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut input = Input::new();
    let mut output = BufWriter::new(io::stdout().lock());

    let q: usize = input.read();
    let mut guests: Vec<u64> = Vec::new();
    for _ in 0..q {
        let kind: u8 = input.read();
        if kind == 1 {
            let x = input.read();
            if !guests.contains(&x) {
                guests.push(x);
            }
        } else {
            guests.clear();
        }
        writeln!(output, "{}", guests.len())?;
    }
    output.flush()
}

#[path = "../../../src/tools/input.rs"]
mod input;
