//! Dijkstra's algorithm as a solution would have it: distances only, and no checks.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn edges_by_start(n: usize, edges: &[(usize, usize, i64)]) -> Vec<Vec<(usize, i64)>> {
    let mut leaving = vec![Vec::new(); n];
    for &(from, to, weight) in edges {
        leaving[from].push((to, weight));
    }
    leaving
}

/// `i64::MAX` for a vertex that cannot be reached.
pub fn distances(leaving: &[Vec<(usize, i64)>], start: usize) -> Vec<i64> {
    let mut distances = vec![i64::MAX; leaving.len()];
    distances[start] = 0;
    let mut queue = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((distance, from))) = queue.pop() {
        if distance > distances[from] {
            continue;
        }
        for &(to, weight) in &leaving[from] {
            if distance + weight < distances[to] {
                distances[to] = distance + weight;
                queue.push(Reverse((distance + weight, to)));
            }
        }
    }
    distances
}
