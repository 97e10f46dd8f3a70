//! The largest possible square is cut from one end of an a by b sheet until nothing is left. Print
//! the number of squares.

use input::Input;

fn main() {
    let mut input = Input::new();
    let (mut a, mut b): (u64, u64) = input.read_pair();

    let mut squares = 0u64;
    while a > 0 && b > 0 {
        squares += a / b;
        (a, b) = (b, a % b);
    }
    println!("{squares}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
