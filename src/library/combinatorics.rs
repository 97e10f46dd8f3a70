//! Permutations and combinations, in lexicographic order.
//!
//! ```
//! use combinatorics::{combinations, next_permutation};
//! let mut order = [1, 3, 2];
//! assert!(next_permutation(&mut order));
//! assert_eq!(order, [2, 1, 3]);
//! assert_eq!(combinations(3, 2).collect::<Vec<_>>(), [[0, 1], [0, 2], [1, 2]]);
//! ```
//!
//! To visit every permutation, start from sorted items. Equal items give no repeats.
//!
//! O(n) for each permutation, and O(k) for each combination.

/// After the last permutation it returns false, and leaves the items as they are.
pub fn next_permutation<T: Ord>(items: &mut [T]) -> bool {
    // The items after the last ascent are in their last order, so the one before them must grow.
    let Some(ascent) = items.windows(2).rposition(|pair| pair[0] < pair[1]) else {
        return false;
    };
    let next_larger = items
        .iter()
        .rposition(|item| *item > items[ascent])
        .unwrap();
    items.swap(ascent, next_larger);
    items[ascent + 1..].reverse();
    true
}

/// Every ascending choice of `k` indices below `n`. There is none if k > n.
pub fn combinations(n: usize, k: usize) -> impl Iterator<Item = Vec<usize>> {
    let first: Option<Vec<usize>> = (k <= n).then(|| (0..k).collect());
    std::iter::successors(first, move |chosen| {
        // The last index that has room to grow does so, and the later ones follow it closely.
        let place = (0..k).rfind(|&place| chosen[place] < n - k + place)?;
        let mut next = chosen[..place].to_vec();
        next.extend((chosen[place] + 1..n).take(k - place));
        Some(next)
    })
}
