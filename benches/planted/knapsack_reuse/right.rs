//! Print the largest total value of items whose weights fit the capacity. Each item can be taken
//! once.

use input::Input;

fn main() {
    let mut input = Input::new();
    let (n, capacity): (usize, usize) = input.read_pair();
    let items: Vec<(usize, u64)> = (0..n).map(|_| input.read_pair()).collect();

    let mut best = vec![0; capacity + 1];
    for (weight, value) in items {
        for room in (weight..=capacity).rev() {
            best[room] = best[room].max(best[room - weight] + value);
        }
    }
    println!("{}", best[capacity]);
}

#[path = "../../../src/tools/input.rs"]
mod input;
