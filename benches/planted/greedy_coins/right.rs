//! Print the fewest coins that make the amount, or -1. Each kind can be used any number of times.

use input::Input;

fn main() {
    let mut input = Input::new();
    let (n, amount): (usize, usize) = input.read_pair();
    let coins: Vec<usize> = input.read_vec(n);

    let mut fewest = vec![None; amount + 1];
    fewest[0] = Some(0);
    for sum in 1..=amount {
        let rests = coins.iter().filter_map(|&coin| sum.checked_sub(coin));
        fewest[sum] = rests
            .filter_map(|rest| fewest[rest])
            .min()
            .map(|count| count + 1);
    }
    println!("{}", fewest[amount].unwrap_or(-1));
}

#[path = "../../../src/tools/input.rs"]
mod input;
