//! Checks every substring.

use input::Input;

fn main() {
    let mut input = Input::new();
    let s = input.read_bytes();

    let mut longest = 0;
    for start in 0..s.len() {
        for end in start..s.len() {
            if s[start..=end].iter().all(|&letter| letter == s[start]) {
                longest = longest.max(end - start + 1);
            }
        }
    }
    println!("{longest}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
