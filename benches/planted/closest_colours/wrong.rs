//! Walks the rarer colour but keeps no answers, so a repeated query on two common colours is paid
//! for each time.
//!
//! Verdict: TLE

use input::Input;

fn least_distance(first: &[i32], second: &[i32]) -> i32 {
    if first.len() > second.len() {
        return least_distance(second, first);
    }
    let distances = first.iter().map(|&position| {
        let place = second.partition_point(|&other| other < position);
        let before = second[place.saturating_sub(1)];
        let after = second[place.min(second.len() - 1)];
        (position - before).abs().min((after - position).abs())
    });
    distances.min().unwrap_or(-1)
}

fn main() {
    let mut input = Input::new();
    let (n, q): (usize, usize) = input.read_pair();
    let mut positions = vec![Vec::new(); n];
    for position in 0..n as i32 {
        positions[input.read_index()].push(position);
    }

    let mut output = String::new();
    for _ in 0..q {
        let (x, y) = (input.read_index(), input.read_index());
        let answer = least_distance(&positions[x], &positions[y]);
        output += &format!("{answer}\n");
    }
    print!("{output}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
