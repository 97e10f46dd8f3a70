//! Starts from a best sum of 0, which is wrong when all values are negative.
//!
//! Verdict: WA

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let a: Vec<i64> = input.read_vec(n);

    let mut best = 0;
    let mut ending_here = 0;
    for value in a {
        ending_here = value.max(ending_here + value);
        best = best.max(ending_here);
    }
    println!("{best}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
