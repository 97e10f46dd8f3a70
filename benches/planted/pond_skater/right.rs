//! One stroke moves 1 to k cells in a straight line, never over or onto a `#`. Print the fewest
//! strokes from S to G, or -1.

use input::Input;
use std::collections::VecDeque;

fn main() {
    let mut input = Input::new();
    let (h, w, k): (usize, usize, usize) = input.read_triple();
    let cells: Vec<u8> = (0..h).flat_map(|_| input.read_bytes()).collect();
    let start = cells.iter().position(|&cell| cell == b'S').unwrap();
    let goal = cells.iter().position(|&cell| cell == b'G').unwrap();

    let mut strokes = vec![usize::MAX; h * w];
    strokes[start] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(from) = queue.pop_front() {
        for (down, right) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
            let (mut row, mut column) = (from / w, from % w);
            for _ in 0..k {
                row = row.wrapping_add_signed(down);
                column = column.wrapping_add_signed(right);
                if row >= h || column >= w {
                    break;
                }
                let to = row * w + column;
                if cells[to] == b'#' || strokes[to] <= strokes[from] {
                    break;
                }
                if strokes[to] == usize::MAX {
                    strokes[to] = strokes[from] + 1;
                    queue.push_back(to);
                }
            }
        }
    }
    match strokes[goal] {
        usize::MAX => println!("-1"),
        count => println!("{count}"),
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
