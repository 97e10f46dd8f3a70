//! Stores a copy of each prefix, which takes quadratic memory on one long word.
//!
//! Verdict: MLE

use input::Input;
use std::collections::BTreeSet;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();

    let mut prefixes = BTreeSet::new();
    for _ in 0..n {
        let word = input.read_bytes();
        for length in 1..=word.len() {
            prefixes.insert(word[..length].to_vec());
        }
    }
    println!("{}", prefixes.len());
}

#[path = "../../../src/tools/input.rs"]
mod input;
