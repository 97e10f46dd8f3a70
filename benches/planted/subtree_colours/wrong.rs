//! Always merges the child's set into the parent's, even when it is the larger one. A deep tree
//! with many different colours takes quadratic time.
//!
//! Verdict: TLE

use input::Input;
use std::collections::BTreeSet;
use std::io::{stdout, BufWriter, Write};

fn main() {
    let mut input = Input::new();
    let mut out = BufWriter::new(stdout().lock());
    let n: usize = input.read();
    let parent: Vec<_> = (1..n).map(|_| input.read_index()).collect();
    let mut sets: Vec<_> = (0..n)
        .map(|_| BTreeSet::from([input.read::<u32>()]))
        .collect();

    let mut counts = vec![0; n];
    for v in (1..n).rev() {
        let p = parent[v - 1];
        counts[v] = sets[v].len();
        let child = std::mem::take(&mut sets[v]);
        sets[p].extend(child);
    }
    counts[0] = sets[0].len();
    for count in counts {
        writeln!(out, "{count}").unwrap();
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
