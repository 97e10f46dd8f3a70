//! Subtracts the modulus only when the total is above it. If the sum is a positive multiple of the
//! modulus, as for 1000000000 and 7, it prints the modulus instead of 0.
//!
//! Verdict: WA

use input::Input;

const MODULUS: u64 = 1_000_000_007;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();

    let mut total = 0;
    for _ in 0..n {
        total += input.read::<u64>();
        if total > MODULUS {
            total -= MODULUS;
        }
    }
    println!("{total}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
