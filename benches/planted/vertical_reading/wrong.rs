//! Pads every word to the longest one. One long word among many short ones makes the table huge.
//!
//! Verdict: MLE

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let words: Vec<Vec<u8>> = (0..n).map(|_| input.read_bytes()).collect();

    let longest = words.iter().map(Vec::len).max().unwrap();
    let mut columns = vec![vec![' '; n]; longest];
    for (row, word) in words.iter().enumerate() {
        for (column, &letter) in columns.iter_mut().zip(word) {
            column[row] = char::from(letter);
        }
    }
    let text: String = columns.iter().flatten().filter(|&&c| c != ' ').collect();
    println!("{text}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
