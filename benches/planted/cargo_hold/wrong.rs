//! Fills all but a guessed 3000 of the capacity with the densest kind. Other kinds may need up to
//! the square of the largest weight.
//!
//! Verdict: WA

use input::Input;

const TABLE_LIMIT: usize = 3000;

fn main() {
    let mut input = Input::new();
    let (n, capacity): (usize, usize) = input.read_pair();
    let items: Vec<(usize, usize)> = (0..n).map(|_| input.read_pair()).collect();

    let limit = capacity.min(TABLE_LIMIT);
    let mut best = vec![0; limit + 1];
    for &(weight, value) in &items {
        for load in weight..=limit {
            best[load] = best[load].max(best[load - weight] + value);
        }
    }
    let &(weight, value) = items
        .iter()
        .max_by(|a, b| (a.1 * b.0).cmp(&(b.1 * a.0)))
        .unwrap();
    let totals = best
        .iter()
        .enumerate()
        .map(|(load, total)| total + (capacity - load) / weight * value);
    println!("{}", totals.max().unwrap());
}

#[path = "../../../src/tools/input.rs"]
mod input;
