//! Each sequence of n integers from 1 to k gets a score from 1 to m. Print the number of ways to
//! give the scores, m^(k^n), modulo 998244353.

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

    let exponent = power(k, n, MODULUS - 1) + (MODULUS - 1);
    println!("{}", power(m, exponent, MODULUS));
}

#[path = "../../../src/tools/input.rs"]
mod input;
