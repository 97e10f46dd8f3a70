//! Cuts one square at a time. That takes too long when one side is far longer than the other, or
//! when the two are huge and nearly equal.
//!
//! Verdict: TLE

use input::Input;

fn main() {
    let mut input = Input::new();
    let (mut a, mut b): (u64, u64) = input.read_pair();

    let mut squares = 0u64;
    while a > 0 && b > 0 {
        if a > b {
            a -= b;
        } else {
            b -= a;
        }
        squares += 1;
    }
    println!("{squares}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
