//! Divisors, primes, the Chinese remainder theorem and sums of quotients.
//!
//! ```
//! use number_theory::{chinese_remainder, extended_gcd, floor_sum, gcd, lcm};
//! use number_theory::{factors, is_prime, primes_up_to};
//! assert_eq!((gcd(12, 18), lcm(12, 18)), (6, 36));
//! assert_eq!(extended_gcd(12, 18), (6, -1, 1));
//! assert_eq!(primes_up_to(7), [2, 3, 5, 7]);
//! assert!(is_prime(1_000_000_007));
//! assert_eq!(factors(12), [2, 2, 3]);
//! assert_eq!(chinese_remainder(&[(3, 4), (1, 6)]), Some((7, 12)));
//! assert_eq!(floor_sum(3, 4, 5, 2), 2 / 4 + 7 / 4 + 12 / 4);
//! ```
//!
//! Each function gives its own preconditions and complexity.

/// As bases for the Miller-Rabin test, these expose every composite below 2^64.
const SMALL_PRIMES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

/// O(log min(a, b)).
pub fn gcd(mut a: u64, mut b: u64) -> u64 {
    while b > 0 {
        (a, b) = (b, a % b);
    }
    a
}

/// It must fit a `u64`, and is 0 if either number is. O(log min(a, b)).
#[track_caller]
pub fn lcm(a: u64, b: u64) -> u64 {
    match (a / gcd(a, b).max(1)).checked_mul(b) {
        Some(multiple) => multiple,
        None => panic!("the lcm of {} and {} does not fit a u64", a, b),
    }
}

/// `(g, x, y)` with ax + by = g = gcd(|a|, |b|). Neither may be `i64::MIN`. O(log min(a, b)).
#[track_caller]
pub fn extended_gcd(a: i64, b: i64) -> (i64, i64, i64) {
    if a == i64::MIN || b == i64::MIN {
        panic!("neither of {} and {} may be i64::MIN", a, b);
    }
    if b == 0 {
        return (a.abs(), a.signum(), 0);
    }
    let (g, x, y) = extended_gcd(b, a % b);
    (g, y, x - a / b * y)
}

/// Takes pairs `(remainder, modulus)`, and gives `(x, lcm)`: the least x ≥ 0 that leaves every
/// remainder, and the lcm of the moduli. Nothing if there is no such x. The moduli must be
/// positive and may share factors. Their lcm must fit an `i64`. O(log modulus) a pair.
#[track_caller]
pub fn chinese_remainder(congruences: &[(i64, i64)]) -> Option<(i64, i64)> {
    // The solutions so far are x plus any multiple of the period.
    let (mut x, mut period): (i64, i64) = (0, 1);
    for &(remainder, modulus) in congruences {
        assert!(modulus > 0, "the modulus {} is not positive", modulus);
        // Modulo the modulus, adding `inverse` periods adds `divisor`.
        let (divisor, inverse, _) = extended_gcd(period, modulus);
        let missing = remainder.rem_euclid(modulus) - x;
        if missing % divisor != 0 {
            return None;
        }
        let Some(next_period) = period.checked_mul(modulus / divisor) else {
            panic!("the lcm of {} and {} does not fit an i64", period, modulus);
        };
        let periods = i128::from(missing / divisor) * i128::from(inverse);
        x += period * periods.rem_euclid(i128::from(modulus / divisor)) as i64;
        period = next_period;
    }
    Some((x, period))
}

/// The sum of ⌊(a·i + b) / m⌋ for i from 0 to n − 1. It needs n ≥ 0 and m ≥ 1, and a sum within
/// ±2^125. a and b may be negative. O(log m).
#[track_caller]
pub fn floor_sum(n: i64, m: i64, a: i64, b: i64) -> i128 {
    assert!(n >= 0, "n = {} is negative", n);
    assert!(m > 0, "m = {} is not positive", m);
    match checked_floor_sum(n.into(), m.into(), a.into(), b.into()) {
        Some(sum) => sum,
        None => panic!("floor_sum({}, {}, {}, {}) is beyond ±2^125", n, m, a, b),
    }
}

