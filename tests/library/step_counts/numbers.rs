//! Modular arithmetic, number theory and convolutions.

use crate::convolution::{convolve, convolve_modulo};
use crate::counter::steps_of;
use crate::growth::{grows_as, grows_over, CONSTANT, LINEAR, N_LOG_N};
use crate::modular::{Binomials, Modular};
use crate::number_theory::{chinese_remainder, extended_gcd, floor_sum, gcd, lcm};
use crate::number_theory::{factors, is_prime, power, primes_up_to};

/// Steps that grow as the logarithm of a number are linear in its bits.
const BITS: [usize; 3] = [8, 16, 30];

/// The largest prime of each of those sizes.
fn prime_of(bits: usize) -> u64 {
    match bits {
        8 => 251,
        16 => 65_521,
        _ => 1_073_741_789,
    }
}

/// Euclid's algorithm takes the most steps on two neighbouring Fibonacci numbers.
fn fibonacci_pair(bits: usize) -> (i64, i64) {
    let mut pair = (1, 2);
    while pair.1 < 1 << bits {
        pair = (pair.1, pair.0 + pair.1);
    }
    pair
}

#[test]
fn powers_and_inverses_take_logarithmic_steps() {
    grows_over(&BITS, LINEAR, |bits| {
        let exponent = (1 << bits) - 1;
        steps_of(|| (Modular::<7>::new(3).pow(exponent), power(3, exponent, 7)))
    });
    // The moduli and the values are Fibonacci numbers.
    grows_over(&BITS, LINEAR, |bits| match bits {
        8 => steps_of(|| Modular::<233>::new(144).inverse()),
        16 => steps_of(|| Modular::<46_368>::new(28_657).inverse()),
        _ => steps_of(|| Modular::<701_408_733>::new(433_494_437).inverse()),
    });
}

#[test]
fn binomials_take_n_to_build_and_constant_steps_a_call() {
    grows_as(LINEAR, |n| steps_of(|| Binomials::<998_244_353>::new(n)));
    grows_as(CONSTANT, |n| {
        let binomials = Binomials::<998_244_353>::new(n);
        steps_of(|| (binomials.choose(n, n / 2), binomials.factorial(n)))
    });
}

#[test]
fn what_builds_on_euclids_algorithm_takes_logarithmic_steps() {
    // Subtracting in place of dividing is slowest on the second pair.
    for pair_of in [fibonacci_pair, |bits: usize| (3i64, 1i64 << bits)] {
        let calls: [fn(i64, i64); 4] = [
            |a, b| _ = (gcd(a as u64, b as u64), lcm(a as u64, b as u64)),
            |a, b| _ = extended_gcd(a, b),
            |a, b| _ = chinese_remainder(&[(-1, a), (-1, b)]),
            |a, b| _ = floor_sum(b, b, a, 0),
        ];
        for call in calls {
            grows_over(&BITS, LINEAR, |bits| {
                let (a, b) = pair_of(bits);
                steps_of(|| call(a, b))
            });
        }
    }
}

#[test]
fn the_sieve_primality_and_factoring_take_their_stated_steps() {
    let n_log_log_n = |n: f64| n * n.ln().ln();
    grows_over(&[256, 4096, 262_144], n_log_log_n, |n| {
        steps_of(|| primes_up_to(n))
    });
    grows_over(&BITS, LINEAR, |bits| steps_of(|| is_prime(prime_of(bits))));
    // The steps for one number are a matter of chance, so this adds up those of twenty.
    let fourth_root = |bits: f64| (bits / 4.0).exp2();
    grows_over(&[24, 36, 48], fourth_root, |bits| {
        let primes: Vec<u64> = (1 << (bits / 2)..)
            .filter(|&n| is_prime(n))
            .take(40)
            .collect();
        steps_of(|| {
            primes
                .chunks(2)
                .for_each(|two| _ = factors(two[0] * two[1]))
        })
    });
}

#[test]
fn a_convolution_takes_n_log_n() {
    for modulus in [998_244_353, 7] {
        grows_as(N_LOG_N, |n| {
            steps_of(|| convolve_modulo(&vec![1; n], &vec![2; n], modulus))
        });
    }
    grows_as(N_LOG_N, |n| steps_of(|| convolve(&vec![1; n], &vec![2; n])));
}
