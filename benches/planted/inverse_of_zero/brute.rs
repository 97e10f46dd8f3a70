//! Multiplies the others for each item.

use input::Input;
use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut input = Input::new();
    let mut output = BufWriter::new(io::stdout().lock());

    let n: usize = input.read();
    let a: Vec<u64> = input.read_vec(n);

    for i in 0..n {
        let mut product = 1;
        for value in a[..i].iter().chain(&a[i + 1..]) {
            product = product * value % 998_244_353;
        }
        writeln!(output, "{product}")?;
    }
    output.flush()
}

#[path = "../../../src/tools/input.rs"]
mod input;
