//! A row has cats `C`, dogs `D` and mice `M`. While a mouse stands just after a cat, it is eaten,
//! and the row closes up. Print how many animals are left.

use input::Input;

fn main() {
    let mut input = Input::new();
    let s = input.read_bytes();

    let mut left = Vec::new();
    for animal in s {
        if animal != b'M' || left.last() != Some(&b'C') {
            left.push(animal);
        }
    }
    println!("{}", left.len());
}

#[path = "../../../src/tools/input.rs"]
mod input;
