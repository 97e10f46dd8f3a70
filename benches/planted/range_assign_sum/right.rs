//! Query 1 sets a_l to a_r to x. Query 2 prints the sum of a_l to a_r.

use input::Input;
use std::fmt::Write;

struct Tree {
    sums: Vec<u64>,
    pending: Vec<Option<u64>>,
}

impl Tree {
    fn fill(&mut self, node: usize, length: usize, value: u64) {
        self.sums[node] = value * length as u64;
        self.pending[node] = Some(value);
    }

    /// Assigns the value to the range if there is one, and returns the sum of the range.
    fn visit(
        &mut self,
        node: usize,
        span: (usize, usize),
        range: (usize, usize),
        value: Option<u64>,
    ) -> u64 {
        let (low, high) = span;
        if range.1 <= low || high <= range.0 {
            return 0;
        }
        if range.0 <= low && high <= range.1 {
            if let Some(value) = value {
                self.fill(node, high - low, value);
            }
            return self.sums[node];
        }
        let middle = (low + high) / 2;
        if let Some(pending) = self.pending[node].take() {
            self.fill(2 * node, middle - low, pending);
            self.fill(2 * node + 1, high - middle, pending);
        }
        let left = self.visit(2 * node, (low, middle), range, value);
        let right = self.visit(2 * node + 1, (middle, high), range, value);
        self.sums[node] = self.sums[2 * node] + self.sums[2 * node + 1];
        left + right
    }
}

fn main() {
    let mut input = Input::new();
    let (n, q): (usize, usize) = input.read_pair();
    let mut tree = Tree {
        sums: vec![0; 4 * n],
        pending: vec![None; 4 * n],
    };
    for place in 0..n {
        tree.visit(1, (0, n), (place, place + 1), Some(input.read()));
    }

    let mut output = String::new();
    for _ in 0..q {
        let kind: u8 = input.read();
        let range = (input.read_index(), input.read());
        if kind == 1 {
            tree.visit(1, (0, n), range, Some(input.read()));
        } else {
            writeln!(output, "{}", tree.visit(1, (0, n), range, None)).unwrap();
        }
    }
    print!("{output}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
