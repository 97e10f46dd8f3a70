//! Grows a palindrome from each centre one letter at a time. A long stretch of one letter, or of
//! two in turn, takes quadratic time.
//!
//! Verdict: TLE

use input::Input;

fn main() {
    let mut input = Input::new();
    let mut s = vec![b'#'];
    for letter in input.read_bytes() {
        s.extend([letter, b'#']);
    }

    let mut radius = vec![0usize; s.len()];
    for i in 0..s.len() {
        let mut r = 1;
        while r <= i && i + r < s.len() && s[i - r] == s[i + r] {
            r += 1;
        }
        radius[i] = r;
    }
    println!("{}", radius.iter().map(|r| r / 2).sum::<usize>());
}

#[path = "../../../src/tools/input.rs"]
mod input;
