//! Print the most meetings that fit in one room. A meeting may start when another ends, and may
//! take no time.

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let mut meetings: Vec<(u32, u32)> = (0..n).map(|_| input.read_pair()).collect();

    meetings.sort_by_key(|&(start, end)| (end, start));
    let mut free_from = 0;
    let mut count = 0;
    for (start, end) in meetings {
        if start >= free_from {
            free_from = end;
            count += 1;
        }
    }
    println!("{count}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
