//! Print the square root of x, rounded down.

use input::Input;

fn main() {
    let mut input = Input::new();
    let x: u64 = input.read();

    let mut root = (x as f64).sqrt() as u64;
    while root * root > x {
        root -= 1;
    }
    while (root + 1) * (root + 1) <= x {
        root += 1;
    }
    println!("{root}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
