//! Marks a cell as seen whether or not the hammer is spent, so an early arrival without it shuts
//! out a later one that still has it.
//!
//! Verdict: WA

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
    let mut seen = vec![false; h * w];
    seen[start] = true;
    let mut queue = VecDeque::from([(start, 0, 0)]);
    while let Some((cell, broken, steps)) = queue.pop_front() {
        if grid[cell] == b'G' {
            println!("{steps}");
            return;
        }
        for next in neighbours(cell, h, w) {
            let broken = broken + usize::from(grid[next] == b'#');
            if broken <= 1 && !seen[next] {
                seen[next] = true;
                queue.push_back((next, broken, steps + 1));
            }
        }
    }
    println!("-1");
}

#[path = "../../../src/tools/input.rs"]
mod input;