fn checked_floor_sum(n: i128, m: i128, a: i128, b: i128) -> Option<i128> {
    if n == 0 {
        return Some(0);
    }
    // The whole multiples of m in a and b add an arithmetic series.
    let from_a = a.div_euclid(m).checked_mul(n * (n - 1) / 2)?;
    let from_b = b.div_euclid(m) * n;
    let (a, b) = (a.rem_euclid(m), b.rem_euclid(m));
    // The rest counts the lattice points under a line. Counting them by rows, from the line's
    // far end, is the same problem with a and m exchanged, as in Euclid's algorithm.
    let far_end = a * n + b;
    let rest = checked_floor_sum(far_end / m, a, m, far_end % m)?;
    from_a.checked_add(from_b + rest)
}

/// The sieve of Eratosthenes. O(limit log log limit) time, and a byte for each number.
pub fn primes_up_to(limit: usize) -> Vec<usize> {
    let mut is_composite = vec![false; limit + 1];
    let mut primes = Vec::new();
    for number in 2..=limit {
        if !is_composite[number] {
            primes.push(number);
            for multiple in (number.saturating_mul(number)..=limit).step_by(number) {
                is_composite[multiple] = true;
            }
        }
    }
    primes
}

fn multiply(a: u64, b: u64, modulus: u64) -> u64 {
    (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64
}

/// For any modulus from 1 up. O(log exponent).
#[track_caller]
pub fn power(mut base: u64, mut exponent: u64, modulus: u64) -> u64 {
    assert!(modulus > 0, "the modulus {} is not positive", modulus);
    let mut result = 1 % modulus;
    while exponent > 0 {
        if exponent % 2 == 1 {
            result = multiply(result, base, modulus);
        }
        base = multiply(base, base, modulus);
        exponent /= 2;
    }
    result
}

/// The Miller-Rabin test: modulo a prime, only 1 and −1 square to 1. O(log n).
pub fn is_prime(n: u64) -> bool {
    if n < 2 || SMALL_PRIMES.iter().any(|prime| n % prime == 0) {
        return SMALL_PRIMES.contains(&n);
    }
    let twos = (n - 1).trailing_zeros();
    SMALL_PRIMES.iter().all(|&base| {
        let first = power(base, (n - 1) >> twos, n);
        let squares = std::iter::successors(Some(first), |&last| Some(multiply(last, last, n)));
        first == 1 || squares.take(twos as usize).any(|square| square == n - 1)
    })
}

/// Ascending, with repeats. n must be at least 1. About n^(1/4) steps.
#[track_caller]
pub fn factors(n: u64) -> Vec<u64> {
    assert!(n > 0, "0 has no prime factors");
    if n == 1 {
        return Vec::new();
    }
    if is_prime(n) {
        return vec![n];
    }
    let small = SMALL_PRIMES.iter().copied().find(|prime| n % prime == 0);
    let divisor = small
        .or_else(|| (1..).find_map(|shift| find_divisor(n, shift)))
        .unwrap();
    let mut all = [factors(divisor), factors(n / divisor)].concat();
    all.sort_unstable();
    all
}

/// Pollard's rho: x → x² + shift repeats modulo a prime factor long before it does modulo n.
fn find_divisor(n: u64, shift: u128) -> Option<u64> {
    let step = |x: u64| ((u128::from(x) * u128::from(x) + shift) % u128::from(n)) as u64;
    let (mut slow, mut fast) = (0, step(0));
    let mut product = 1;
    let mut steps = 0;
    while slow != fast {
        // One gcd serves many steps. A product of 0 would lose the factors found so far.
        let next = multiply(product, slow.abs_diff(fast), n);
        if next == 0 || steps % 128 == 0 {
            let divisor = gcd(product, n);
            if divisor > 1 {
                return Some(divisor);
            }
        }
        product = next;
        (slow, fast) = (step(slow), step(step(fast)));
        steps += 1;
    }
    Some(gcd(product, n)).filter(|&divisor| divisor > 1)
}
