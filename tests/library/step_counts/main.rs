//! Each module's steps, on the inputs that are hardest for it, against its header's complexity.
//! ../complexities.rs builds and runs this. The counts do not depend on the machine's speed.

// The tests call only a part of each module.
#![allow(dead_code)]

#[path = "../../../src/library/bipartite_matching.rs"]
mod bipartite_matching;
#[path = "../../../src/library/combinatorics.rs"]
mod combinatorics;
#[path = "../../../src/library/convolution.rs"]
mod convolution;
#[path = "../../../src/library/fenwick.rs"]
mod fenwick;
#[path = "../../../src/library/geometry.rs"]
mod geometry;
#[path = "../../../src/library/lazy_segment_tree.rs"]
mod lazy_segment_tree;
#[path = "../../../src/library/lowest_common_ancestor.rs"]
mod lowest_common_ancestor;
#[path = "../../../src/library/max_flow.rs"]
mod max_flow;
#[path = "../../../src/library/min_cost_flow.rs"]
mod min_cost_flow;
#[path = "../../../src/library/modular.rs"]
mod modular;
#[path = "../../../src/library/number_theory.rs"]
mod number_theory;
#[path = "../../../src/library/segment_tree.rs"]
mod segment_tree;
#[path = "../../../src/library/shortest_paths.rs"]
mod shortest_paths;
#[path = "../../../src/library/strings.rs"]
mod strings;
#[path = "../../../src/library/strong_components.rs"]
mod strong_components;
#[path = "../../../src/library/suffix_array.rs"]
mod suffix_array;
#[path = "../../../src/library/two_sat.rs"]
mod two_sat;
#[path = "../../../src/library/union_find.rs"]
mod union_find;

#[path = "../../../src/tools/random.rs"]
mod random;

mod counter;
mod graphs;
mod growth;
mod numbers;
mod sequences;
mod structures;
