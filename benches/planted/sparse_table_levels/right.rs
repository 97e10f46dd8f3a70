//! Print the minimum of each range.

use input::Input;
use std::io::{self, BufWriter, Write};

const LEVELS: usize = 18;

fn main() -> io::Result<()> {
    let mut input = Input::new();
    let mut output = BufWriter::new(io::stdout().lock());

    let (n, q): (usize, usize) = input.read_pair();
    let a: Vec<u32> = input.read_vec(n);

    let mut minima = vec![a];
    for level in 1..LEVELS {
        let halves = &minima[level - 1];
        let pairs = halves.iter().zip(halves.iter().skip(1 << (level - 1)));
        minima.push(pairs.map(|(&left, &right)| left.min(right)).collect());
    }
    for _ in 0..q {
        let (start, end): (usize, usize) = (input.read_index(), input.read());
        let level = (end - start).ilog2() as usize;
        let row = &minima[level];
        writeln!(output, "{}", row[start].min(row[end - (1 << level)]))?;
    }
    output.flush()
}

#[path = "../../../src/tools/input.rs"]
mod input;
