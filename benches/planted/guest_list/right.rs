//! `1 x` adds x to a set, and `2` empties it. Print its size after each query.

use input::Input;
use std::collections::BTreeSet;
use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut input = Input::new();
    let mut output = BufWriter::new(io::stdout().lock());

    let q: usize = input.read();
    let mut guests: BTreeSet<u64> = BTreeSet::new();
    for _ in 0..q {
        let kind: u8 = input.read();
        if kind == 1 {
            guests.insert(input.read());
        } else {
            guests.clear();
        }
        writeln!(output, "{}", guests.len())?;
    }
    output.flush()
}

#[path = "../../../src/tools/input.rs"]
mod input;
