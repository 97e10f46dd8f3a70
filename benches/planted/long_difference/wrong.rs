//! Strips leading zeros without keeping the last digit, and runs off the list when a equals b.
//!
//! Verdict: RE

use input::Input;

fn main() {
    let mut input = Input::new();
    let mut a = input.read_bytes();
    let mut b = input.read_bytes();

    let is_negative = (a.len(), &a) < (b.len(), &b);
    if is_negative {
        std::mem::swap(&mut a, &mut b);
    }
    b.reverse();
    let mut digits = Vec::new();
    let mut borrow = 0;
    for (place, &upper) in a.iter().rev().enumerate() {
        let lower = b.get(place).unwrap_or(&b'0') + borrow;
        borrow = u8::from(upper < lower);
        digits.push(upper + 10 * borrow - lower);
    }
    while digits[digits.len() - 1] == 0 {
        digits.pop();
    }
    let text: String = digits
        .iter()
        .rev()
        .map(|digit| char::from(b'0' + digit))
        .collect();
    println!("{}{text}", if is_negative { "-" } else { "" });
}

#[path = "../../../src/tools/input.rs"]
mod input;
