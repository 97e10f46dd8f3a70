//! Lays real tiles on the shape, in every possible way.

/// Covers the first bare triangle alone, or together with a bare neighbour.
fn cover(bare: u64, shared_edges: &[u64]) -> u64 {
    if bare == 0 {
        return 1;
    }
    let first = 1 << bare.trailing_zeros();
    let fits = |&&pair: &&u64| pair & first != 0 && pair & bare == pair;
    let tiles = shared_edges.iter().filter(fits).chain([&first]);
    tiles.map(|tile| cover(bare & !tile, shared_edges)).sum()
}

/// The number of tilings, not reduced. A triangle is a bit, so n is at most 20.
pub fn tilings(tops: &[u8]) -> u64 {
    let row = 2 * tops.len() + 1;
    let mut shape: u64 = (1 << row) - 1;
    let mut shared_edges: Vec<u64> = (0..row - 1).map(|left| 0b11 << left).collect();
    for i in (0..tops.len()).filter(|&i| tops[i] == 1) {
        let (downward, top) = (1 << (2 * i + 1), 1 << (row + i));
        shape |= top;
        shared_edges.push(downward | top);
    }
    cover(shape, &shared_edges)
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words = text.split(|c: char| !c.is_ascii_digit());
    let tops = words.filter(|word| !word.is_empty()).skip(1);
    let tops: Vec<u8> = tops.flat_map(str::parse).collect();
    println!("{}", tilings(&tops) % 10007);
}
