//! Has room for orders up to 15. Random trees stay far below that, but a large binary tree goes
//! past it.
//!
//! Verdict: RE

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let parents: Vec<usize> = (1..n).map(|_| input.read_index()).collect();

    let mut orders = vec![1; n];
    let mut highest_child = vec![0; n];
    for v in (1..n).rev() {
        let p = parents[v - 1];
        let tied = orders[v] == highest_child[p];
        orders[p] = orders[p].max(orders[v] + usize::from(tied));
        highest_child[p] = highest_child[p].max(orders[v]);
    }
    let mut counts = [0; 16];
    for &order in &orders {
        counts[order] += 1;
    }
    for count in &counts[1..=orders[0]] {
        println!("{count}");
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
