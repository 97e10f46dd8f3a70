//! When it moves the root to a child, multiplies over all the other children again. That is
//! quadratic in the degree.
//!
//! Verdict: TLE

use input::Input;
use std::fmt::Write;

fn main() {
    let mut input = Input::new();
    let (n, modulus): (usize, u64) = input.read_pair();
    let mut children = vec![Vec::new(); n];
    for _ in 1..n {
        let (u, v) = (input.read_index(), input.read_index());
        children[u].push(v);
        children[v].push(u);
    }

    let mut order = vec![0];
    for place in 0..n {
        let vertex = order[place];
        for child in children[vertex].clone() {
            children[child].retain(|&other| other != vertex);
            order.push(child);
        }
    }
    let mut below = vec![1; n];
    for &vertex in order.iter().rev() {
        for &child in &children[vertex] {
            below[vertex] = below[vertex] * (below[child] + 1) % modulus;
        }
    }
    let mut above = vec![1; n];
    for &vertex in &order {
        for &child in &children[vertex] {
            let mut product = above[vertex];
            for &other in &children[vertex] {
                if other != child {
                    product = product * (below[other] + 1) % modulus;
                }
            }
            above[child] = (product + 1) % modulus;
        }
    }
    let mut output = String::new();
    for (below, above) in below.iter().zip(&above) {
        writeln!(output, "{}", below * above % modulus).unwrap();
    }
    print!("{output}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
