//! The modules of src/library/ against naive methods, and at their stated limits.

#[path = "../common/mod.rs"]
mod common;

#[path = "../../src/library/bipartite_matching.rs"]
mod bipartite_matching;
#[path = "../../src/library/combinatorics.rs"]
mod combinatorics;
#[path = "../../src/library/convolution.rs"]
mod convolution;
#[path = "../../src/library/fenwick.rs"]
mod fenwick;
#[path = "../../src/library/geometry.rs"]
mod geometry;
#[path = "../../src/library/lazy_segment_tree.rs"]
mod lazy_segment_tree;
#[path = "../../src/library/lowest_common_ancestor.rs"]
mod lowest_common_ancestor;
#[path = "../../src/library/max_flow.rs"]
mod max_flow;
#[path = "../../src/library/min_cost_flow.rs"]
mod min_cost_flow;
#[path = "../../src/library/modular.rs"]
mod modular;
#[path = "../../src/library/number_theory.rs"]
mod number_theory;
#[path = "../../src/library/segment_tree.rs"]
mod segment_tree;
#[path = "../../src/library/shortest_paths.rs"]
mod shortest_paths;
#[path = "../../src/library/strings.rs"]
mod strings;
#[path = "../../src/library/strong_components.rs"]
mod strong_components;
#[path = "../../src/library/suffix_array.rs"]
mod suffix_array;
#[path = "../../src/library/two_sat.rs"]
mod two_sat;
#[path = "../../src/library/union_find.rs"]
mod union_find;

mod cheapest_flows;
mod complexities;
mod formulas;
mod graphs;
mod matchings;
mod numbers;
mod panics;
mod points;
mod polynomials;
mod preconditions;
mod released_calls;
mod sequences;
mod structures;
mod suffixes;

use common::random::Random;

const MILLION: usize = 1_000_000;

/// Runs `test` with 300 seeds, and each size from 0 to `largest` in turn.
fn for_sizes_up_to(largest: usize, test: impl Fn(&mut Random, usize)) {
    for seed in 0..300 {
        test(&mut Random::new(seed as u64), seed % (largest + 1));
    }
}

fn below(random: &mut Random, end: usize) -> usize {
    random.between(0, end as i64 - 1) as usize
}

/// As on a judge that gives no more.
fn with_an_8_mb_stack(test: fn()) {
    let thread = std::thread::Builder::new().stack_size(8 << 20);
    thread.spawn(test).unwrap().join().unwrap();
}
