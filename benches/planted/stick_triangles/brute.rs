//! Tries every three sticks.

use input::Input;

fn has_triangle(sticks: &[u64]) -> bool {
    for (i, &a) in sticks.iter().enumerate() {
        for (j, &b) in sticks[..i].iter().enumerate() {
            if sticks[..j]
                .iter()
                .any(|&c| a + b > c && a + c > b && b + c > a)
            {
                return true;
            }
        }
    }
    false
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
