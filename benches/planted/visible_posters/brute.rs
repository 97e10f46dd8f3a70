//! Paints every cell of the wall.

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let posters: Vec<(usize, usize)> = (0..n).map(|_| input.read_pair()).collect();

    let last = posters.iter().map(|&(_, r)| r).max().unwrap();
    let mut top = vec![0; last + 1];
    for (poster, &(l, r)) in posters.iter().enumerate() {
        top[l..=r].fill(poster + 1);
    }
    println!("{}", (1..=n).filter(|poster| top.contains(poster)).count());
}

#[path = "../../../src/tools/input.rs"]
mod input;
