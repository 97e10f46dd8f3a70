//! The keys go in order into a binary search tree that is never balanced. Print the depth of each
//! key, where the root has depth 0.

use input::Input;

fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let keys: Vec<usize> = input.read_vec(n);

    let mut children = vec![[0; 2]; n + 1];
    for key in keys {
        // The root is the right child of a dummy key 0.
        let mut node = 0;
        let mut depth = 0;
        while children[node][usize::from(key > node)] != 0 {
            node = children[node][usize::from(key > node)];
            depth += 1;
        }
        children[node][usize::from(key > node)] = key;
        println!("{depth}");
    }
}

#[path = "../../../src/tools/input.rs"]
mod input;
