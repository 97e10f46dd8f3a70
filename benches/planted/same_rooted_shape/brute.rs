//! Writes each tree as brackets, with the children in sorted order.

use input::Input;

fn brackets(parents: &[usize], vertex: usize) -> String {
    let mut children: Vec<String> = (0..parents.len())
        .filter(|&place| parents[place] == vertex)
        .map(|place| brackets(parents, place + 1))
        .collect();
    children.sort();
    format!("({})", children.concat())
}

fn main() {
    let mut input = Input::new();
    let tests: usize = input.read();
    for _ in 0..tests {
        let n: usize = input.read();
        let first: Vec<usize> = (1..n).map(|_| input.read_index()).collect();
        let second: Vec<usize> = (1..n).map(|_| input.read_index()).collect();
        let same = brackets(&first, 0) == brackets(&second, 0);
        println!("{}", if same { "Yes" } else { "No" });
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
