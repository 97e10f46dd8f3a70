//! Modular arithmetic and number theory.

use crate::for_sizes_up_to;
use crate::modular::{Binomials, Modular};
use crate::number_theory::{chinese_remainder, extended_gcd, floor_sum, gcd, lcm};
use crate::number_theory::{factors, is_prime, power, primes_up_to};

fn agrees_with_wide_integers<const M: u32>() {
    for_sizes_up_to(20, |random, exponent| {
        let edges = [
            i64::MIN,
            i64::MAX,
            -1,
            0,
            i64::from(M) - 1,
            random.bits() as i64,
        ];
        let (a, b) = (*random.pick(&edges), *random.pick(&edges));
        let (x, y) = (Modular::<M>::new(a), Modular::<M>::new(b));
        let (a, b) = (i128::from(a), i128::from(b));
        let reduced = |wide: i128| wide.rem_euclid(M.into()) as u32;
        assert_eq!(
            [x + y, x - y, x * y, -x].map(Modular::value),
            [a + b, a - b, a * b, -a].map(reduced)
        );
        let product = (0..exponent).fold(1, |product, _| i128::from(reduced(product * a)));
        assert_eq!(
            x.pow(exponent as u64).to_string(),
            reduced(product).to_string()
        );
        if gcd(y.value().into(), M.into()) == 1 {
            let mut changed = x;
            changed += y;
            changed /= y;
            changed *= y;
            changed -= y;
            assert_eq!(changed, x);
        } else {
            assert!(std::panic::catch_unwind(|| y.inverse()).is_err());
        }
    });
}

#[test]
fn modular_arithmetic_agrees_with_wide_integers() {
    agrees_with_wide_integers::<1>();
    agrees_with_wide_integers::<12>();
    agrees_with_wide_integers::<998_244_353>();
    agrees_with_wide_integers::<{ (1 << 31) - 1 }>();
    agrees_with_wide_integers::<{ 1 << 31 }>();
}

/// Reads the decimal digits one at a time, so it needs no wide integer.
fn remainder_of(decimal: &str, modulus: u32) -> u32 {
    let modulus = u64::from(modulus);
    let digits = decimal.chars().filter_map(|digit| digit.to_digit(10));
    let remainder = digits.fold(0, |high, digit| (10 * high + u64::from(digit)) % modulus);
    if decimal.starts_with('-') {
        ((modulus - remainder) % modulus) as u32
    } else {
        remainder as u32
    }
}

fn converts<T: ToString + Into<Modular<M>>, const M: u32>(value: T) {
    let decimal = value.to_string();
    let expected = remainder_of(&decimal, M);
    assert_eq!(value.into().value(), expected);
    assert_eq!(decimal.parse().map(Modular::<M>::value), Ok(expected));
}

fn converts_every_type<const M: u32>(bits: i128) {
    converts::<_, M>(bits as u8);
    converts::<_, M>(bits as i32);
    converts::<_, M>(bits as u32);
    converts::<_, M>(bits as i64);
    converts::<_, M>(bits as u64);
    converts::<_, M>(bits as usize);
    converts::<_, M>(bits);
}

#[test]
fn an_integer_or_its_text_converts_to_its_remainder() {
    for_sizes_up_to(0, |random, _| {
        let any = i128::from(random.bits()) << 64 | i128::from(random.bits());
        for bits in [any, 0, -1, 1 << 31, 1 << 63, i128::MIN, i128::MAX] {
            converts_every_type::<1>(bits);
            converts_every_type::<998_244_353>(bits);
            converts_every_type::<{ 1 << 31 }>(bits);
        }
    });
    for text in ["", "-", "1.5", "seven", &"9".repeat(40)] {
        assert!(text.parse::<Modular<7>>().is_err());
    }
}

#[test]
fn modular_constants_sums_and_products_agree_with_wide_integers() {
    const MINUS_TWO: u32 = Modular::<101>::new(-2).value();
    assert_eq!(MINUS_TWO, 99);
    for_sizes_up_to(9, |random, n| {
        let integers: Vec<i64> = (0..n).map(|_| random.between(0, 100)).collect();
        let values = || integers.iter().map(|&integer| Modular::<101>::new(integer));
        let stored: Vec<Modular<101>> = values().collect();
        let sum = (integers.iter().sum::<i64>() % 101) as u32;
        let product = (integers.iter().product::<i64>() % 101) as u32;
        let sums = [values().sum(), stored.iter().sum()];
        assert_eq!(sums.map(Modular::<101>::value), [sum; 2]);
        let products = [values().product(), stored.iter().product()];
        assert_eq!(products.map(Modular::<101>::value), [product; 2]);
    });
}

#[test]
fn binomials_agree_with_pascals_triangle_up_to_the_modulus() {
    let binomials = Binomials::<101>::new(100);
    let mut row = vec![0; 103];
    row[0] = 1;
    for n in 0..=100 {
        assert!((0..103).all(|k| binomials.choose(n, k).value() == row[k]));
        (1..103)
            .rev()
            .for_each(|k| row[k] = (row[k] + row[k - 1]) % 101);
    }
    // Wilson's theorem.
    assert_eq!(binomials.factorial(100).value(), 100);
    assert_eq!(Binomials::<2>::new(0).choose(0, 0).value(), 1);
}

