//! Print the largest number that can be made by writing all the given numbers in some order.

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let mut numbers: Vec<String> = input.read_vec(n);

    numbers.sort_by(|a, b| format!("{b}{a}").cmp(&format!("{a}{b}")));
    println!("{}", numbers.concat());
}

#[path = "../../../src/tools/input.rs"]
mod input;
