//! The task, the input and output, the idea and the complexity.

use input::Input;
use std::io::{self, BufWriter, Write};

fn solve(numbers: &[i64]) -> i64 {
    todo!("solve for {} numbers", numbers.len())
}

fn main() -> io::Result<()> {
    let mut input = Input::new();
    let mut output = BufWriter::new(io::stdout().lock());

    let n: usize = input.read();
    let numbers: Vec<i64> = input.read_vec(n);
    writeln!(output, "{}", solve(&numbers))?;

    output.flush()
}

#[path = "../../src/tools/input.rs"]
mod input;
