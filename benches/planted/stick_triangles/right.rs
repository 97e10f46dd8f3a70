//! For each query, print whether three of the sticks l to r form a triangle of positive area.

use input::Input;

fn has_triangle(sticks: &[u64]) -> bool {
    if sticks.len() > 50 {
        return true;
    }
    let mut sorted = sticks.to_vec();
    sorted.sort_unstable();
    sorted
        .windows(3)
        .any(|three| three[0] + three[1] > three[2])
}

fn main() {
    let mut input = Input::new();
    let (n, q): (usize, usize) = input.read_pair();
    let sticks: Vec<u64> = input.read_vec(n);

    let mut output = String::new();
    for _ in 0..q {
        let (l, r) = (input.read_index(), input.read_index());
        output += if has_triangle(&sticks[l..=r]) {
            "Yes\n"
        } else {
            "No\n"
        };
    }
    print!("{output}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
