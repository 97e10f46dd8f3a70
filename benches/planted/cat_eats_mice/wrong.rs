//! Each pass over the row feeds a cat only one mouse, which is quadratic on `CMM…M`.
//!
//! Verdict: TLE

use input::Input;

fn main() {
    let mut input = Input::new();
    let mut s: String = input.read();

    while s.contains("CM") {
        s = s.replace("CM", "C");
    }
    println!("{}", s.len());
}

#[path = "../../../src/tools/input.rs"]
mod input;
