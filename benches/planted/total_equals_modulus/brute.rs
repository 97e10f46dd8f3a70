//! Adds everything up first.

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let a: Vec<u64> = input.read_vec(n);

    println!("{}", a.iter().sum::<u64>() % 1_000_000_007);
}

#[path = "../../../src/tools/input.rs"]
mod input;
