//! Does long division, one digit at a time.

use input::Input;

fn main() {
    let mut input = Input::new();
    let (a, b): (u64, u64) = input.read_pair();

    let mut digits = a / b;
    let mut remainder = a % b;
    for _ in 0..6 {
        digits = digits * 10 + remainder * 10 / b;
        remainder = remainder * 10 % b;
    }
    if remainder * 10 / b >= 5 {
        digits += 1;
    }
    let text = format!("{digits:07}");
    let (whole, fraction) = text.split_at(text.len() - 6);
    println!("{whole}.{fraction}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
