//! `%` keeps the sign, so a negative prefix sum does not match a positive one with the same
//! remainder.
//!
//! Verdict: WA

use input::Input;
use std::collections::HashMap;

fn main() {
    let mut input = Input::new();
    let (n, m): (usize, i64) = input.read_pair();
    let a: Vec<i64> = input.read_vec(n);

    let mut counts = HashMap::from([(0, 1_u64)]);
    let mut remainder = 0;
    let mut total = 0;
    for value in a {
        remainder = (remainder + value) % m;
        let count = counts.entry(remainder).or_insert(0);
        total += *count;
        *count += 1;
    }
    println!("{total}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
