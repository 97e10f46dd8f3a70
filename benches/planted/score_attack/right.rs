//! Each edge goes from a to b and scores c. Print the highest score of a walk from 1 to n, `inf`
//! if there is no highest, or `none` if there is no walk.

use input::Input;

fn main() {
    let mut input = Input::new();
    let (n, m): (usize, usize) = input.read_pair();
    let edges: Vec<(usize, usize, i64)> = (0..m)
        .map(|_| (input.read_index(), input.read_index(), input.read()))
        .collect();

    let mut best: Vec<Option<i64>> = vec![None; n];
    best[0] = Some(0);
    let mut endless = vec![false; n];
    for round in 0..2 * n {
        for &(from, to, gain) in &edges {
            let score = best[from].map(|score| score + gain);
            if score > best[to] {
                best[to] = score;
                endless[to] |= round >= n;
            }
            endless[to] |= endless[from];
        }
    }
    match best[n - 1] {
        None => println!("none"),
        Some(_) if endless[n - 1] => println!("inf"),
        Some(score) => println!("{score}"),
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
