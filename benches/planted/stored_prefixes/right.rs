//! Count the different prefixes of the words, apart from the empty one.

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let mut words: Vec<Vec<u8>> = (0..n).map(|_| input.read_bytes()).collect();

    words.sort_unstable();
    let mut total = words[0].len();
    for pair in words.windows(2) {
        let shared = pair[0].iter().zip(&pair[1]).take_while(|(x, y)| x == y);
        total += pair[1].len() - shared.count();
    }
    println!("{total}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
