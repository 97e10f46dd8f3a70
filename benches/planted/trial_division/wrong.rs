//! Tries each divisor up to the root. Most random values have a small one, but large primes have
//! none.
//!
//! Verdict: TLE

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let a: Vec<u64> = input.read_vec(n);

    let mut total = 0;
    for value in a {
        let mut divisors = (2..).take_while(|d| d * d <= value);
        total += divisors.find(|d| value % d == 0).unwrap_or(value);
    }
    println!("{total}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
