//! Assumes that lengths without a triangle must double, so that over 32 sticks always hold one.
//! They grow only as Fibonacci numbers do, and 44 fit.
//!
//! Verdict: WA

use input::Input;

fn has_triangle(sticks: &[u64]) -> bool {
    if sticks.len() > 32 {
        return true;
    }
    let mut sorted = sticks.to_vec();
    sorted.sort_unstable();
    sorted
        .windows(3)
        .any(|three| three[0] + three[1] > three[2])
}

fn main() {
    let mut input = Input::new();
    let (n, q): (usize, usize) = input.read_pair();
    let sticks: Vec<u64> = input.read_vec(n);

    let mut output = String::new();
    for _ in 0..q {
        let (l, r) = (input.read_index(), input.read_index());
        output += if has_triangle(&sticks[l..=r]) {
            "Yes\n"
        } else {
            "No\n"
        };
    }
    print!("{output}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