#[test]
fn a_gcd_is_the_largest_common_divisor_and_a_combination_of_both() {
    for_sizes_up_to(40, |random, bound| {
        let [a, b] = [(); 2].map(|()| random.between(-(bound as i64), bound as i64));
        let largest = (1..=a.abs().max(b.abs()))
            .rfind(|d| a % d == 0 && b % d == 0)
            .unwrap_or(0);
        assert_eq!(extended_gcd(a, b).0, largest);
        for (a, b) in [(a, b), (i64::MAX, random.bits() as i64), (-i64::MAX, a)] {
            let (g, x, y) = extended_gcd(a, b);
            assert_eq!(gcd(a.unsigned_abs(), b.unsigned_abs()), g as u64);
            assert_eq!(
                i128::from(a) * i128::from(x) + i128::from(b) * i128::from(y),
                g.into()
            );
        }
    });
}

#[test]
fn an_lcm_is_the_least_common_multiple() {
    for (a, b) in (0..30).flat_map(|a| (0..30).map(move |b| (a, b))) {
        let least = (1..=a * b).find(|multiple| multiple % a == 0 && multiple % b == 0);
        assert_eq!(lcm(a, b), least.unwrap_or(0));
    }
    assert_eq!(lcm(u64::MAX / 3, u64::MAX / 5), u64::MAX);
}

#[test]
fn the_chinese_remainder_is_the_least_number_that_leaves_every_remainder() {
    for_sizes_up_to(4, |random, count| {
        let pairs: Vec<(i64, i64)> = (0..count)
            .map(|_| (random.between(-30, 30), random.between(1, 12)))
            .collect();
        let period = (1..).find(|x| pairs.iter().all(|(_, modulus)| x % modulus == 0));
        let solves = |x: &i64| pairs.iter().all(|(r, modulus)| (x - r) % modulus == 0);
        let least = (0..period.unwrap()).find(solves);
        assert_eq!(chinese_remainder(&pairs), least.zip(period));

        // The factors of i64::MAX, in three moduli that share some.
        let mut moduli = [7 * 7 * 73 * 127 * 337 * 92737, 7 * 649657, 92737 * 649657];
        random.shuffle(&mut moduli);
        let x = random.between(0, i64::MAX - 1);
        let pairs = moduli.map(|modulus| (x - i64::MAX, modulus));
        assert_eq!(chinese_remainder(&pairs), Some((x, i64::MAX)));
    });
    assert_eq!(chinese_remainder(&[(1, 2), (i64::MIN, 1)]), Some((1, 2)));
}

#[test]
fn a_floor_sum_agrees_with_adding_the_quotients() {
    for_sizes_up_to(30, |random, n| {
        for bound in [5, 1000, i64::MAX] {
            let m = random.between(1, bound);
            let [a, b] = [(); 2].map(|()| random.between(-bound - 1, bound));
            let term = |i: i128| (i128::from(a) * i + i128::from(b)).div_euclid(m.into());
            assert_eq!(floor_sum(n as i64, m, a, b), (0..n as i128).map(term).sum());
        }
    });
    // If a and m share no factor, the sum of m terms is (a − 1)(m − 1) / 2.
    let (m, a) = (i64::MAX, 1 << 62);
    assert_eq!(
        floor_sum(m, m, a, 0),
        i128::from(a - 1) * i128::from(m - 1) / 2
    );
}

fn by_trial_division(mut n: u64) -> Vec<u64> {
    let mut found = Vec::new();
    let mut divisor = 2;
    while divisor * divisor <= n {
        if n % divisor == 0 {
            found.push(divisor);
            n /= divisor;
        } else {
            divisor += 1;
        }
    }
    found.extend((n > 1).then_some(n));
    found
}

#[test]
fn primes_and_factors_agree_with_trial_division() {
    let primes: Vec<usize> = (0..=30_000)
        .filter(|&n| by_trial_division(n as u64).len() == 1)
        .collect();
    for limit in (0..30).chain([30_000]) {
        assert_eq!(
            primes_up_to(limit),
            primes[..primes.partition_point(|&prime| prime <= limit)]
        );
    }
    assert!((0..30_000).all(|n| is_prime(n as u64) == primes.binary_search(&n).is_ok()));
    assert!((1..30_000).all(|n| factors(n) == by_trial_division(n)));
    for_sizes_up_to(0, |random, _| {
        let [a, b] = [(); 2].map(|()| random.between(1, u32::MAX.into()) as u64);
        let mut expected = [by_trial_division(a), by_trial_division(b)].concat();
        expected.sort();
        assert_eq!(factors(a * b), expected);
    });
}

#[test]
fn the_largest_numbers_and_strong_pseudoprimes_are_factored() {
    for primes in [
        &[3, 5, 17, 257, 641, 65537, 6700417][..],
        &[u64::MAX - 58],
        &[4294967291, 4294967291],
        &[4294967279, 4294967291],
        // It passes Miller-Rabin for every prime base up to 31.
        &[149491, 747451, 34233211],
        &[2; 63],
        &[41; 11],
    ] {
        let n = primes.iter().product();
        assert_eq!((is_prime(n), &factors(n)[..]), (primes.len() == 1, primes));
    }
    // Fermat's little theorem.
    assert_eq!(power(u64::MAX, u64::MAX - 59, u64::MAX - 58), 1);
    assert_eq!(power(0, 0, 1), 0);
}
