//! Sums every range.

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let a: Vec<i64> = input.read_vec(n);

    let mut best = i64::MIN;
    for start in 0..n {
        for end in start..n {
            best = best.max(a[start..=end].iter().sum());
        }
    }
    println!("{best}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
