//! Keeps a pointer that drops when a value vanishes and then climbs one step at a time. Removing
//! and restoring a small value makes it climb the whole way again and again.
//!
//! Verdict: TLE

use input::Input;
use std::fmt::Write;

fn main() {
    let mut input = Input::new();
    let (n, q): (usize, usize) = input.read_pair();
    let mut values: Vec<usize> = input.read_vec(n);

    let mut counts = vec![0_u32; n + 1];
    for &value in values.iter().filter(|&&value| value <= n) {
        counts[value] += 1;
    }
    let mut mex = 0;
    let mut output = String::new();
    for _ in 0..q {
        let place = input.read_index();
        let new: usize = input.read();
        let old = std::mem::replace(&mut values[place], new);
        if old <= n {
            counts[old] -= 1;
            if counts[old] == 0 {
                mex = mex.min(old);
            }
        }
        if new <= n {
            counts[new] += 1;
        }
        while counts[mex] > 0 {
            mex += 1;
        }
        writeln!(output, "{mex}").unwrap();
    }
    print!("{output}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
