//! Tries every subset that fits.

use input::Input;

fn best(items: &[(usize, u64)], room: usize) -> u64 {
    match items {
        [] => 0,
        [(weight, _), rest @ ..] if *weight > room => best(rest, room),
        [(weight, value), rest @ ..] => best(rest, room).max(value + best(rest, room - weight)),
    }
}

fn main() {
    let mut input = Input::new();
    let (n, capacity): (usize, usize) = input.read_pair();
    let items: Vec<(usize, u64)> = (0..n).map(|_| input.read_pair()).collect();

    println!("{}", best(&items, capacity));
}

#[path = "../../../src/tools/input.rs"]
mod input;
