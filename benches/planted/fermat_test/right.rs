//! Print Yes if n is a prime, and No otherwise.

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: i64 = input.read();

    let prime = (2..).take_while(|d| d * d <= n).all(|d| n % d != 0);
    println!("{}", if prime { "Yes" } else { "No" });
}

#[path = "../../../src/tools/input.rs"]
mod input;
