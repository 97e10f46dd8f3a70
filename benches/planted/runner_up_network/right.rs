//! Print the least weight of a spanning tree that is strictly heavier than a minimum one, or -1
//! if there is none.

use input::Input;

fn main() {
    let mut input = Input::new();
    let (n, m): (usize, usize) = input.read_pair();
    let mut edges: Vec<(u64, usize, usize)> = Vec::new();
    for _ in 0..m {
        let (u, v) = (input.read_index(), input.read_index());
        edges.push((input.read(), u, v));
    }

    edges.sort_unstable();
    let mut component: Vec<usize> = (0..n).collect();
    let mut tree = vec![Vec::new(); n];
    let mut unused = vec![Vec::new(); n];
    let mut total = 0;
    for (weight, u, v) in edges {
        let (old, new) = (component[u], component[v]);
        if old == new {
            unused[u].push((v, weight));
            continue;
        }
        for label in component.iter_mut().filter(|label| **label == old) {
            *label = new;
        }
        tree[u].push((v, weight));
        tree[v].push((u, weight));
        total += weight;
    }

    let mut best = u64::MAX;
    for (root, others) in unused.iter().enumerate() {
        let mut heaviest = vec![[0, 0]; n];
        let mut stack = vec![(root, root)];
        while let Some((vertex, parent)) = stack.pop() {
            for &(next, weight) in tree[vertex].iter().filter(|edge| edge.0 != parent) {
                let [first, second] = heaviest[vertex];
                heaviest[next] = if weight == first {
                    [first, second]
                } else {
                    [first.max(weight), second.max(first.min(weight))]
                };
                stack.push((next, vertex));
            }
        }
        for &(other, weight) in others {
            for removed in heaviest[other] {
                if 0 < removed && removed < weight {
                    best = best.min(total + weight - removed);
                }
            }
        }
    }
    if best == u64::MAX {
        println!("-1");
    } else {
        println!("{best}");
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
