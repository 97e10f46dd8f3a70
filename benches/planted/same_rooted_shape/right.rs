//! Two trees with root 1 are given by their parents. Print whether they have the same shape, if
//! the order of children does not matter.

use input::Input;
use std::collections::BTreeMap;

fn shape(parents: &[usize], shapes: &mut BTreeMap<Vec<usize>, usize>) -> usize {
    let mut children = vec![Vec::new(); parents.len() + 1];
    let mut number = 0;
    for vertex in (0..=parents.len()).rev() {
        let mut key = std::mem::take(&mut children[vertex]);
        key.sort_unstable();
        let unused = shapes.len();
        number = *shapes.entry(key).or_insert(unused);
        if vertex > 0 {
            children[parents[vertex - 1]].push(number);
        }
    }
    number
}

fn main() {
    let mut input = Input::new();
    let tests: usize = input.read();
    for _ in 0..tests {
        let n: usize = input.read();
        let first: Vec<usize> = (1..n).map(|_| input.read_index()).collect();
        let second: Vec<usize> = (1..n).map(|_| input.read_index()).collect();
        let mut shapes = BTreeMap::new();
        let same = shape(&first, &mut shapes) == shape(&second, &mut shapes);
        println!("{}", if same { "Yes" } else { "No" });
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
