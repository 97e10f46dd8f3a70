//! Takes the logarithm in an `f64`, which rounds up when x is just below a large power of 2.
//!
//! Verdict: WA

use input::Input;

fn main() {
    let mut input = Input::new();
    let x: u64 = input.read();

    println!("{}", (x as f64).log2() as u32);
}

#[path = "../../../src/tools/input.rs"]
mod input;
