//! Skips a node only when its maximum is exactly 1. A stretch of zeros is walked to its leaves by
//! every update.
//!
//! Verdict: TLE

use input::Input;
use std::fmt::Write;

struct Tree {
    sums: Vec<u64>,
    maxima: Vec<u64>,
}

impl Tree {
    fn pull(&mut self, node: usize) {
        self.sums[node] = self.sums[2 * node] + self.sums[2 * node + 1];
        self.maxima[node] = self.maxima[2 * node].max(self.maxima[2 * node + 1]);
    }

    fn take_roots(&mut self, node: usize, low: usize, high: usize, range: (usize, usize)) {
        if range.1 <= low || high <= range.0 || self.maxima[node] == 1 {
            return;
        }
        if high - low == 1 {
            self.sums[node] = (self.sums[node] as f64).sqrt() as u64;
            self.maxima[node] = self.sums[node];
            return;
        }
        let middle = (low + high) / 2;
        self.take_roots(2 * node, low, middle, range);
        self.take_roots(2 * node + 1, middle, high, range);
        self.pull(node);
    }

    fn sum(&self, node: usize, low: usize, high: usize, range: (usize, usize)) -> u64 {
        if range.1 <= low || high <= range.0 {
            return 0;
        }
        if range.0 <= low && high <= range.1 {
            return self.sums[node];
        }
        let middle = (low + high) / 2;
        self.sum(2 * node, low, middle, range) + self.sum(2 * node + 1, middle, high, range)
    }
}

fn main() {
    let mut input = Input::new();
    let (n, q): (usize, usize) = input.read_pair();
    let size = n.next_power_of_two();
    let mut sums = vec![0; 2 * size];
    sums[size..size + n].copy_from_slice(&input.read_vec(n));
    let maxima = sums.clone();
    let mut tree = Tree { sums, maxima };
    for node in (1..size).rev() {
        tree.pull(node);
    }

    let mut output = String::new();
    for _ in 0..q {
        let kind: u8 = input.read();
        let range = (input.read_index(), input.read());
        if kind == 1 {
            tree.take_roots(1, 0, size, range);
        } else {
            writeln!(output, "{}", tree.sum(1, 0, size, range)).unwrap();
        }
    }
    print!("{output}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
