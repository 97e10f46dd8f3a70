//! Rounds the fraction apart from the whole part, so a fraction that rounds up to 1 does not
//! carry.
//!
//! Verdict: WA

use input::Input;

fn main() {
    let mut input = Input::new();
    let (a, b): (u64, u64) = input.read_pair();

    let whole = a / b;
    let fraction = (2_000_000 * (a % b) + b) / (2 * b);
    println!("{whole}.{fraction:06}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
