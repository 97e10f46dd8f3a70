//! Deletes every `()` until none is left, which is quadratic on `((…))`.
//!
//! Verdict: TLE

use input::Input;

fn main() {
    let mut input = Input::new();
    let mut s: String = input.read();

    while s.contains("()") {
        s = s.replace("()", "");
    }
    let balanced = s.is_empty();
    println!("{}", if balanced { "Yes" } else { "No" });
}

#[path = "../../../src/tools/input.rs"]
mod input;
