//! Compares each word with all earlier ones.

use input::Input;

fn main() {
    let mut input = Input::new();
    let (n, _length): (usize, usize) = input.read_pair();
    let words: Vec<String> = input.read_vec(n);

    let firsts = (0..n).filter(|&i| !words[..i].contains(&words[i]));
    println!("{}", firsts.count());
}

#[path = "../../../src/tools/input.rs"]
mod input;
