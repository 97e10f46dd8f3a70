//! Print the sum of the list modulo 10^9 + 7.

use input::Input;

const MODULUS: u64 = 1_000_000_007;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();

    let mut total = 0;
    for _ in 0..n {
        total += input.read::<u64>();
        if total >= MODULUS {
            total -= MODULUS;
        }
    }
    println!("{total}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
