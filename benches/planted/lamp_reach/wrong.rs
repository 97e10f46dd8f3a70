//! Walks in all four directions from every cell, which is cubic when there are few walls.
//!
//! Verdict: TLE

use input::Input;

fn main() {
    let mut input = Input::new();
    let (h, w): (usize, usize) = input.read_pair();
    let grid: Vec<Vec<u8>> = (0..h).map(|_| input.read_bytes()).collect();

    let mut best = 0;
    for (y, row) in grid.iter().enumerate() {
        for x in 0..w {
            if row[x] == b'#' {
                continue;
            }
            let left = (0..x).rev().take_while(|&i| row[i] == b'.').count();
            let right = (x + 1..w).take_while(|&i| row[i] == b'.').count();
            let up = (0..y).rev().take_while(|&i| grid[i][x] == b'.').count();
            let down = (y + 1..h).take_while(|&i| grid[i][x] == b'.').count();
            best = best.max(left + right + up + down + 1);
        }
    }
    println!("{best}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
