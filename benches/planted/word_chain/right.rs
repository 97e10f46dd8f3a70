//! For each test, print whether all the words can be ordered so that each starts with the last
//! letter of the one before.

use input::Input;

fn is_balanced(words: &[(usize, usize)]) -> bool {
    let mut surplus = [0i32; 26];
    for &(first, last) in words {
        surplus[first] += 1;
        surplus[last] -= 1;
    }
    surplus.iter().map(|count| count.abs()).sum::<i32>() <= 2
}

fn is_connected(words: &[(usize, usize)]) -> bool {
    let mut reached = [false; 26];
    reached[words[0].0] = true;
    for _ in 0..26 {
        for &(first, last) in words {
            if reached[first] || reached[last] {
                reached[first] = true;
                reached[last] = true;
            }
        }
    }
    words.iter().all(|&(first, _)| reached[first])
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
            if is_balanced(&words) && is_connected(&words) {
                "Yes"
            } else {
                "No"
            }
        );
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
