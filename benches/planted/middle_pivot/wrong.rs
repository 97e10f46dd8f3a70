//! A quickselect takes the middle item as its pivot. On a list that goes up and then down, that is
//! always the largest.
//!
//! Verdict: TLE

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let mut a: Vec<u32> = input.read_vec(n);

    let mut rank = (n - 1) / 2;
    let median = loop {
        let pivot = a[a.len() / 2];
        let below = a.iter().filter(|&&value| value < pivot).count();
        let at_most = a.iter().filter(|&&value| value <= pivot).count();
        if rank < below {
            a.retain(|&value| value < pivot);
        } else if rank >= at_most {
            a.retain(|&value| value > pivot);
            rank -= at_most;
        } else {
            break pivot;
        }
    };
    println!("{median}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
