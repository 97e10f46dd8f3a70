//! Moves the deeper vertex up by one edge until the two meet.

use input::Input;
use std::io::{self, BufWriter, Write};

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

    let q: usize = input.read();
    for _ in 0..q {
        let (mut a, mut b) = (input.read_index(), input.read_index());
        while a != b {
            if depth[a] > depth[b] {
                a = parent[a];
            } else {
                b = parent[b];
            }
        }
        writeln!(output, "{}", a + 1)?;
    }
    output.flush()
}

#[path = "../../../src/tools/input.rs"]
mod input;
