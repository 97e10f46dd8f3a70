//! Print the lowest common ancestor of each pair, in a tree whose root is 1.

use input::Input;
use std::io::{self, BufWriter, Write};

const LEVELS: usize = 17;

fn common_ancestor(ancestors: &[Vec<usize>], depth: &[usize], a: usize, b: usize) -> usize {
    let (mut a, mut b) = if depth[a] < depth[b] { (b, a) } else { (a, b) };
    for above in ancestors.iter().rev() {
        if depth[above[a]] >= depth[b] {
            a = above[a];
        }
    }
    if a == b {
        return a;
    }
    for above in ancestors.iter().rev() {
        if above[a] != above[b] {
            (a, b) = (above[a], above[b]);
        }
    }
    ancestors[0][a]
}

fn main() -> io::Result<()> {
    let mut input = Input::new();
    let mut output = BufWriter::new(io::stdout().lock());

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

    let mut ancestors = vec![parent];
    for level in 1..LEVELS {
        let half = &ancestors[level - 1];
        ancestors.push(half.iter().map(|&v| half[v]).collect());
    }

    let q: usize = input.read();
    for _ in 0..q {
        let (a, b) = (input.read_index(), input.read_index());
        writeln!(output, "{}", common_ancestor(&ancestors, &depth, a, b) + 1)?;
    }
    output.flush()
}

#[path = "../../../src/tools/input.rs"]
mod input;
