//! The words stand one below another. Print their letters column by column, from top to bottom,
//! skipping the places where a word has ended.

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let words: Vec<Vec<u8>> = (0..n).map(|_| input.read_bytes()).collect();

    let longest = words.iter().map(Vec::len).max().unwrap();
    let mut columns = vec![String::new(); longest];
    for word in &words {
        for (column, &letter) in columns.iter_mut().zip(word) {
            column.push(char::from(letter));
        }
    }
    println!("{}", columns.concat());
}

#[path = "../../../src/tools/input.rs"]
mod input;
