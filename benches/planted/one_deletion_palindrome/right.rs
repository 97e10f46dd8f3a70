//! For each word, print 0 if it is a palindrome, 1 if deleting one letter makes it one, and 2
//! otherwise.

use input::Input;

fn is_palindrome(word: &[u8]) -> bool {
    word.iter().eq(word.iter().rev())
}

fn deletions(word: &[u8]) -> u8 {
    let (mut left, mut right) = (0, word.len() - 1);
    while left < right && word[left] == word[right] {
        left += 1;
        right -= 1;
    }
    if left >= right {
        return 0;
    }
    let possible = is_palindrome(&word[left + 1..=right]) || is_palindrome(&word[left..right]);
    if possible {
        1
    } else {
        2
    }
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
