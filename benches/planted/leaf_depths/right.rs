//! Print the sum of the depths of the leaves, in a tree whose root is 1.

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let mut neighbours = vec![Vec::new(); n];
    for _ in 1..n {
        let (u, v) = (input.read_index(), input.read_index());
        neighbours[u].push(v);
        neighbours[v].push(u);
    }

    let mut parent = vec![0; n];
    let mut depth = vec![0_u64; n];
    let mut stack = vec![0];
    while let Some(u) = stack.pop() {
        for &v in &neighbours[u] {
            if v != parent[u] {
                parent[v] = u;
                depth[v] = depth[u] + 1;
                stack.push(v);
            }
        }
    }

    let mut total = 0_u64;
    for leaf in (1..n).filter(|&v| neighbours[v].len() == 1) {
        total += depth[leaf];
    }
    println!("{total}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
