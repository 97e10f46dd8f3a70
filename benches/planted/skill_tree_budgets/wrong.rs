//! Keeps the table of every vertex after merging it, which takes quadratic memory in a deep tree.
//!
//! Verdict: MLE

use input::Input;

/// Item k of a table is the best total of k + 1 skills that include the subtree's root.
fn merge(upper: &[i64], lower: &[i64]) -> Vec<i64> {
    let mut merged = upper.to_vec();
    merged.resize(upper.len() + lower.len(), i64::MIN);
    let (short, long) = if upper.len() < lower.len() {
        (upper, lower)
    } else {
        (lower, upper)
    };
    for (place, first) in short.iter().enumerate() {
        for (best, second) in merged[place + 1..].iter_mut().zip(long) {
            *best = (*best).max(first + second);
        }
    }
    merged
}

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let mut parent = vec![0];
    parent.extend((1..n).map(|_| input.read_index()));
    let mut tables: Vec<Vec<i64>> = (0..n).map(|_| vec![input.read()]).collect();

    for vertex in (1..n).rev() {
        tables[parent[vertex]] = merge(&tables[parent[vertex]], &tables[vertex]);
    }
    let lines: Vec<String> = tables[0].iter().map(i64::to_string).collect();
    println!("{}", lines.join("\n"));
}

#[path = "../../../src/tools/input.rs"]
mod input;
