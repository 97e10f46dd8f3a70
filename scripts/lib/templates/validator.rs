//! Exits with 0 if the problem allows the input on stdin. Check every limit that the
//! statement gives: shrinking makes use of any that is missing.

#[path = "../../src/tools/input.rs"]
mod input;
use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    assert!((1..=100_000).contains(&n), "n is {n}");
    input.end_line();
    for number in input.read_vec::<i64>(n) {
        assert!((1..=1_000_000).contains(&number), "a number is {number}");
    }
    input.end();
}
