//! Print the length of the longest strictly increasing subsequence.

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let a: Vec<u32> = input.read_vec(n);

    let mut lowest_ends = Vec::new();
    for value in a {
        let length = lowest_ends.partition_point(|&end| end < value);
        if length == lowest_ends.len() {
            lowest_ends.push(value);
        } else {
            lowest_ends[length] = value;
        }
    }
    println!("{}", lowest_ends.len());
}

#[path = "../../../src/tools/input.rs"]
mod input;
