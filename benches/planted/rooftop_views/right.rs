//! Each building sees the roofs to its right, up to the first building that is at least as high.
//! Print the total number of roofs seen.

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();

    let mut watchers: Vec<i32> = Vec::new();
    let mut total = 0;
    for _ in 0..n {
        let height: i32 = input.read();
        while watchers.last().is_some_and(|&last| last <= height) {
            watchers.pop();
        }
        total += watchers.len() as i64;
        watchers.push(height);
    }
    println!("{total}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
