//! Print the sum of the distances from vertex 1 to the others in a tree.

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
    let mut depth = vec![0_usize; n];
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
    println!("{}", depth.iter().sum::<usize>());
}

#[path = "../../../src/tools/input.rs"]
mod input;
