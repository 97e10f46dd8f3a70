//! Compares t at each position. That is quadratic when s is `aa…a`, and t is `aa…ab` and about half
//! as long.
//!
//! Verdict: TLE

use input::Input;

fn main() {
    let mut input = Input::new();
    let (s, t) = (input.read_bytes(), input.read_bytes());

    let first = s
        .windows(t.len())
        .position(|window| window.iter().zip(&t).all(|(x, y)| x == y));
    println!("{}", first.map_or(0, |i| i + 1));
}

#[path = "../../../src/tools/input.rs"]
mod input;
