//! Finds the best score between all pairs, then looks for a gaining cycle on the way.

use input::Input;

fn main() {
    let mut input = Input::new();
    let (n, m): (usize, usize) = input.read_pair();
    let mut best: Vec<Vec<Option<i64>>> = vec![vec![None; n]; n];
    for (vertex, row) in best.iter_mut().enumerate() {
        row[vertex] = Some(0);
    }
    for _ in 0..m {
        let (from, to) = (input.read_index(), input.read_index());
        best[from][to] = Some(input.read());
    }

    for middle in 0..n {
        let onward = best[middle].clone();
        for row in &mut best {
            for to in 0..n {
                if let (Some(first), Some(second)) = (row[middle], onward[to]) {
                    row[to] = row[to].max(Some(first.saturating_add(second)));
                }
            }
        }
    }
    let endless =
        (0..n).any(|v| best[0][v].is_some() && best[v][v] > Some(0) && best[v][n - 1].is_some());
    match best[0][n - 1] {
        None => println!("none"),
        Some(_) if endless => println!("inf"),
        Some(score) => println!("{score}"),
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
