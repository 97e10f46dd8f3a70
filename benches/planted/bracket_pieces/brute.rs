//! Tries every order.

use input::Input;

fn can_finish(pieces: &[Vec<u8>], depth: usize) -> bool {
    if pieces.is_empty() {
        return depth == 0;
    }
    (0..pieces.len()).any(|first| {
        let mut rest = pieces.to_vec();
        let after = rest.remove(first).iter().try_fold(depth, |depth, &letter| {
            if letter == b'(' {
                Some(depth + 1)
            } else {
                depth.checked_sub(1)
            }
        });
        after.is_some_and(|depth| can_finish(&rest, depth))
    })
}

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let pieces: Vec<Vec<u8>> = (0..n).map(|_| input.read_bytes()).collect();

    println!("{}", if can_finish(&pieces, 0) { "Yes" } else { "No" });
}

#[path = "../../../src/tools/input.rs"]
mod input;
