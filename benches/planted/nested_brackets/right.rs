//! Print whether the brackets are balanced.

use input::Input;

fn main() {
    let mut input = Input::new();
    let s = input.read_bytes();

    let mut depth = 0;
    let mut lowest = 0;
    for bracket in s {
        depth += if bracket == b'(' { 1 } else { -1 };
        lowest = lowest.min(depth);
    }
    let balanced = depth == 0 && lowest == 0;
    println!("{}", if balanced { "Yes" } else { "No" });
}

#[path = "../../../src/tools/input.rs"]
mod input;
