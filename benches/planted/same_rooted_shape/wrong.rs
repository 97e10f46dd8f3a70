//! Compares the sorted pairs of depth and subtree size. Two different trees can have the same
//! pairs.
//!
//! Verdict: WA

use input::Input;

fn shape(parents: &[usize]) -> Vec<(usize, usize)> {
    let mut pairs = vec![(0, 1); parents.len() + 1];
    for (place, &parent) in parents.iter().enumerate() {
        pairs[place + 1].0 = pairs[parent].0 + 1;
    }
    for (place, &parent) in parents.iter().enumerate().rev() {
        pairs[parent].1 += pairs[place + 1].1;
    }
    pairs.sort_unstable();
    pairs
}

fn main() {
    let mut input = Input::new();
    let tests: usize = input.read();
    for _ in 0..tests {
        let n: usize = input.read();
        let first: Vec<usize> = (1..n).map(|_| input.read_index()).collect();
        let second: Vec<usize> = (1..n).map(|_| input.read_index()).collect();
        let same = shape(&first) == shape(&second);
        println!("{}", if same { "Yes" } else { "No" });
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
