//! Print the largest number of pairs i < j that share one value of a_i + a_j.

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let a: Vec<usize> = input.read_vec(n);

    let mut pairs = vec![0u32; 2_000_001];
    for (i, x) in a.iter().enumerate() {
        for y in &a[..i] {
            pairs[x + y] += 1;
        }
    }
    println!("{}", pairs.iter().max().unwrap());
}

#[path = "../../../src/tools/input.rs"]
mod input;
