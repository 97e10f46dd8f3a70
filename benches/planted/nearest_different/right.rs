//! For each item, print the distance to the nearest different value. If all are equal, print one
//! -1.

use input::Input;
use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut input = Input::new();
    let mut output = BufWriter::new(io::stdout().lock());

    let n: usize = input.read();
    let a: Vec<u32> = input.read_vec(n);

    if a.iter().all(|&value| value == a[0]) {
        writeln!(output, "-1")?;
        return output.flush();
    }
    let mut distances = vec![n; n];
    for i in 1..n {
        distances[i] = if a[i] == a[i - 1] {
            distances[i - 1] + 1
        } else {
            1
        };
    }
    for i in (1..n).rev() {
        let rightwards = if a[i] == a[i - 1] {
            distances[i] + 1
        } else {
            1
        };
        distances[i - 1] = distances[i - 1].min(rightwards);
    }
    for distance in distances {
        writeln!(output, "{distance}")?;
    }
    output.flush()
}

#[path = "../../../src/tools/input.rs"]
mod input;
