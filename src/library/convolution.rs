//! Products of polynomials, exact or with any modulus (the number-theoretic transform).
//!
//! ```
//! use convolution::{convolve, convolve_modulo};
//! assert_eq!(convolve(&[1, 2], &[3, -4, 5]), [3, 2, -3, 10]);
//! assert_eq!(convolve_modulo(&[1, 2], &[3, 4, 5], 7), [3, 3, 6, 3]);
//! ```
//!
//! Item k of the result is the sum of `a[i] * b[k - i]`. The result has `a.len() + b.len() - 1`
//! items, which must be at most 2^23, or none if either list is empty.
//!
//! The modulus 998,244,353 is the fastest. Any other, or none, takes three times as long: the
//! product is found modulo three primes, and the Chinese remainder theorem joins the three.
//!
//! O(n log n) time and O(n) memory for a result of n items.

/// Each is 1 more than a multiple of 2^23, and has 3 as a primitive root.
const FIRST_PRIME: u32 = 998_244_353;
const SECOND_PRIME: u32 = 469_762_049;
const THIRD_PRIME: u32 = 167_772_161;
/// Just above 2^86, which no sum of 2^22 products of two `u32` reaches.
const PRODUCT_OF_PRIMES: i128 = FIRST_PRIME as i128 * SECOND_PRIME as i128 * THIRD_PRIME as i128;

/// Each item of the result must fit an `i64`. The check of that is certain up to ±2^85.
#[track_caller]
pub fn convolve(a: &[i64], b: &[i64]) -> Vec<i64> {
    let mut result = Vec::new();
    for mut item in modulo_product_of_primes(a, b) {
        if item > PRODUCT_OF_PRIMES / 2 {
            item -= PRODUCT_OF_PRIMES;
        }
        if item != i128::from(item as i64) {
            panic!("item {} of the result does not fit an i64", result.len());
        }
        result.push(item as i64);
    }
    result
}

/// For any modulus from 1 up. The items need not be below it.
#[track_caller]
pub fn convolve_modulo(a: &[u32], b: &[u32], modulus: u32) -> Vec<u32> {
    assert!(modulus > 0, "the modulus {} is not positive", modulus);
    if modulus == FIRST_PRIME {
        return modulo_prime::<u32, FIRST_PRIME>(a, b);
    }
    let exact = modulo_product_of_primes(a, b);
    exact
        .map(|item| (item % i128::from(modulus)) as u32)
        .collect()
}

#[track_caller]
fn modulo_product_of_primes<T: Copy + Into<i64>>(a: &[T], b: &[T]) -> impl Iterator<Item = i128> {
    let first = modulo_prime::<T, FIRST_PRIME>(a, b);
    let second = modulo_prime::<T, SECOND_PRIME>(a, b);
    let third = modulo_prime::<T, THIRD_PRIME>(a, b);
    // Garner's algorithm: adding a multiple of the earlier primes keeps their remainders.
    const P: i64 = FIRST_PRIME as i64;
    const Q: i64 = SECOND_PRIME as i64;
    const R: i64 = THIRD_PRIME as i64;
    const INVERSE_OF_P: i64 = power(P, Q - 2, Q);
    const INVERSE_OF_PQ: i64 = power(P * Q % R, R - 2, R);
    (0..first.len()).map(move |index| {
        let [x, y, z] = [first[index], second[index], third[index]].map(i64::from);
        let modulo_pq = x + P * ((y - x) * INVERSE_OF_P).rem_euclid(Q);
        let multiple = ((z - modulo_pq) % R * INVERSE_OF_PQ).rem_euclid(R);
        i128::from(modulo_pq) + i128::from(P * Q) * i128::from(multiple)
    })
}

#[track_caller]
fn modulo_prime<T: Copy + Into<i64>, const P: u32>(a: &[T], b: &[T]) -> Vec<u32> {
    if a.is_empty() || b.is_empty() {
        return Vec::new();
    }
    let len = a.len() + b.len() - 1;
    assert!(len <= 1 << 23, "the result's length {} is above 2^23", len);
    let [a, b]: [Vec<u32>; 2] = [a, b].map(|items| {
        let remainder = |&item: &T| item.into().rem_euclid(i64::from(P)) as u32;
        items.iter().map(remainder).collect()
    });
    // For a short list, the transform costs more than it saves.
    if a.len().min(b.len()) <= 48 {
        by_definition::<P>(&a, &b)
    } else {
        by_transform::<P>(a, b)
    }
}

