//! There is any number of crates of each kind, with weight w and value v. Print the largest total
//! value with a total weight of at most c.

use input::Input;

const TABLE_LIMIT: usize = 90_000;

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
