//! dice against the textbook method and the statement's win counts.

#[allow(dead_code)]
#[path = "../testcases/dice/brute.rs"]
mod brute;
mod common;
#[allow(dead_code)]
#[path = "../src/bin/dice.rs"]
mod dice;

use dice::Die;

fn wins(dice: &[Die], a: &[usize]) -> u64 {
    let counts = |for_a: bool| -> Vec<u32> {
        let hand = (1..=dice.len()).filter(|die| a.contains(die) == for_a);
        hand.fold(vec![1], |sums, die| dice::add_die(&sums, &dice[die - 1]))
    };
    dice::count_wins(&counts(true), &counts(false))
}

#[test]
fn win_counts_are_those_of_the_statement() {
    let sample_1 = [
        [1, 2, 3, 4, 5, 6],
        [3, 3, 3, 3, 4, 4],
        [1, 3, 3, 4, 4, 4],
        [1, 1, 4, 4, 5, 5],
    ];
    let sample_3 = [
        [40, 41, 42, 43, 44, 45],
        [43, 43, 42, 42, 41, 41],
        [1, 1, 80, 80, 80, 80],
        [70, 70, 1, 1, 70, 70],
    ];
    let choices = [[1, 2], [1, 3], [1, 4], [2, 3], [2, 4], [3, 4]];
    for (dice, stated) in [
        (sample_1, [596, 560, 616, 496, 560, 504]),
        (sample_3, [704, 936, 360, 912, 336, 576]),
    ] {
        assert_eq!(choices.map(|a| wins(&dice, &a)), stated);
        assert_eq!(choices.map(|a| brute::wins(&dice, &a) as u64), stated);
    }
}

#[test]
fn seeded_dice_get_the_textbook_choice() {
    let mut random = common::random::Random::new(3);
    for (n, rounds) in [(2, 200), (4, 400), (6, 100), (8, 10), (10, 1)] {
        for _ in 0..rounds {
            // Few distinct faces make draws and tied choices common.
            let highest = *random.pick(&[2, 3, 6, 100]);
            let mut roll = || [0; 6].map(|_| random.between(1, highest) as usize);
            let dice: Vec<Die> = (0..n).map(|_| roll()).collect();
            assert_eq!(dice::solution(&dice), brute::best_choice(&dice), "{dice:?}");
        }
    }
}

#[test]
fn counts_hold_every_roll_of_20_dice() {
    let dice = [[[100; 6]; 10], [[1; 6]; 10]].concat();
    let first_half: Vec<usize> = (1..=10).collect();
    assert_eq!(wins(&dice, &first_half), 6u64.pow(20));
}
