//! Print the first position at which t occurs in s, or 0.

use input::Input;

fn main() {
    let mut input = Input::new();
    let (s, t): (String, String) = input.read_pair();

    let first = s.find(&t);
    println!("{}", first.map_or(0, |i| i + 1));
}

#[path = "../../../src/tools/input.rs"]
mod input;
