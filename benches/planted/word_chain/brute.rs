//! Tries every order of the words.

use input::Input;

fn can_finish(words: &[(usize, usize)], letter: usize) -> bool {
    words.is_empty()
        || (0..words.len()).any(|place| {
            let mut rest = words.to_vec();
            let (first, last) = rest.remove(place);
            first == letter && can_finish(&rest, last)
        })
}

fn main() {
    let mut input = Input::new();
    let t: usize = input.read();
    for _ in 0..t {
        let n: usize = input.read();
        let mut words = Vec::new();
        for _ in 0..n {
            let word = input.read_bytes();
            words.push((
                usize::from(word[0] - b'a'),
                usize::from(word[word.len() - 1] - b'a'),
            ));
        }
        println!(
            "{}",
            if (0..26).any(|letter| can_finish(&words, letter)) {
                "Yes"
            } else {
                "No"
            }
        );
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
