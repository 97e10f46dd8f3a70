//! Counts a run only when another letter follows, so it misses a longest run at the end of the
//! word.
//!
//! Verdict: WA

use input::Input;

fn main() {
    let mut input = Input::new();
    let s = input.read_bytes();

    let mut longest = 1;
    let mut length = 1;
    for pair in s.windows(2) {
        if pair[0] == pair[1] {
            length += 1;
        } else {
            longest = longest.max(length);
            length = 1;
        }
    }
    println!("{longest}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
