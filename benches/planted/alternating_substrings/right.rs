//! Count the substrings in which no two neighbours are equal.

use input::Input;

fn main() {
    let mut input = Input::new();
    let s = input.read_bytes();

    let mut total = 0;
    let mut length = 0_u64;
    for i in 0..s.len() {
        length = if i > 0 && s[i] != s[i - 1] {
            length + 1
        } else {
            1
        };
        total += length;
    }
    println!("{total}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
