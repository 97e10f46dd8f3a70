//! Trusts Fermat's test with the bases 2, 3, 5 and 7. Carmichael numbers with no such factor pass
//! it, such as 29341 = 13 * 37 * 61.
//!
//! Verdict: WA

use input::Input;

fn power(mut base: u128, mut exponent: u128, modulus: u128) -> u128 {
    let mut result = 1;
    while exponent > 0 {
        if exponent & 1 == 1 {
            result = result * base % modulus;
        }
        base = base * base % modulus;
        exponent >>= 1;
    }
    result
}

fn main() {
    let mut input = Input::new();
    let n: u128 = input.read();

    let prime = [2, 3, 5, 7]
        .iter()
        .all(|&base| base == n || power(base, n - 1, n) == 1);
    println!("{}", if prime { "Yes" } else { "No" });
}

#[path = "../../../src/tools/input.rs"]
mod input;
