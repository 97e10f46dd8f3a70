//! Takes the root in an `f64`, which rounds up when x is one below a large square.
//!
//! Verdict: WA

use input::Input;

fn main() {
    let mut input = Input::new();
    let x: u64 = input.read();

    let root = (x as f64).sqrt() as u64;
    println!("{root}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
