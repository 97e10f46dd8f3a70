//! Each query sets a_p to x. After each, print the least non-negative integer that is not in the
//! list.

use input::Input;
use std::collections::BTreeSet;
use std::fmt::Write;

fn main() {
    let mut input = Input::new();
    let (n, q): (usize, usize) = input.read_pair();
    let mut values: Vec<usize> = input.read_vec(n);

    let mut counts = vec![0_u32; n + 1];
    for &value in values.iter().filter(|&&value| value <= n) {
        counts[value] += 1;
    }
    let mut missing: BTreeSet<usize> = (0..=n).filter(|&value| counts[value] == 0).collect();
    let mut output = String::new();
    for _ in 0..q {
        let place = input.read_index();
        let new: usize = input.read();
        let old = std::mem::replace(&mut values[place], new);
        if old <= n {
            counts[old] -= 1;
            if counts[old] == 0 {
                missing.insert(old);
            }
        }
        if new <= n {
            counts[new] += 1;
            missing.remove(&new);
        }
        let mex = missing.first().unwrap();
        writeln!(output, "{mex}").unwrap();
    }
    print!("{output}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
