//! Removes each edge in turn and searches for another path between its ends.

use input::Input;
use std::collections::VecDeque;

/// The length of the shortest cycle through the edge from `start` to `end`.
fn cycle_length(values: &[u64], start: usize, end: usize) -> Option<i32> {
    let mut length = vec![None; values.len()];
    length[start] = Some(1);
    let mut queue = VecDeque::from([start]);
    while let Some(vertex) = queue.pop_front() {
        for (next, value) in values.iter().enumerate() {
            if values[vertex] & value != 0
                && length[next].is_none()
                && (vertex, next) != (start, end)
            {
                length[next] = length[vertex].map(|count| count + 1);
                queue.push_back(next);
            }
        }
    }
    length[end]
}

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let values: Vec<u64> = input.read_vec(n);

    let shortest = (0..values.len())
        .flat_map(|start| (0..start).map(move |end| (start, end)))
        .filter(|&(start, end)| values[start] & values[end] != 0)
        .filter_map(|(start, end)| cycle_length(&values, start, end))
        .min();
    println!("{}", shortest.unwrap_or(-1));
}

#[path = "../../../src/tools/input.rs"]
mod input;
