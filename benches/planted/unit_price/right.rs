//! Print a / b with exactly six decimal places, rounding a half up.

use input::Input;

fn main() {
    let mut input = Input::new();
    let (a, b): (u64, u64) = input.read_pair();

    let millionths = (2_000_000 * a + b) / (2 * b);
    println!("{}.{:06}", millionths / 1_000_000, millionths % 1_000_000);
}

#[path = "../../../src/tools/input.rs"]
mod input;
