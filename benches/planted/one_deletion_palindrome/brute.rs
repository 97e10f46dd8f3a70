//! Tries deleting each letter.

use input::Input;

fn is_palindrome(word: &[u8]) -> bool {
    word.iter().eq(word.iter().rev())
}

fn deletions(word: &[u8]) -> u8 {
    if is_palindrome(word) {
        return 0;
    }
    for place in 0..word.len() {
        let mut rest = word.to_vec();
        rest.remove(place);
        if is_palindrome(&rest) {
            return 1;
        }
    }
    2
}

fn main() {
    let mut input = Input::new();
    let tests: usize = input.read();
    for _ in 0..tests {
        println!("{}", deletions(&input.read_bytes()));
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
