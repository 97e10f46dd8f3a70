//! Tries every subset whose meetings do not overlap.

use input::Input;

fn most(meetings: &[(u32, u32)], free_from: u32) -> usize {
    match meetings {
        [] => 0,
        [(start, _), rest @ ..] if *start < free_from => most(rest, free_from),
        [(_, end), rest @ ..] => most(rest, free_from).max(1 + most(rest, *end)),
    }
}

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let mut meetings: Vec<(u32, u32)> = (0..n).map(|_| input.read_pair()).collect();

    meetings.sort_unstable();
    println!("{}", most(&meetings, 0));
}

#[path = "../../../src/tools/input.rs"]
mod input;
