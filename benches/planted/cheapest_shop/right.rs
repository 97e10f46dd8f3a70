//! `1 p x` sets the price in shop p to x. `2 l r` prints the lowest price in shops l to r.

use input::Input;

fn set(tree: &mut [u32], node: usize, low: usize, high: usize, shop: usize, price: u32) {
    if low == high {
        tree[node] = price;
        return;
    }
    let middle = (low + high) / 2;
    if shop <= middle {
        set(tree, 2 * node, low, middle, shop, price);
    } else {
        set(tree, 2 * node + 1, middle + 1, high, shop, price);
    }
    tree[node] = tree[2 * node].min(tree[2 * node + 1]);
}

fn lowest(tree: &[u32], node: usize, low: usize, high: usize, l: usize, r: usize) -> u32 {
    if r < low || high < l {
        return u32::MAX;
    }
    if l <= low && high <= r {
        return tree[node];
    }
    let middle = (low + high) / 2;
    let left = lowest(tree, 2 * node, low, middle, l, r);
    left.min(lowest(tree, 2 * node + 1, middle + 1, high, l, r))
}

fn main() {
    let mut input = Input::new();
    let (n, q): (usize, usize) = input.read_pair();
    let mut tree = vec![u32::MAX; 4 * n];
    for shop in 1..=n {
        set(&mut tree, 1, 1, n, shop, input.read());
    }

    let mut output = String::new();
    for _ in 0..q {
        if input.read::<u8>() == 1 {
            let (shop, price) = input.read_pair();
            set(&mut tree, 1, 1, n, shop, price);
        } else {
            let (l, r) = input.read_pair();
            output += &format!("{}\n", lowest(&tree, 1, 1, n, l, r));
        }
    }
    print!("{output}");
}

#[path = "../../../src/tools/input.rs"]
mod input;
