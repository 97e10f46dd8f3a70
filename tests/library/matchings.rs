//! Bipartite matching against trying every choice of partners.

use crate::bipartite_matching::maximum_matching;
use crate::{below, for_sizes_up_to, with_an_8_mb_stack, MILLION};
use std::collections::BTreeSet;

/// Lists every set of right vertices that a matching can use, as bits.
fn largest_by_listing(left_count: usize, edges: &[(usize, usize)]) -> usize {
    let mut sets: BTreeSet<u32> = BTreeSet::from([0]);
    for left in 0..left_count {
        for set in sets.clone() {
            let leaving = edges.iter().filter(|edge| edge.0 == left);
            sets.extend(leaving.map(|edge| set | 1 << edge.1));
        }
    }
    sets.iter().map(|set| set.count_ones()).max().unwrap() as usize
}

#[test]
fn a_matching_is_valid_and_as_large_as_any() {
    for_sizes_up_to(12, |random, left_count| {
        let right_count = below(random, 11);
        let edge_count = below(random, 4 * left_count.min(right_count) + 1);
        let edges: Vec<(usize, usize)> = (0..edge_count)
            .map(|_| (below(random, left_count), below(random, right_count)))
            .collect();
        let pairs = maximum_matching(left_count, right_count, &edges);
        assert!(pairs.iter().all(|pair| edges.contains(pair)));
        assert!(pairs.windows(2).all(|two| two[0].0 < two[1].0));
        let rights: BTreeSet<usize> = pairs.iter().map(|pair| pair.1).collect();
        assert_eq!(rights.len(), pairs.len());
        assert_eq!(pairs.len(), largest_by_listing(left_count, &edges));
    });
}

#[test]
fn an_augmenting_path_of_a_million_vertices_fits_a_small_stack() {
    with_an_8_mb_stack(|| {
        let side = MILLION / 2;
        let mut edges: Vec<(usize, usize)> = (0..side).map(|vertex| (vertex, vertex)).collect();
        edges.extend((1..side).map(|vertex| (vertex - 1, vertex)));
        // In one of the two orders, each vertex first takes the wrong one of its two edges.
        for _ in 0..2 {
            assert_eq!(maximum_matching(side, side, &edges).len(), side);
            edges.reverse();
        }
    });
}
