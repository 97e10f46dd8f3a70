//! Tries every smaller number as a divisor.

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: i64 = input.read();

    let prime = (2..n).all(|d| n % d != 0);
    println!("{}", if prime { "Yes" } else { "No" });
}

#[path = "../../../src/tools/input.rs"]
mod input;
