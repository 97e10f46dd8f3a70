//! n_and_m against a filter over all subsets.

#[allow(dead_code)]
#[path = "../testcases/n_and_m/brute.rs"]
mod brute;
#[allow(dead_code)]
#[path = "../src/bin/n_and_m.rs"]
mod n_and_m;

#[test]
fn every_n_and_m_up_to_12_matches_the_sorted_subsets() {
    for n in 1..=12 {
        for m in 1..=n {
            assert_eq!(n_and_m::choices(n, m), brute::choices(n, m), "{n} {m}");
        }
    }
}

#[test]
fn the_largest_output_has_20_choose_10_lines() {
    assert_eq!(n_and_m::choices(20, 10).lines().count(), 184_756);
}
