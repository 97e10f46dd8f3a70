//! lineup against the full list of orders.

#[allow(dead_code)]
#[path = "../testcases/lineup/brute.rs"]
mod brute;
mod common;
#[allow(dead_code)]
#[path = "../src/bin/lineup.rs"]
mod lineup;

#[test]
fn every_order_up_to_8_people_matches_the_sorted_list() {
    for n in 1..=8 {
        for (k, order) in (1..).zip(brute::all_orders(n)) {
            assert_eq!(lineup::solution(n, k), order);
        }
    }
}

#[test]
fn a_shuffled_line_up_to_34_comes_back_from_its_rank() {
    let mut random = common::random::Random::new(1);
    for n in 1..=34 {
        let mut line: Vec<usize> = (1..=n).collect();
        for _ in 0..100 {
            random.shuffle(&mut line);
            // Horner's rule on how many smaller people stand behind each.
            let behind = |i: usize| line[i..].iter().filter(|&&other| other < line[i]).count();
            let before = (0..n).fold(0, |sum, i| sum * (n - i) as u128 + behind(i) as u128);
            assert_eq!(lineup::solution(n, before + 1), line);
        }
    }
}
