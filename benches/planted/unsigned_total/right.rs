//! Print the mean of the list, rounded down.

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let a: Vec<u64> = input.read_vec(n);

    let mut total = 0;
    for value in a {
        total += value;
    }
    println!("{}", total / n as u64);
}

#[path = "../../../src/tools/input.rs"]
mod input;
