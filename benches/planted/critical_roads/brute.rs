//! Closes each road in turn and searches from town 1.

use input::Input;

fn main() {
    let mut input = Input::new();
    let (n, m): (usize, usize) = input.read_pair();
    let mut graph = vec![Vec::new(); n];
    for road in 0..m {
        let (u, v) = (input.read_index(), input.read_index());
        graph[u].push((v, road));
        graph[v].push((u, road));
    }

    let mut bridges = 0;
    for closed in 0..m {
        let mut seen = vec![false; n];
        seen[0] = true;
        let mut stack = vec![0];
        while let Some(town) = stack.pop() {
            for &(next, road) in &graph[town] {
                if road != closed && !seen[next] {
                    seen[next] = true;
                    stack.push(next);
                }
            }
        }
        bridges += usize::from(seen.contains(&false));
    }
    println!("{bridges}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
