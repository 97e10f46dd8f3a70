//! Looks for an endless score by running n more rounds and seeing if the score of n rises. A
//! cycle that gains little needs far more rounds to beat a much better direct route.
//!
//! Verdict: WA

use input::Input;

fn main() {
    let mut input = Input::new();
    let (n, m): (usize, usize) = input.read_pair();
    let edges: Vec<(usize, usize, i64)> = (0..m)
        .map(|_| (input.read_index(), input.read_index(), input.read()))
        .collect();

    let mut best: Vec<Option<i64>> = vec![None; n];
    best[0] = Some(0);
    let mut halfway = None;
    for round in 0..2 * n {
        if round == n {
            halfway = best[n - 1];
        }
        for &(from, to, gain) in &edges {
            let score = best[from].map(|score| score + gain);
            if score > best[to] {
                best[to] = score;
            }
        }
    }
    match best[n - 1] {
        None => println!("none"),
        Some(_) if best[n - 1] != halfway => println!("inf"),
        Some(score) => println!("{score}"),
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
