//! Sorts the numbers after padding each with its first digit. Then 12 and 121 tie, though their
//! order matters.
//!
//! Verdict: WA

use input::Input;

fn padded(number: &str) -> Vec<u8> {
    let mut digits = number.as_bytes().to_vec();
    digits.resize(11, digits[0]);
    digits
}

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let mut numbers: Vec<String> = input.read_vec(n);

    numbers.sort_by_key(|number| std::cmp::Reverse(padded(number)));
    println!("{}", numbers.concat());
}

#[path = "../../../src/tools/input.rs"]
mod input;
