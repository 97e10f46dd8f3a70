//! For each tower, print the position of the nearest earlier one that is at least as high, or 0.

use input::Input;
use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut input = Input::new();
    let mut output = BufWriter::new(io::stdout().lock());

    let n: usize = input.read();
    let a: Vec<u32> = input.read_vec(n);

    let mut visible: Vec<usize> = Vec::new();
    for i in 0..n {
        while visible.last().is_some_and(|&j| a[j] < a[i]) {
            visible.pop();
        }
        writeln!(output, "{}", visible.last().map_or(0, |j| j + 1))?;
        visible.push(i);
    }
    output.flush()
}

#[path = "../../../src/tools/input.rs"]
mod input;
