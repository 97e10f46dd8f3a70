//! Each child gets a candy or more, and more than any neighbour with a lower score. Print the least
//! total.

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let a: Vec<u32> = input.read_vec(n);

    let mut candies = vec![1_u64; n];
    for i in 1..n {
        if a[i] > a[i - 1] {
            candies[i] = candies[i - 1] + 1;
        }
    }
    for i in (1..n).rev() {
        if a[i - 1] > a[i] {
            candies[i - 1] = candies[i - 1].max(candies[i] + 1);
        }
    }
    println!("{}", candies.iter().sum::<u64>());
}

#[path = "../../../src/tools/input.rs"]
mod input;
