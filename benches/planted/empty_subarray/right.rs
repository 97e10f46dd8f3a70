//! Print the largest sum of one or more neighbouring items.

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let a: Vec<i64> = input.read_vec(n);

    let mut best = i64::MIN;
    let mut ending_here = 0;
    for value in a {
        ending_here = value.max(ending_here + value);
        best = best.max(ending_here);
    }
    println!("{best}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
