//! Scans all the painted ranges at each step. Random ranges soon merge, but ranges of one place
//! stay apart.
//!
//! Verdict: TLE

use input::Input;
use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut input = Input::new();
    let mut output = BufWriter::new(io::stdout().lock());

    let q: usize = input.read();
    let mut ranges: Vec<(u64, u64)> = Vec::new();
    let mut painted = 0;
    for _ in 0..q {
        let (mut l, mut r): (u64, u64) = input.read_pair();
        ranges.retain(|&(start, end)| {
            let overlaps = start <= r && l <= end;
            if overlaps {
                painted -= end - start + 1;
                (l, r) = (l.min(start), r.max(end));
            }
            !overlaps
        });
        ranges.push((l, r));
        painted += r - l + 1;
        writeln!(output, "{painted}")?;
    }
    output.flush()
}

#[path = "../../../src/tools/input.rs"]
mod input;
