//! Extends a substring from each start, which is quadratic on `0101…`.
//!
//! Verdict: TLE

use input::Input;

fn main() {
    let mut input = Input::new();
    let s = input.read_bytes();

    let mut total = 0;
    for start in 0..s.len() {
        let mut end = start + 1;
        while end < s.len() && s[end] != s[end - 1] {
            end += 1;
        }
        total += end - start;
    }
    println!("{total}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
