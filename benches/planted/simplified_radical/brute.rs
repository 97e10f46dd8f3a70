//! Tries every a up to the square root.

use input::Input;

fn outer_factor(n: u64) -> u64 {
    (1..)
        .take_while(|a| a * a <= n)
        .filter(|a| n / (a * a) * (a * a) == n)
        .last()
        .unwrap()
}

fn main() {
    let mut input = Input::new();
    let t: usize = input.read();
    for _ in 0..t {
        println!("{}", outer_factor(input.read()));
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
