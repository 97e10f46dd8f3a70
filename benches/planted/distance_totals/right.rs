//! For each vertex of a tree, print the sum of its distances to all other vertices.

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
    let mut order = vec![0];
    for place in 0..n {
        let vertex = order[place];
        for &next in &neighbours[vertex] {
            if next != parent[vertex] {
                parent[next] = vertex;
                order.push(next);
            }
        }
    }
    let mut size = vec![1; n];
    let mut totals = vec![0; n];
    for &vertex in order[1..].iter().rev() {
        size[parent[vertex]] += size[vertex];
        totals[0] += size[vertex];
    }
    for &vertex in &order[1..] {
        totals[vertex] = totals[parent[vertex]] + n - 2 * size[vertex];
    }
    let lines: Vec<String> = totals.iter().map(usize::to_string).collect();
    println!("{}", lines.join("\n"));
}

#[path = "../../../src/tools/input.rs"]
mod input;
