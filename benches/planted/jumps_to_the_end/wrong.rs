//! Follows the jumps from each start, which is quadratic when all values are lowest.
//!
//! Verdict: TLE

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let a: Vec<usize> = input.read_vec(n);

    let mut total = 0_u64;
    for start in 0..n {
        let mut i = start;
        while i < n {
            i += a[i];
            total += 1;
        }
    }
    println!("{total}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
