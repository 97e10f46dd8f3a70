//! Assumes that the letter reaches the cycle, so `k - tail` overflows when it stops before.
//!
//! Verdict: RE

use input::Input;

fn main() {
    let mut input = Input::new();
    let (n, k): (usize, usize) = input.read_pair();
    let next: Vec<usize> = (0..n).map(|_| input.read_index()).collect();

    let mut first_visit = vec![None; n];
    let mut route = Vec::new();
    let mut office = 0;
    while first_visit[office].is_none() {
        first_visit[office] = Some(route.len());
        route.push(office);
        office = next[office];
    }
    let tail = first_visit[office].unwrap();
    let cycle = route.len() - tail;
    let step = tail + (k - tail) % cycle;
    println!("{}", route[step] + 1);
}

#[path = "../../../src/tools/input.rs"]
mod input;
