//! Sums in an `i32`. It overflows when k is lowest while a is high.
//!
//! Verdict: RE

use input::Input;

fn main() {
    let mut input = Input::new();
    let (n, k): (usize, i32) = input.read_pair();
    let a: Vec<i32> = input.read_vec(n);

    let mut total = 0;
    for value in a {
        total += value / k;
    }
    println!("{total}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
