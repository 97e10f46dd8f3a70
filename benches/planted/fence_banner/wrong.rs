//! Holds the area in an `i32`, which overflows when most of a long fence is tall.
//!
//! Verdict: RE

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let mut heights: Vec<i32> = input.read_vec(n);
    heights.push(0);

    let mut best = 0;
    let mut stack: Vec<usize> = Vec::new();
    for (end, &height) in heights.iter().enumerate() {
        while stack.last().is_some_and(|&top| heights[top] >= height) {
            let top = stack.pop().unwrap();
            let start = stack.last().map_or(0, |&before| before + 1);
            best = best.max(heights[top] * (end - start) as i32);
        }
        stack.push(end);
    }
    println!("{best}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
