//! Tries every length.

use input::Input;

fn main() {
    let mut input = Input::new();
    let s = input.read_bytes();

    let longest = (0..s.len()).rev().find(|&k| s.ends_with(&s[..k]));
    println!("{}", longest.unwrap());
}

#[path = "../../../src/tools/input.rs"]
mod input;
