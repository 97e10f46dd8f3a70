//! After a mismatch the prefix function starts again from nothing, instead of trying the next
//! shorter border. It needs borders within borders, as in aabaaa.
//!
//! Verdict: WA

use input::Input;

fn main() {
    let mut input = Input::new();
    let s = input.read_bytes();

    let mut border = vec![0; s.len()];
    for i in 1..s.len() {
        let mut k = border[i - 1];
        if s[i] != s[k] {
            k = 0;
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
