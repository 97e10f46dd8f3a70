//! Doubles until it passes x.

use input::Input;

fn main() {
    let mut input = Input::new();
    let x: u64 = input.read();

    let mut k = 0;
    let mut next_power = 2;
    while next_power <= x {
        next_power *= 2;
        k += 1;
    }
    println!("{k}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
