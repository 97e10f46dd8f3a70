//! Paint the cells from l to r. After each such step, print how many cells are painted.

use input::Input;
use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut input = Input::new();
    let mut output = BufWriter::new(io::stdout().lock());

    let q: usize = input.read();
    let mut ranges: BTreeMap<u64, u64> = BTreeMap::new();
    let mut painted = 0;
    for _ in 0..q {
        let (mut l, mut r): (u64, u64) = input.read_pair();
        while let Some((&start, &end)) = ranges.range(..=r).next_back() {
            if end < l {
                break;
            }
            ranges.remove(&start);
            painted -= end - start + 1;
            (l, r) = (l.min(start), r.max(end));
        }
        ranges.insert(l, r);
        painted += r - l + 1;
        writeln!(output, "{painted}")?;
    }
    output.flush()
}

#[path = "../../../src/tools/input.rs"]
mod input;
