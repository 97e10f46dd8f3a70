//! Compresses the wall to the end cells alone. A poster that shows only in a gap between two
//! neighbouring ends is lost.
//!
//! Verdict: WA

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let posters: Vec<(u32, u32)> = (0..n).map(|_| input.read_pair()).collect();

    let mut ends: Vec<u32> = posters.iter().flat_map(|&(l, r)| [l, r]).collect();
    ends.sort_unstable();
    ends.dedup();
    let mut top = vec![None; ends.len()];
    for (poster, &(l, r)) in posters.iter().enumerate() {
        let left = ends.binary_search(&l).unwrap();
        let right = ends.binary_search(&r).unwrap();
        top[left..=right].fill(Some(poster));
    }
    let mut visible = vec![false; n];
    for poster in top.into_iter().flatten() {
        visible[poster] = true;
    }
    println!("{}", visible.iter().filter(|&&shows| shows).count());
}

#[path = "../../../src/tools/input.rs"]
mod input;
