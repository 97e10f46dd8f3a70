//! Sums in a `u32`. Random values fit, but a long list of the highest ones overflows.
//!
//! Verdict: RE

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let a: Vec<u32> = input.read_vec(n);

    let mut total = 0;
    for value in a {
        total += value;
    }
    println!("{}", total / n as u32);
}

#[path = "../../../src/tools/input.rs"]
mod input;
