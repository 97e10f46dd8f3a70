//! Print the sum of `a / k` over the list, each rounded down.

use input::Input;

fn main() {
    let mut input = Input::new();
    let (n, k): (usize, i64) = input.read_pair();
    let a: Vec<i64> = input.read_vec(n);

    let mut total = 0;
    for value in a {
        total += value / k;
    }
    println!("{total}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
