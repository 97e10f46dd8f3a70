//! Print the alphabetically smallest word that a path spells, going right or down from the top
//! left cell to the bottom right one.

use input::Input;

fn main() {
    let mut input = Input::new();
    let (h, w): (usize, usize) = input.read_pair();
    let grid: Vec<_> = (0..h).map(|_| input.read_bytes()).collect();

    let mut word = String::from(grid[0][0] as char);
    let mut cells = vec![(0, 0)];
    for _ in 2..h + w {
        let mut next = Vec::new();
        for (r, c) in cells {
            if c + 1 < w {
                next.push((r, c + 1));
            }
            if r + 1 < h {
                next.push((r + 1, c));
            }
        }
        let best = next.iter().map(|&(r, c)| grid[r][c]).min().unwrap();
        next.retain(|&(r, c)| grid[r][c] == best);
        next.dedup();
        word.push(best as char);
        cells = next;
    }
    println!("{word}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
