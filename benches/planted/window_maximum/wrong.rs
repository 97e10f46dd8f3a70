//! Scans each window, in k(n - k) steps. That is quick at both ends of the range of k, and slowest
//! halfway.
//!
//! Verdict: TLE

use input::Input;

fn main() {
    let mut input = Input::new();
    let (n, k): (usize, usize) = input.read_pair();
    let a: Vec<i64> = input.read_vec(n);

    let mut total = 0;
    for window in a.windows(k) {
        total += window.iter().max().unwrap();
    }
    println!("{total}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
