//! Takes 4 (h + w) as a safe bound on a distance. A long winding corridor goes past the end of the
//! table.
//!
//! Verdict: RE

use input::Input;
use std::collections::VecDeque;

fn main() {
    let mut input = Input::new();
    let (h, w): (usize, usize) = input.read_pair();
    let mut grid: Vec<_> = (0..h).map(|_| input.read_bytes()).collect();

    let start = grid
        .iter()
        .flatten()
        .position(|&cell| cell == b'S')
        .unwrap();
    let mut cells_at = vec![0; 4 * (h + w)];
    let mut queue = VecDeque::from([(start / w, start % w, 0)]);
    while let Some((r, c, distance)) = queue.pop_front() {
        cells_at[distance] += 1;
        for (y, x) in [
            (r + 1, c),
            (r, c + 1),
            (r.wrapping_sub(1), c),
            (r, c.wrapping_sub(1)),
        ] {
            if y < h && x < w && grid[y][x] == b'.' {
                grid[y][x] = b'#';
                queue.push_back((y, x, distance + 1));
            }
        }
    }
    println!("{}", cells_at.iter().max().unwrap());
}

#[path = "../../../src/tools/input.rs"]
mod input;
