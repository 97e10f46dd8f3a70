//! permutation_order against stepping through every permutation.

#[allow(dead_code)]
#[path = "../testcases/permutation_order/brute.rs"]
mod brute;
mod common;
#[allow(dead_code)]
#[path = "../src/bin/permutation_order.rs"]
mod permutation_order;

use permutation_order::{permutation_at, rank_of};

#[test]
fn both_directions_match_the_list_up_to_8() {
    for n in 1..=8 {
        for (k, permutation) in (1..).zip(brute::all_permutations(n)) {
            assert_eq!(rank_of(&permutation), k);
            assert_eq!(permutation_at(n, k), permutation);
        }
    }
}

#[test]
fn a_rank_up_to_34_factorial_comes_back_from_its_permutation() {
    let mut random = common::random::Random::new(2);
    for n in 1..=34 {
        let total: u128 = (1..=n as u128).product();
        assert!(permutation_at(n, total).into_iter().eq((1..=n).rev()));
        for _ in 0..100 {
            let k = (u128::from(random.bits()) << 64 | u128::from(random.bits())) % total + 1;
            assert_eq!(rank_of(&permutation_at(n, k)), k);
        }
    }
}
