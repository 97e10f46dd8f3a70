//! Opens each cell in turn and searches the grid again.

use input::Input;
use std::collections::VecDeque;

fn neighbours(cell: usize, h: usize, w: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (cell / w, cell % w);
    [
        (row.wrapping_sub(1), column),
        (row + 1, column),
        (row, column.wrapping_sub(1)),
        (row, column + 1),
    ]
    .into_iter()
    .filter(move |&(row, column)| row < h && column < w)
    .map(move |(row, column)| row * w + column)
}

fn main() {
    let mut input = Input::new();
    let (h, w): (usize, usize) = input.read_pair();
    let grid: Vec<u8> = (0..h).flat_map(|_| input.read_bytes()).collect();

    let start = grid.iter().position(|&cell| cell == b'S').unwrap();
    let goal = grid.iter().position(|&cell| cell == b'G').unwrap();
    let lengths = (0..h * w).filter_map(|opened| {
        let mut steps: Vec<Option<i32>> = vec![None; h * w];
        steps[start] = Some(0);
        let mut queue = VecDeque::from([start]);
        while let Some(cell) = queue.pop_front() {
            for next in neighbours(cell, h, w) {
                if steps[next].is_none() && (grid[next] != b'#' || next == opened) {
                    steps[next] = steps[cell].map(|count| count + 1);
                    queue.push_back(next);
                }
            }
        }
        steps[goal]
    });
    println!("{}", lengths.min().unwrap_or(-1));
}

#[path = "../../../src/tools/input.rs"]
mod input;
