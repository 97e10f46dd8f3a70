//! Repeats a pass from the left until nothing changes. A falling list needs n passes.
//!
//! Verdict: TLE

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let a: Vec<u32> = input.read_vec(n);

    let mut candies = vec![1_u64; n];
    let mut changed = true;
    while changed {
        changed = false;
        for i in 1..n {
            for (high, low) in [(i, i - 1), (i - 1, i)] {
                if a[high] > a[low] && candies[high] <= candies[low] {
                    candies[high] = candies[low] + 1;
                    changed = true;
                }
            }
        }
    }
    println!("{}", candies.iter().sum::<u64>());
}

#[path = "../../../src/tools/input.rs"]
mod input;
