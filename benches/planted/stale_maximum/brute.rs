//! Compares each item with all earlier ones.

use input::Input;
use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut input = Input::new();
    let mut output = BufWriter::new(io::stdout().lock());

    let t: usize = input.read();
    for _ in 0..t {
        let n: usize = input.read();
        let a: Vec<u32> = input.read_vec(n);

        let records = (0..n).filter(|&i| a[..i].iter().all(|&earlier| earlier < a[i]));
        writeln!(output, "{}", records.count())?;
    }
    output.flush()
}

#[path = "../../../src/tools/input.rs"]
mod input;
