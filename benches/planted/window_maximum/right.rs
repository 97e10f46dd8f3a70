//! Print the sum of the maxima of all windows of k neighbours.

use input::Input;
use std::collections::VecDeque;

fn main() {
    let mut input = Input::new();
    let (n, k): (usize, usize) = input.read_pair();
    let a: Vec<i64> = input.read_vec(n);

    let mut total = 0;
    let mut candidates: VecDeque<usize> = VecDeque::new();
    for i in 0..n {
        while candidates.back().is_some_and(|&j| a[j] <= a[i]) {
            candidates.pop_back();
        }
        candidates.push_back(i);
        if candidates[0] + k == i {
            candidates.pop_front();
        }
        if i + 1 >= k {
            total += a[candidates[0]];
        }
    }
    println!("{total}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
