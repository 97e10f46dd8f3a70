//! Marks the multiples of every element, even of one that it has seen. Many copies of a small
//! value beside one large value take quadratic time.
//!
//! Verdict: TLE

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let values: Vec<usize> = input.read_vec(n);

    let largest = *values.iter().max().unwrap();
    let mut divisors = vec![0_u32; largest + 1];
    for &value in &values {
        for multiple in (value..=largest).step_by(value) {
            divisors[multiple] += 1;
        }
    }
    let count = values.iter().filter(|&&value| divisors[value] == 1).count();
    println!("{count}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
