//! Print the number of ways to write n as an ordered product of integers above 1.

use input::Input;
use std::collections::HashMap;

fn ways(n: u64, divisors: &[u64], known: &mut HashMap<u64, u64>) -> u64 {
    if let Some(&total) = known.get(&n) {
        return total;
    }
    let mut total = 1;
    for &d in divisors {
        let rest = n / d;
        if rest > 1 && rest * d == n {
            total += ways(rest, divisors, known);
        }
    }
    known.insert(n, total);
    total
}

fn main() {
    let mut input = Input::new();
    let n: u64 = input.read();

    let divisors: Vec<_> = (2..=n).filter(|d| n / d * d == n).collect();
    println!("{}", ways(n, &divisors, &mut HashMap::new()));
}

#[path = "../../../src/tools/input.rs"]
mod input;
