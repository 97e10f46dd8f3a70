//! Print whether the pieces can be joined in some order into a balanced bracket sequence.

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let mut pieces = Vec::new();
    for _ in 0..n {
        let (mut lowest, mut total) = (0_i64, 0_i64);
        for letter in input.read_bytes() {
            total += if letter == b'(' { 1 } else { -1 };
            lowest = lowest.min(total);
        }
        pieces.push((lowest, total));
    }

    pieces.sort_by_key(|&(lowest, total)| {
        if total >= 0 {
            (0, -lowest)
        } else {
            (1, lowest - total)
        }
    });
    let mut depth = 0;
    let mut possible = true;
    for (lowest, total) in pieces {
        possible &= depth + lowest >= 0;
        depth += total;
    }
    println!("{}", if possible && depth == 0 { "Yes" } else { "No" });
}

#[path = "../../../src/tools/input.rs"]
mod input;
