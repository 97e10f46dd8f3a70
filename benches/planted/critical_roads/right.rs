//! Count the roads whose closing would disconnect the towns. Two towns may have several roads
//! between them.

use input::Input;

struct Search {
    order: Vec<usize>,
    visited: usize,
    bridges: usize,
}

impl Search {
    /// Returns the earliest order that the subtree has an edge to.
    fn visit(&mut self, graph: &[Vec<(usize, usize)>], town: usize, entry: usize) -> usize {
        self.visited += 1;
        self.order[town] = self.visited;
        let mut low = self.visited;
        for &(next, road) in &graph[town] {
            if road == entry {
                continue;
            }
            if self.order[next] == 0 {
                let below = self.visit(graph, next, road);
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
    for road in 0..m {
        let (u, v) = (input.read_index(), input.read_index());
        graph[u].push((v, road));
        graph[v].push((u, road));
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
