//! `remove(0)` shifts the whole vector. It is quadratic when all the pushes come before the pops.
//!
//! Verdict: TLE

use input::Input;
use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut input = Input::new();
    let mut output = BufWriter::new(io::stdout().lock());

    let q: usize = input.read();
    let mut queue: Vec<i64> = Vec::new();
    for _ in 0..q {
        let kind: u8 = input.read();
        if kind == 1 {
            queue.push(input.read());
        } else if queue.is_empty() {
            writeln!(output, "-1")?;
        } else {
            writeln!(output, "{}", queue.remove(0))?;
        }
    }
    output.flush()
}

#[path = "../../../src/tools/input.rs"]
mod input;
