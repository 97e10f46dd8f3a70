//! Recurses over the divisors without remembering results, so it makes one call for each way. A
//! number with very many small prime factors, such as 1935360, has too many ways.
//!
//! Verdict: TLE

use input::Input;

fn ways(n: u64, divisors: &[u64]) -> u64 {
    let mut total = 1;
    for &d in divisors {
        let rest = n / d;
        if rest > 1 && rest * d == n {
            total += ways(rest, divisors);
        }
    }
    total
}

fn main() {
    let mut input = Input::new();
    let n: u64 = input.read();

    let divisors: Vec<_> = (2..=n).filter(|d| n / d * d == n).collect();
    println!("{}", ways(n, &divisors));
}

#[path = "../../../src/tools/input.rs"]
mod input;
