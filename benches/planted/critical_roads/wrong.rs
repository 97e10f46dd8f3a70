//! Skips every edge to the parent vertex, not only the edge that it came by. A doubled road is
//! counted as a bridge.
//!
//! Verdict: WA

use input::Input;

struct Search {
    order: Vec<usize>,
    visited: usize,
    bridges: usize,
}

impl Search {
    /// Returns the earliest order that the subtree has an edge to.
    fn visit(&mut self, graph: &[Vec<usize>], town: usize, parent: usize) -> usize {
        self.visited += 1;
        self.order[town] = self.visited;
        let mut low = self.visited;
        for &next in &graph[town] {
            if next == parent {
                continue;
            }
            if self.order[next] == 0 {
                let below = self.visit(graph, next, town);
                self.bridges += usize::from(below > self.order[town]);
                low = low.min(below);
            } else {
                low = low.min(self.order[next]);
            }
        }
        low
    }
}

fn main() {
    let mut input = Input::new();
    let (n, m): (usize, usize) = input.read_pair();
    let mut graph = vec![Vec::new(); n];
    for _ in 0..m {
        let (u, v) = (input.read_index(), input.read_index());
        graph[u].push(v);
        graph[v].push(u);
    }

    let mut search = Search {
        order: vec![0; n],
        visited: 0,
        bridges: 0,
    };
    search.visit(&graph, 0, usize::MAX);
    println!("{}", search.bridges);
}

#[path = "../../../src/tools/input.rs"]
mod input;
