//! Replace the leftmost `WA` by `AC` until none is left, and print the word.

use input::Input;

fn main() {
    let mut input = Input::new();
    let mut s = input.read_bytes();

    for i in (1..s.len()).rev() {
        if s[i - 1] == b'W' && s[i] == b'A' {
            s[i - 1] = b'A';
            s[i] = b'C';
        }
    }
    println!("{}", String::from_utf8(s).unwrap());
}

#[path = "../../../src/tools/input.rs"]
mod input;
