//! Always takes the largest coin that fits. With coins of 2 and 3, it cannot make 4.
//!
//! Verdict: WA

use input::Input;

fn main() {
    let mut input = Input::new();
    let (n, amount): (usize, usize) = input.read_pair();
    let mut coins: Vec<usize> = input.read_vec(n);

    coins.sort_unstable();
    let mut rest = amount;
    let mut count = 0;
    for coin in coins.iter().rev() {
        count += rest / coin;
        rest %= coin;
    }
    println!("{}", if rest == 0 { count as i64 } else { -1 });
}

#[path = "../../../src/tools/input.rs"]
mod input;
