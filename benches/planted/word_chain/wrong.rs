//! Checks the degrees for an Euler path, but not that the letters are connected.
//!
//! Verdict: WA

use input::Input;

fn is_balanced(words: &[(usize, usize)]) -> bool {
    let mut surplus = [0i32; 26];
    for &(first, last) in words {
        surplus[first] += 1;
        surplus[last] -= 1;
    }
    surplus.iter().map(|count| count.abs()).sum::<i32>() <= 2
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
        println!("{}", if is_balanced(&words) { "Yes" } else { "No" });
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
