//! Stops visiting a position once its value is 1, and forgets that 0 never changes either. Many
//! zeros under many wide updates take quadratic time.
//!
//! Verdict: TLE

use input::Input;
use std::collections::BTreeSet;
use std::io::{stdout, BufWriter, Write};

fn main() {
    let mut input = Input::new();
    let mut out = BufWriter::new(stdout().lock());
    let (n, q): (usize, usize) = input.read_pair();
    let mut a: Vec<u32> = input.read_vec(n);

    let mut active: BTreeSet<_> = (0..n).collect();
    for _ in 0..q {
        if input.read::<u8>() == 1 {
            let (l, r) = (input.read_index(), input.read_index());
            let places: Vec<_> = active.range(l..=r).copied().collect();
            for i in places {
                a[i] = f64::from(a[i]).sqrt() as u32;
                if a[i] == 1 {
                    active.remove(&i);
                }
            }
        } else {
            writeln!(out, "{}", a[input.read_index()]).unwrap();
        }
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
