//! An elevator starts at the first floor in the list, and visits the others in order. Print how far
//! it travels.

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let a: Vec<i64> = input.read_vec(n);

    let mut total = 0;
    for pair in a.windows(2) {
        total += (pair[0] - pair[1]).abs();
    }
    println!("{total}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
