//! Print the largest product of the numbers of two vertices that are two edges apart in a tree, or
//! 0.

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let mut neighbours = vec![Vec::new(); n];
    for _ in 1..n {
        let (u, v) = (input.read_index(), input.read_index());
        neighbours[u].push(v);
        neighbours[v].push(u);
    }

    let mut best = 0;
    for mut around in neighbours {
        around.sort_unstable();
        if let [.., u, v] = around[..] {
            best = best.max((u + 1) * (v + 1));
        }
    }
    println!("{best}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
