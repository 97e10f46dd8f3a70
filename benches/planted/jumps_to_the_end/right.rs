//! A jump from position i goes to i + a_i. Print the number of jumps that leave the list, summed
//! over all starts.

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let a: Vec<usize> = input.read_vec(n);

    let mut jumps = vec![0_u64; n];
    for i in (0..n).rev() {
        jumps[i] = 1 + jumps.get(i + a[i]).unwrap_or(&0);
    }
    println!("{}", jumps.iter().sum::<u64>());
}

#[path = "../../../src/tools/input.rs"]
mod input;
