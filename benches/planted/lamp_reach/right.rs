//! A lamp on a `.` lights its cell, and shines in four directions up to a `#` or the border.
//! Print the most cells that one lamp can light, or 0 if there is no `.`.

use input::Input;

fn main() {
    let mut input = Input::new();
    let (h, w): (usize, usize) = input.read_pair();
    let grid: Vec<Vec<u8>> = (0..h).map(|_| input.read_bytes()).collect();

    let mut best = 0;
    let mut upright = vec![0; w];
    let mut level = 0;
    for (y, row) in grid.iter().enumerate() {
        for x in 0..w {
            if row[x] == b'#' {
                continue;
            }
            if x == 0 || row[x - 1] == b'#' {
                level = (x..w).take_while(|&i| row[i] == b'.').count();
            }
            if y == 0 || grid[y - 1][x] == b'#' {
                upright[x] = (y..h).take_while(|&i| grid[i][x] == b'.').count();
            }
            best = best.max(level + upright[x] - 1);
        }
    }
    println!("{best}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
