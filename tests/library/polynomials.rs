//! Convolutions against multiplying every pair.

use crate::convolution::{convolve, convolve_modulo};
use crate::{below, for_sizes_up_to};

fn by_every_pair<T: Copy + Into<i128>>(a: &[T], b: &[T]) -> Vec<i128> {
    let mut sums = Vec::new();
    for (i, &x) in a.iter().enumerate() {
        for (j, &y) in b.iter().enumerate() {
            if i + j == sums.len() {
                sums.push(0);
            }
            sums[i + j] += x.into() * y.into();
        }
    }
    sums
}

#[test]
fn a_convolution_agrees_with_every_pair_for_any_modulus() {
    for_sizes_up_to(149, |random, n| {
        let any_modulus = random.between(1, u32::MAX.into()) as u32;
        for modulus in [998_244_353, *random.pick(&[1, u32::MAX, any_modulus])] {
            let [a, b]: [Vec<u32>; 2] = [n, below(random, 150)].map(|len| {
                let choices = [0, modulus - 1, u32::MAX];
                (0..len)
                    .map(|_| {
                        *choices
                            .get(below(random, 5))
                            .unwrap_or(&(random.bits() as u32))
                    })
                    .collect()
            });
            let exact = by_every_pair(&a, &b).into_iter();
            let expected: Vec<u32> = exact
                .map(|sum| (sum % i128::from(modulus)) as u32)
                .collect();
            assert_eq!(convolve_modulo(&a, &b, modulus), expected);
        }
    });
}

#[test]
fn an_exact_convolution_agrees_with_every_pair_up_to_the_ends_of_i64() {
    for_sizes_up_to(149, |random, n| {
        let bits = random.between(0, 55);
        let [a, b]: [Vec<i64>; 2] = [(n, 1 << bits), (below(random, 150), 1 << (55 - bits))].map(
            |(len, bound): (usize, i64)| (0..len).map(|_| random.between(-bound, bound)).collect(),
        );
        let found = convolve(&a, &b).into_iter().map(i128::from);
        assert!(found.eq(by_every_pair(&a, &b)));
    });
    let ends = [i64::MIN, i64::MAX];
    assert_eq!(convolve(&ends, &[1, 1]), [i64::MIN, -1, i64::MAX]);
}

#[test]
fn two_long_constant_lists_give_the_number_of_pairs_times_one_product() {
    let (len, modulus) = (1 << 14, 1_000_000_007);
    let list = vec![u32::MAX; len];
    let pairs = (1..=len).chain((1..len).rev());
    let expected = pairs.map(|count| count as u128 * u128::from(u32::MAX).pow(2) % modulus);
    let found = convolve_modulo(&list, &list, modulus as u32);
    assert!(found.into_iter().map(u128::from).eq(expected));
}

#[test]
fn a_result_may_have_2_to_the_23_items() {
    let product = convolve_modulo(&vec![2; 1 << 23], &[3], 998_244_353);
    assert!(product == vec![6; 1 << 23]);
}
