//! Raises m to the power k, n times over.

use input::Input;

const MODULUS: u64 = 998_244_353;

fn power(mut base: u64, mut exponent: u64, modulus: u64) -> u64 {
    base %= modulus;
    let mut result = 1;
    while exponent > 0 {
        if exponent & 1 == 1 {
            result = result * base % modulus;
        }
        base = base * base % modulus;
        exponent /= 2;
    }
    result
}

fn main() {
    let mut input = Input::new();
    let (n, k, m): (u64, u64, u64) = input.read_triple();

    let mut ways = m;
    for _ in 0..n {
        ways = power(ways, k, MODULUS);
    }
    println!("{ways}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
