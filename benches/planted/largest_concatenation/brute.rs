//! Tries every order.

use input::Input;

fn largest(numbers: &[String]) -> String {
    let mut best = String::new();
    for first in 0..numbers.len() {
        let mut rest = numbers.to_vec();
        let text = rest.remove(first) + &largest(&rest);
        best = best.max(text);
    }
    best
}

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let numbers: Vec<String> = input.read_vec(n);

    println!("{}", largest(&numbers));
}

#[path = "../../../src/tools/input.rs"]
mod input;
