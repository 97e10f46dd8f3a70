//! A tree is given by its parents, with a value on each vertex. `1 w x` sets the value of w to x.
//! `2 u v` prints the xor of the values on the path from u to v.

use input::Input;

fn toggle(tree: &mut [u32], position: usize, bits: u32) {
    let mut node = position + 1;
    while node < tree.len() {
        tree[node] ^= bits;
        node += node & node.wrapping_neg();
    }
}

fn prefix(tree: &[u32], mut length: usize) -> u32 {
    let mut bits = 0;
    while length > 0 {
        bits ^= tree[length];
        length &= length - 1;
    }
    bits
}

fn main() {
    let mut input = Input::new();
    let (n, q): (usize, usize) = input.read_pair();
    let mut parent = vec![0];
    parent.extend((1..n).map(|_| input.read_index()));
    let mut values: Vec<u32> = input.read_vec(n);

    let mut size = vec![1; n];
    for vertex in (1..n).rev() {
        size[parent[vertex]] += size[vertex];
    }
    let mut heavy: Vec<Option<usize>> = vec![None; n];
    for vertex in 1..n {
        if size[vertex] > heavy[parent[vertex]].map_or(0, |child| size[child]) {
            heavy[parent[vertex]] = Some(vertex);
        }
    }
    let mut head = vec![0; n];
    let mut position = vec![0; n];
    let mut tree = vec![0; n + 1];
    let mut placed = 0;
    for top in (0..n).filter(|&top| heavy[parent[top]] != Some(top)) {
        for vertex in std::iter::successors(Some(top), |&vertex| heavy[vertex]) {
            head[vertex] = top;
            position[vertex] = placed;
            toggle(&mut tree, placed, values[vertex]);
            placed += 1;
        }
    }

    let mut output = String::new();
    for _ in 0..q {
        if input.read::<u8>() == 1 {
            let (w, x): (usize, u32) = (input.read_index(), input.read());
            toggle(&mut tree, position[w], values[w] ^ x);
            values[w] = x;
            continue;
        }
        let (mut u, mut v) = (input.read_index(), input.read_index());
        let mut bits = 0;
        while head[u] != head[v] {
            if head[u] < head[v] {
                std::mem::swap(&mut u, &mut v);
            }
            bits ^= prefix(&tree, position[u] + 1) ^ prefix(&tree, position[head[u]]);
            u = parent[head[u]];
        }
        bits ^= prefix(&tree, position[u.max(v)] + 1) ^ prefix(&tree, position[u.min(v)]);
        output += &format!("{bits}\n");
    }
    print!("{output}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
