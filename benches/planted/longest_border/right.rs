//! Print the length of the longest proper prefix of the word that is also its suffix.

use input::Input;

fn main() {
    let mut input = Input::new();
    let s = input.read_bytes();

    let mut border = vec![0; s.len()];
    for i in 1..s.len() {
        let mut k = border[i - 1];
        while k > 0 && s[i] != s[k] {
            k = border[k - 1];
        }
        if s[i] == s[k] {
            k += 1;
        }
        border[i] = k;
    }
    println!("{}", border[s.len() - 1]);
}

#[path = "../../../src/tools/input.rs"]
mod input;
