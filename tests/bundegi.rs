//! bundegi against the chant said word by word.

#[allow(dead_code)]
#[path = "../testcases/bundegi/brute.rs"]
mod brute;
#[allow(dead_code)]
#[path = "../src/bin/bundegi.rs"]
mod bundegi;

use bundegi::seat;

const HUGE: u64 = 10u64.pow(18);

#[test]
fn every_t_up_to_10_000_matches_the_chant() {
    for word in 0..2 {
        for (t, turn) in (1..=10_000).zip(brute::turns_of(word)) {
            for people in [1, 7, 2000, HUGE] {
                let expected = turn as u64 % people;
                assert_eq!(seat(people, t, word as u64), expected, "T = {t}");
            }
        }
    }
}

#[test]
fn huge_rounds_start_and_end_where_the_series_says() {
    // 1,414,213,558 is the last whole round within T = 10^18.
    for round in [1_000_000, 1_414_213_558] {
        let said: u64 = (4 + (round + 3)) * round / 2;
        assert_eq!(seat(HUGE, said, 1), (2 * said - 1) % HUGE);
        assert_eq!(seat(HUGE, said + 1, 0), 2 * said % HUGE);
        assert_eq!(seat(HUGE, said, 0), (2 * said - 1 - (round + 1)) % HUGE);
    }
}

#[test]
fn the_largest_t_lies_in_the_run_of_its_round() {
    let rounds: u64 = 1_414_213_558;
    let said = (4 + (rounds + 3)) * rounds / 2;
    assert!(said + 2 < HUGE && HUGE <= said + rounds + 4);
    // Before this 뻔 come all earlier 뻔, and the 데기 up to the round's opening.
    assert_eq!(seat(HUGE, HUGE, 0), (HUGE - 1 + said + 2) % HUGE);
}
