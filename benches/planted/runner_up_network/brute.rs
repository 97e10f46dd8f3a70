//! Lists the weights of all spanning trees.

use input::Input;
use std::collections::BTreeSet;

fn search(edges: &[(u64, usize, usize)], labels: &[usize], total: u64, totals: &mut BTreeSet<u64>) {
    if labels.iter().all(|&label| label == labels[0]) {
        totals.insert(total);
        return;
    }
    for (place, &(weight, u, v)) in edges.iter().enumerate() {
        if labels[u] != labels[v] {
            let joined: Vec<usize> = labels
                .iter()
                .map(|&label| if label == labels[u] { labels[v] } else { label })
                .collect();
            search(&edges[place + 1..], &joined, total + weight, totals);
        }
    }
}

fn main() {
    let mut input = Input::new();
    let (n, m): (usize, usize) = input.read_pair();
    let mut edges: Vec<(u64, usize, usize)> = Vec::new();
    for _ in 0..m {
        let (u, v) = (input.read_index(), input.read_index());
        edges.push((input.read(), u, v));
    }

    let labels: Vec<usize> = (0..n).collect();
    let mut totals = BTreeSet::new();
    search(&edges, &labels, 0, &mut totals);
    match totals.iter().nth(1) {
        Some(total) => println!("{total}"),
        None => println!("-1"),
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
