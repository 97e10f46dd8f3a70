//! bundegi against the chant said word by word.

#[allow(dead_code)]
#[path = "../testcases/bundegi/brute.rs"]
mod brute;
#[allow(dead_code)]
#[path = "../src/bin/bundegi.rs"]
mod bundegi;

mod common;

use bundegi::seat;
use bundegi::Word::{Degi, Ppeon};

const HUGE: u64 = 10u64.pow(18);

#[test]
fn every_t_up_to_10_000_matches_the_chant() {
    for (number, word) in [(0, Ppeon), (1, Degi)] {
        for (t, turn) in (1..=10_000).zip(brute::turns_of(number)) {
            for people in [1, 7, 2000, HUGE] {
                let expected = turn as u64 % people;
                assert_eq!(seat(people, t, word), expected, "T = {t}");
            }
        }
    }
}

#[test]
fn huge_rounds_start_and_end_where_the_series_says() {
    // 1,414,213,558 is the last whole round within T = 10^18.
    for round in [1_000_000, 1_414_213_558] {
        let said: u64 = (4 + (round + 3)) * round / 2;
        assert_eq!(seat(HUGE, said, Degi), (2 * said - 1) % HUGE);
        assert_eq!(seat(HUGE, said + 1, Ppeon), 2 * said % HUGE);
        assert_eq!(seat(HUGE, said, Ppeon), (2 * said - 1 - (round + 1)) % HUGE);
    }
}

#[test]
fn the_largest_t_lies_in_the_run_of_its_round() {
    let rounds: u64 = 1_414_213_558;
    let said = (4 + (rounds + 3)) * rounds / 2;
    assert!(said + 2 < HUGE && HUGE <= said + rounds + 4);
    // Before this 뻔 come all earlier 뻔, and the 데기 up to the round's opening.
    assert_eq!(seat(HUGE, HUGE, Ppeon), (HUGE - 1 + said + 2) % HUGE);
}

#[test]
#[cfg(unix)]
fn the_degi_mistake_passes_both_samples_and_is_caught_with_a_small_t() {
    let workspace = common::workspace::Workspace::new();
    let planted = include_str!("planted/degi_one_turn_later.rs");
    workspace.write("src/bin/bundegi.rs", planted);
    workspace.write("testcases/bundegi/stress-1.ans", "2\n");
    for file in ["1.in", "1.out", "2.in", "2.out", "gen.rs", "brute.rs"] {
        workspace.borrow(&format!("testcases/bundegi/{file}"));
    }
    workspace.write("testcases/bundegi/stress-1.in", "8 2 0\n");
    workspace.run("check", &[]).exits(0);

    let run = workspace.run("stress", &["bundegi"]);
    run.exits(1).judges(&["WA bundegi/stress-2"]);
    let input = workspace.read("testcases/bundegi/stress-2.in");
    // The 7th 데기 is the first that is misplaced, by two turns, so it takes three seats.
    assert_eq!(input, "3\n7\n1\n");
    assert_eq!(workspace.read("testcases/bundegi/stress-1.in"), "8 2 0\n");

    let command = run
        .stdout
        .split(" of: ")
        .nth(1)
        .unwrap()
        .lines()
        .next()
        .unwrap();
    assert_eq!(workspace.shell(command).stdout.len(), input.len());
    run.says("simplified from the input of: ")
        .never_says("shrunk to");

    let again = workspace.run("stress", &["bundegi"]);
    again.judges(&["WA bundegi/stress-2"]).says("already saved");
    assert!(!workspace.path("testcases/bundegi/stress-3.in").exists());

    workspace.run("check", &[]).exits(1);
    workspace.borrow("src/bin/bundegi.rs");
    workspace.run("check", &[]).exits(0);
}
