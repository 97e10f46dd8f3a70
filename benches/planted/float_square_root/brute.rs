//! Counts up to the root.

use input::Input;

fn main() {
    let mut input = Input::new();
    let x: u64 = input.read();

    let mut root = 0;
    while (root + 1) * (root + 1) <= x {
        root += 1;
    }
    println!("{root}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
