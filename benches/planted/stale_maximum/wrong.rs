//! Keeps the highest value from one test to the next. It shows when a test starts no higher than an
//! earlier value.
//!
//! Verdict: WA

use input::Input;
use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut input = Input::new();
    let mut output = BufWriter::new(io::stdout().lock());

    let t: usize = input.read();
    let mut highest = 0;
    for _ in 0..t {
        let n: usize = input.read();
        let a: Vec<u32> = input.read_vec(n);

        let mut records = 0;
        for value in a {
            if value > highest {
                highest = value;
                records += 1;
            }
        }
        writeln!(output, "{records}")?;
    }
    output.flush()
}

#[path = "../../../src/tools/input.rs"]
mod input;
