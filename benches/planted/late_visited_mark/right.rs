//! Print the fewest steps from the top left of a maze to its bottom right, or -1. A `#` is a wall.

use input::Input;
use std::collections::VecDeque;

fn main() {
    let mut input = Input::new();
    let (h, w): (usize, usize) = input.read_pair();
    let mut grid: Vec<Vec<u8>> = (0..h).map(|_| input.read_bytes()).collect();

    let mut queue = VecDeque::new();
    if grid[0][0] == b'.' {
        queue.push_back((0_usize, 0_usize, 0));
    }
    while let Some((y, x, steps)) = queue.pop_front() {
        if (y, x) == (h - 1, w - 1) {
            println!("{steps}");
            return;
        }
        if grid[y][x] == b'#' {
            continue;
        }
        grid[y][x] = b'#';
        let (up, left) = (y.wrapping_sub(1), x.wrapping_sub(1));
        for (y, x) in [(y + 1, x), (y, x + 1), (up, x), (y, left)] {
            if y < h && x < w && grid[y][x] == b'.' {
                queue.push_back((y, x, steps + 1));
            }
        }
    }
    println!("-1");
}

#[path = "../../../src/tools/input.rs"]
mod input;
