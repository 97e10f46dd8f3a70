//! Tries every increasing subsequence.

use input::Input;

fn longest(a: &[u32], last: u32) -> usize {
    (0..a.len())
        .filter(|&i| a[i] > last)
        .map(|i| 1 + longest(&a[i + 1..], a[i]))
        .max()
        .unwrap_or(0)
}

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let a: Vec<u32> = input.read_vec(n);

    println!("{}", longest(&a, 0));
}

#[path = "../../../src/tools/input.rs"]
mod input;
