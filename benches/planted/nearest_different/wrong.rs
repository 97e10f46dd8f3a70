//! Scans outwards from each item, which is quadratic on a list that is equal but for one end.
//!
//! Verdict: TLE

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
    for i in 0..n {
        let differs = |d: usize| (d <= i && a[i - d] != a[i]) || (i + d < n && a[i + d] != a[i]);
        let distance = (1..n).find(|&d| differs(d)).unwrap();
        writeln!(output, "{distance}")?;
    }
    output.flush()
}

#[path = "../../../src/tools/input.rs"]
mod input;
