//! Print the largest k for which 2^k is at most x.

use input::Input;

fn main() {
    let mut input = Input::new();
    let x: u64 = input.read();

    println!("{}", x.ilog2());
}

#[path = "../../../src/tools/input.rs"]
mod input;
