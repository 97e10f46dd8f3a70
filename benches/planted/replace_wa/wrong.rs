//! Searches the whole word again after each replacement, which is quadratic on `WWW…WA`.
//!
//! Verdict: TLE

use input::Input;

fn main() {
    let mut input = Input::new();
    let mut s: String = input.read();

    while s.contains("WA") {
        s = s.replace("WA", "AC");
    }
    println!("{s}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
