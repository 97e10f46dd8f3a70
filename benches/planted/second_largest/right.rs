//! Print the largest value that is below the maximum, or -1.

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let mut a: Vec<i64> = input.read_vec(n);

    a.sort_unstable_by(|x, y| y.cmp(x));
    a.dedup();
    println!("{}", if a.len() == 1 { -1 } else { a[1] });
}

#[path = "../../../src/tools/input.rs"]
mod input;
