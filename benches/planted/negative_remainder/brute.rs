//! Sums every range.

use input::Input;

fn main() {
    let mut input = Input::new();
    let (n, m): (usize, i64) = input.read_pair();
    let a: Vec<i64> = input.read_vec(n);

    let mut total = 0_u64;
    for start in 0..n {
        for end in start..n {
            let sum: i64 = a[start..=end].iter().sum();
            total += u64::from(sum % m == 0);
        }
    }
    println!("{total}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
