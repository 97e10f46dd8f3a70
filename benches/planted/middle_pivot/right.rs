//! Print the median of the list, or the lower of its two medians.

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let mut a: Vec<u32> = input.read_vec(n);

    a.sort_unstable();
    println!("{}", a[(n - 1) / 2]);
}

#[path = "../../../src/tools/input.rs"]
mod input;
