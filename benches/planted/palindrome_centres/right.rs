//! Print the number of substrings that are palindromes, counted by position.

use input::Input;

fn main() {
    let mut input = Input::new();
    let mut s = vec![b'#'];
    for letter in input.read_bytes() {
        s.extend([letter, b'#']);
    }

    let mut radius = vec![0usize; s.len()];
    let (mut centre, mut end) = (0, 0);
    for i in 0..s.len() {
        let mut r = if i < end {
            radius[2 * centre - i].min(end - i)
        } else {
            1
        };
        while r <= i && i + r < s.len() && s[i - r] == s[i + r] {
            r += 1;
        }
        radius[i] = r;
        if i + r > end {
            (centre, end) = (i, i + r);
        }
    }
    println!("{}", radius.iter().map(|r| r / 2).sum::<usize>());
}

#[path = "../../../src/tools/input.rs"]
mod input;
