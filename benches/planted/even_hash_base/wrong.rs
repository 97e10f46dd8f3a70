//! Hashes with the even base 26 modulo 2^64, so only the last 64 letters count. It takes two longer
//! words that differ only before those.
//!
//! Verdict: WA

use input::Input;
use std::collections::HashSet;

fn main() {
    let mut input = Input::new();
    let (n, _length): (usize, usize) = input.read_pair();

    let mut seen = HashSet::new();
    for _ in 0..n {
        let mut hash = 0_u64;
        for letter in input.read_bytes() {
            hash = hash.wrapping_mul(26).wrapping_add(u64::from(letter - b'a'));
        }
        seen.insert(hash);
    }
    println!("{}", seen.len());
}

#[path = "../../../src/tools/input.rs"]
mod input;
