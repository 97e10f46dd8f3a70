//! Sums in an `i32`. Random floors fit, but a long mix of the lowest and the highest overflows.
//!
//! Verdict: RE

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let a: Vec<i32> = input.read_vec(n);

    let mut total = 0;
    for pair in a.windows(2) {
        total += (pair[0] - pair[1]).abs();
    }
    println!("{total}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
