//! Divides out primes up to 10^5 only, then takes the rest to be a square or free of squares. It
//! may be p * p * q with both primes above that bound.
//!
//! Verdict: WA

use input::Input;

fn outer_factor(mut n: u64) -> u64 {
    let mut outer = 1;
    let mut factor = 2;
    while factor <= 100_000 && factor <= n {
        let mut count = 0;
        while n / factor * factor == n {
            n /= factor;
            count += 1;
        }
        outer *= factor.pow(count / 2);
        factor += 1;
    }
    let root = (n as f64).sqrt().round() as u64;
    if root * root == n {
        outer * root
    } else {
        outer
    }
}

fn main() {
    let mut input = Input::new();
    let t: usize = input.read();
    for _ in 0..t {
        println!("{}", outer_factor(input.read()));
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
