//! For each query, print how many of a_l to a_r are multiples of d.

use input::Input;
use std::fmt::Write;

const LIMIT: usize = 1_000_000;

/// For each number, one of its prime factors.
fn prime_factors() -> Vec<u32> {
    let mut factors = vec![0; LIMIT + 1];
    for prime in 2..=LIMIT {
        if factors[prime] == 0 {
            for multiple in (prime..=LIMIT).step_by(prime) {
                factors[multiple] = prime as u32;
            }
        }
    }
    factors
}

fn list_divisors(mut value: u32, factors: &[u32], divisors: &mut Vec<u32>) {
    divisors.clear();
    divisors.push(1);
    while value > 1 {
        let prime = factors[value as usize];
        let block = divisors.len();
        while factors[value as usize] == prime {
            value /= prime;
            let start = divisors.len();
            divisors.extend_from_within(start - block..);
            for divisor in &mut divisors[start..] {
                *divisor *= prime;
            }
        }
    }
}

fn main() {
    let mut input = Input::new();
    let (n, q): (usize, usize) = input.read_pair();
    let values: Vec<u32> = input.read_vec(n);

    let factors = prime_factors();
    let mut divisors = Vec::new();
    let mut events = vec![Vec::new(); n + 1];
    for query in 0..q {
        let (l, r, d): (usize, usize, usize) = input.read_triple();
        events[l - 1].push((query, d, -1));
        events[r].push((query, d, 1));
    }
    let mut counts = vec![0_i32; LIMIT + 1];
    let mut answers = vec![0; q];
    for (place, &value) in values.iter().enumerate() {
        list_divisors(value, &factors, &mut divisors);
        for &divisor in &divisors {
            counts[divisor as usize] += 1;
        }
        for &(query, d, sign) in &events[place + 1] {
            answers[query] += sign * counts[d];
        }
    }
    let mut output = String::new();
    for answer in answers {
        writeln!(output, "{answer}").unwrap();
    }
    print!("{output}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
