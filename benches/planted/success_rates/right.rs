//! Person i won a_i games and lost b_i. List the people from the highest share of wins to the
//! lowest, and by number where the shares are equal.

use input::Input;
use std::io::{stdout, BufWriter, Write};

fn main() {
    let mut input = Input::new();
    let mut out = BufWriter::new(stdout().lock());
    let n: usize = input.read();
    let people: Vec<(u64, u64)> = (0..n).map(|_| input.read_pair()).collect();

    let mut order: Vec<_> = (0..n).collect();
    order.sort_by(|&i, &j| {
        let ((a, b), (c, d)) = (people[i], people[j]);
        (c * (a + b)).cmp(&(a * (c + d)))
    });
    for i in order {
        writeln!(out, "{}", i + 1).unwrap();
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
