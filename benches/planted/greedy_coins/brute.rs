//! Tries every number of each coin.

use input::Input;

fn fewest(coins: &[usize], amount: usize) -> Option<usize> {
    let Some((coin, others)) = coins.split_first() else {
        return (amount == 0).then_some(0);
    };
    (0..=amount / coin)
        .filter_map(|count| Some(count + fewest(others, amount - count * coin)?))
        .min()
}

fn main() {
    let mut input = Input::new();
    let (n, amount): (usize, usize) = input.read_pair();
    let coins: Vec<usize> = input.read_vec(n);

    println!(
        "{}",
        fewest(&coins, amount).map_or(-1, |count| count as i64)
    );
}

#[path = "../../../src/tools/input.rs"]
mod input;
