//! Sieves only up to the limit on x, but the answer for the last few x lies above it.
//!
//! Verdict: RE

use input::Input;

const LIMIT: usize = 10_000_000;

fn main() {
    let mut input = Input::new();
    let t: usize = input.read();

    let mut is_prime = vec![true; LIMIT + 1];
    is_prime[..2].fill(false);
    for factor in (2..).take_while(|factor| factor * factor <= LIMIT) {
        if is_prime[factor] {
            for multiple in (factor * factor..=LIMIT).step_by(factor) {
                is_prime[multiple] = false;
            }
        }
    }
    for _ in 0..t {
        let mut x: usize = input.read();
        while !is_prime[x] {
            x += 1;
        }
        println!("{x}");
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
