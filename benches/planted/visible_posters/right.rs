//! Posters are pasted in order, each over the cells l to r of a wall. Count the posters that are
//! still partly visible.

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let posters: Vec<(u32, u32)> = (0..n).map(|_| input.read_pair()).collect();

    let mut ends: Vec<u32> = posters.iter().flat_map(|&(l, r)| [l, r + 1]).collect();
    ends.sort_unstable();
    ends.dedup();
    let mut top = vec![None; ends.len()];
    for (poster, &(l, r)) in posters.iter().enumerate() {
        let left = ends.binary_search(&l).unwrap();
        let right = ends.binary_search(&(r + 1)).unwrap();
        top[left..right].fill(Some(poster));
    }
    let mut visible = vec![false; n];
    for poster in top.into_iter().flatten() {
        visible[poster] = true;
    }
    println!("{}", visible.iter().filter(|&&shows| shows).count());
}

#[path = "../../../src/tools/input.rs"]
mod input;
