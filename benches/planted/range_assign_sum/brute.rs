//! Walks over each range.

use input::Input;

fn main() {
    let mut input = Input::new();
    let (n, q): (usize, usize) = input.read_pair();
    let mut values: Vec<u64> = input.read_vec(n);

    for _ in 0..q {
        let kind: u8 = input.read();
        let (left, right): (usize, usize) = (input.read_index(), input.read());
        if kind == 1 {
            values[left..right].fill(input.read());
        } else {
            println!("{}", values[left..right].iter().sum::<u64>());
        }
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