fn by_definition<const P: u32>(a: &[u32], b: &[u32]) -> Vec<u32> {
    let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
    let mut result = vec![0; a.len() + b.len() - 1];
    for (shift, &item) in short.iter().enumerate() {
        let factor = to_factor::<P>(item.into());
        for (sum, &other) in result[shift..].iter_mut().zip(long) {
            *sum = reduce::<P>(*sum + multiply::<P>(other, factor));
        }
    }
    result
}

/// Evaluates both polynomials at roots of unity, multiplies the values, and interpolates.
fn by_transform<const P: u32>(mut a: Vec<u32>, mut b: Vec<u32>) -> Vec<u32> {
    let len = a.len() + b.len() - 1;
    let size = len.next_power_of_two();
    let roots = roots_of_unity::<P>(size / 2);
    for items in [&mut a, &mut b] {
        items.resize(size, 0);
        // Each step splits a remainder modulo x^2h − r² into those modulo x^h − r and x^h + r.
        for level in (0..size.ilog2()).rev() {
            for_each_pair(items, 1 << level, &roots, |low, high, root| {
                let product = multiply::<P>(high, root);
                (reduce::<P>(low + product), reduce::<P>(low + P - product))
            });
        }
    }
    // The steps back multiply by `size`. The second `to_factor` is for multiplying by `other`.
    let inverse_of_size = power(size as i64, i64::from(P) - 2, P.into());
    let scale = to_factor::<P>(to_factor::<P>(inverse_of_size).into());
    for (value, &other) in a.iter_mut().zip(&b) {
        *value = multiply::<P>(multiply::<P>(*value, other), scale);
    }
    for level in 0..size.ilog2() {
        for_each_pair(&mut a, 1 << level, &roots, |low, high, root| {
            (reduce::<P>(low + high), multiply::<P>(low + P - high, root))
        });
    }
    // The steps back used each root in place of its inverse, which negates the exponents.
    a[1..].reverse();
    a.truncate(len);
    a
}

/// Replaces the items at the same place in the two halves of each block. Each block has a root.
fn for_each_pair(
    items: &mut [u32],
    half: usize,
    roots: &[u32],
    step: impl Fn(u32, u32, u32) -> (u32, u32),
) {
    for (block, &root) in items.chunks_exact_mut(2 * half).zip(roots) {
        let (lows, highs) = block.split_at_mut(half);
        for (low, high) in lows.iter_mut().zip(highs) {
            (*low, *high) = step(*low, *high, root);
        }
    }
}

/// As factors. Roots 2i and 2i + 1 are square roots of root i and of its negative.
fn roots_of_unity<const P: u32>(count: usize) -> Vec<u32> {
    let mut roots = vec![to_factor::<P>(1)];
    while roots.len() < count {
        let order = 4 * roots.len() as i64;
        let primitive = to_factor::<P>(power(3, i64::from(P - 1) / order, P.into()));
        for index in 0..roots.len() {
            roots.push(multiply::<P>(roots[index], primitive));
        }
    }
    roots
}

/// Multiplies by 2^32, which `multiply` divides by.
fn to_factor<const P: u32>(value: i64) -> u32 {
    ((value << 32) % i64::from(P)) as u32
}

/// value · factor / 2^32 modulo P, for a value below 2P. This is Montgomery's method: it adds
/// the multiple of P that clears the low 32 bits, and needs no division.
fn multiply<const P: u32>(value: u32, factor: u32) -> u32 {
    let product = u64::from(value) * u64::from(factor);
    // P(P − 2) = (P − 1)² − 1, which is −1 modulo 2^32.
    let multiple = (product as u32).wrapping_mul(P - 2);
    reduce::<P>(((product + u64::from(multiple) * u64::from(P)) >> 32) as u32)
}

/// The remainder of a value below 2P.
fn reduce<const P: u32>(value: u32) -> u32 {
    // Vector instructions test a sign more cheaply than they compare unsigned numbers.
    let less = value as i32 - P as i32;
    (less + ((less >> 31) & P as i32)) as u32
}

const fn power(mut base: i64, mut exponent: i64, modulus: i64) -> i64 {
    let mut result = 1;
    while exponent > 0 {
        if exponent % 2 == 1 {
            result = result * base % modulus;
        }
        base = base * base % modulus;
        exponent /= 2;
    }
    result
}
