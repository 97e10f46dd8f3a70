//! Finds primes, up to 2^64.

const COUNT: usize = 8;

/// A few of the highest primes up to `end`.
pub fn highest_up_to(end: i128) -> Vec<i128> {
    let mut primes: Vec<i128> = Vec::new();
    let mut candidate = end.min(u64::MAX.into());
    while candidate > 1 && primes.len() < COUNT {
        if is_prime(candidate) {
            primes.push(candidate);
        }
        candidate -= 1;
    }
    primes
}

/// Miller–Rabin, with bases that make it exact below 2^64.
pub fn is_prime(number: i128) -> bool {
    const BASES: [u128; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    /// The least composite number that passes the first four bases.
    const LIMIT_OF_FOUR_BASES: u128 = 3_215_031_751;
    if !(2..=u64::MAX.into()).contains(&number) {
        return false;
    }
    let number = number as u128;
    for base in BASES {
        if number % base == 0 {
            return number == base;
        }
    }
    let twos = (number - 1).trailing_zeros();
    for &base in if number < LIMIT_OF_FOUR_BASES { &BASES[..4] } else { &BASES } {
        let mut value = power(base, (number - 1) >> twos, number);
        let mut passes = value == 1;
        for _ in 0..twos {
            passes |= value == number - 1;
            value = value * value % number;
        }
        if !passes {
            return false;
        }
    }
    true
}

fn power(mut base: u128, mut exponent: u128, modulus: u128) -> u128 {
    let mut result: u128 = 1;
    while exponent > 0 {
        if exponent % 2 == 1 {
            result = result * base % modulus;
        }
        base = base * base % modulus;
        exponent /= 2;
    }
    result
}
