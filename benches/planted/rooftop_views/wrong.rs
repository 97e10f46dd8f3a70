//! Keeps the total in an `i32`. It overflows when nearly all of a long row is strictly falling.
//!
//! Verdict: RE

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
        total += watchers.len() as i32;
        watchers.push(height);
    }
    println!("{total}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
