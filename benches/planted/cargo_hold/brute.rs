//! Fills the table for the whole capacity.

use input::Input;

fn main() {
    let mut input = Input::new();
    let (n, capacity): (usize, usize) = input.read_pair();
    let items: Vec<(usize, usize)> = (0..n).map(|_| input.read_pair()).collect();

    let mut best = vec![0; capacity + 1];
    for (weight, value) in items {
        for load in weight..=capacity {
            best[load] = best[load].max(best[load - weight] + value);
        }
    }
    println!("{}", best[capacity]);
}

#[path = "../../../src/tools/input.rs"]
mod input;
