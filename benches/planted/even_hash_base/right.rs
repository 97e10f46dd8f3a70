//! Count the different words.

use input::Input;
use std::collections::HashSet;

fn main() {
    let mut input = Input::new();
    let (n, _length): (usize, usize) = input.read_pair();

    let mut seen = HashSet::new();
    for _ in 0..n {
        seen.insert(input.read_bytes());
    }
    println!("{}", seen.len());
}

#[path = "../../../src/tools/input.rs"]
mod input;
