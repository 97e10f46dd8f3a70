//! A broken precondition panics at the caller's line, with the values in the message.
//! The modules `combinatorics` and `strings` have no preconditions.

use crate::bipartite_matching::maximum_matching;
use crate::common::Run;
use crate::convolution::{convolve, convolve_modulo};
use crate::fenwick::Fenwick;
use crate::geometry::{convex_hull, cross, orientation, segments_intersect, Point};
use crate::geometry::{doubled_area, squared_distance};
use crate::lazy_segment_tree::{AddAndSum, LazySegmentTree};
use crate::lowest_common_ancestor::RootedTree;
use crate::max_flow::Network;
use crate::min_cost_flow::CostNetwork;
use crate::modular::{Binomials, Modular};
use crate::number_theory::{chinese_remainder, extended_gcd, factors, floor_sum, lcm, power};
use crate::panics::panic_of;
use crate::segment_tree::SegmentTree;
use crate::shortest_paths::{bellman_ford, dijkstra, floyd_warshall, floyd_warshall_paths, Graph};
use crate::strong_components::{component_numbers, strong_components};
use crate::suffix_array::{lcp_array, suffix_array_of_items};
use crate::two_sat::TwoSat;
use crate::union_find::UnionFind;
use std::ops::Range;
use std::path::Path;
use std::process::Command;

/// A range that starts after its end.
const REVERSED: Range<usize> = Range { start: 2, end: 1 };

#[test]
fn union_find_checks_its_size_and_items() {
    let message = panic_of(|| UnionFind::new(1 << 31));
    assert_eq!(message, "n = 2147483648 is not below 2^31");
    let mut sets = UnionFind::new(3);
    assert_eq!(panic_of(|| sets.find(3)), "item 3 is not in 0..3");
    assert_eq!(panic_of(|| sets.union(0, 4)), "item 4 is not in 0..3");
    assert_eq!(panic_of(|| sets.same(5, 0)), "item 5 is not in 0..3");
    assert_eq!(panic_of(|| sets.size(6)), "item 6 is not in 0..3");
}

#[test]
fn fenwick_checks_indices_and_ranges() {
    let mut tree = Fenwick::<i64>::new(3);
    assert_eq!(panic_of(|| tree.add(3, 1)), "index 3 is not in 0..3");
    let message = panic_of(|| tree.sum(0..=3));
    assert_eq!(message, "0..4 is not a range within 0..3");
    let message = panic_of(|| tree.sum(REVERSED));
    assert_eq!(message, "2..1 is not a range within 0..3");
    assert!(panic_of(|| tree.sum(..=usize::MAX)).contains(&usize::MAX.to_string()));
}

#[test]
fn segment_tree_checks_indices_and_ranges() {
    let mut tree = SegmentTree::new(vec![1; 3], 0, |a, b| a + b);
    assert_eq!(panic_of(|| tree.get(3)), "index 3 is not in 0..3");
    assert_eq!(panic_of(|| tree.set(3, 1)), "index 3 is not in 0..3");
    let message = panic_of(|| tree.search_from(4, |_| true));
    assert_eq!(message, "the start 4 is not in 0..=3");
    // This index would wrap around to an inner node.
    assert!(panic_of(|| tree.set(usize::MAX, 1)).contains(&usize::MAX.to_string()));
    let message = panic_of(|| tree.fold(0..=3));
    assert_eq!(message, "0..4 is not a range within 0..3");
    let message = panic_of(|| tree.fold(REVERSED));
    assert_eq!(message, "2..1 is not a range within 0..3");
    assert!(panic_of(|| tree.fold(..=usize::MAX)).contains(&usize::MAX.to_string()));
}

#[test]
fn lazy_segment_tree_checks_indices_and_ranges() {
    let mut tree = LazySegmentTree::<AddAndSum>::new(vec![1; 3]);
    assert_eq!(panic_of(|| tree.get(3)), "index 3 is not in 0..3");
    assert_eq!(panic_of(|| tree.set(3, 1)), "index 3 is not in 0..3");
    let message = panic_of(|| tree.fold(..4));
    assert_eq!(message, "0..4 is not a range within 0..3");
    let message = panic_of(|| tree.update(REVERSED, 5));
    assert_eq!(message, "2..1 is not a range within 0..3");
    assert!(panic_of(|| tree.fold(..=usize::MAX)).contains(&usize::MAX.to_string()));
}

#[test]
fn modular_checks_divisors_and_limits() {
    let [mut one, eight] = [1, 8].map(Modular::<12>::new);
    assert_eq!(panic_of(|| eight.inverse()), "8 has no inverse modulo 12");
    assert_eq!(panic_of(|| one / eight), "8 has no inverse modulo 12");
    assert_eq!(panic_of(|| one /= eight), "8 has no inverse modulo 12");
    let message = panic_of(|| Binomials::<12>::new(3));
    assert_eq!(message, "6 has no inverse modulo 12");
    let message = panic_of(|| Binomials::<7>::new(7));
    assert_eq!(message, "the limit 7 is not below 7");
    let table = Binomials::<7>::new(4);
    let message = panic_of(|| table.factorial(5));
    assert_eq!(message, "n = 5 is above the limit 4");
    let message = panic_of(|| table.choose(6, 1));
    assert_eq!(message, "n = 6 is above the limit 4");
}

#[test]
fn a_modulus_out_of_range_is_a_compile_error_at_the_callers_line() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("modulus");
    std::fs::create_dir_all(&folder).unwrap();
    let module = include_str!("../../src/library/modular.rs");
    for modulus in [0, (1u32 << 31) + 1] {
        let call = format!("modular::Modular::<{modulus}>::new(1);");
        let source = format!("fn main() {{\n{call}\n}}\nmod modular {{\n{module}}}");
        std::fs::write(folder.join("caller.rs"), source).unwrap();
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition=2021", "--cap-lints=allow", "caller.rs"]);
        Run::of(rustc.current_dir(&folder))
            .exits(1)
            .says("the modulus is not from 1 to 2^31")
            .says(&format!("Modular::<{modulus}>::MODULUS"))
            .says("caller.rs:2:");
    }
}

#[test]
fn number_theory_checks_its_arguments() {
    assert_eq!(panic_of(|| factors(0)), "0 has no prime factors");
    assert_eq!(panic_of(|| power(2, 3, 0)), "the modulus 0 is not positive");
    for (a, b) in [(i64::MIN, 5), (5, i64::MIN)] {
        let message = panic_of(|| extended_gcd(a, b));
        assert_eq!(message, format!("neither of {a} and {b} may be i64::MIN"));
    }
    let message = panic_of(|| lcm(1 << 63, 3));
    assert_eq!(
        message,
        "the lcm of 9223372036854775808 and 3 does not fit a u64"
    );
    let message = panic_of(|| chinese_remainder(&[(0, 1 << 62), (0, 3)]));
    assert_eq!(
        message,
        "the lcm of 4611686018427387904 and 3 does not fit an i64"
    );
    let message = panic_of(|| chinese_remainder(&[(1, 2), (1, 0)]));
    assert_eq!(message, "the modulus 0 is not positive");
    assert_eq!(panic_of(|| floor_sum(-1, 2, 3, 4)), "n = -1 is negative");
    assert_eq!(panic_of(|| floor_sum(1, 0, 3, 4)), "m = 0 is not positive");
    for (n, a, b) in [(1 << 62, 99, 0), (i64::MAX, 4, i64::MAX)] {
        let expected = format!("floor_sum({n}, 1, {a}, {b}) is beyond ±2^125");
        assert_eq!(panic_of(|| floor_sum(n, 1, a, b)), expected);
    }
}

#[test]
fn geometry_checks_coordinates() {
    let [a, b] = [(0, 0), (1, 5)].map(|(x, y)| Point { x, y });
    for (x, y) in [((1 << 62) + 1, 7), (7, i64::MIN)] {
        let far = Point { x, y };
        let expected = format!("({x}, {y}) has a coordinate beyond ±2^62");
        assert_eq!(panic_of(|| cross(far, a, b)), expected);
        assert_eq!(panic_of(|| orientation(a, far, b)), expected);
        assert_eq!(panic_of(|| segments_intersect((a, b), (a, far))), expected);
        assert_eq!(panic_of(|| convex_hull(&[a, far, b])), expected);
        assert_eq!(panic_of(|| doubled_area(&[a, b, far])), expected);
        assert_eq!(panic_of(|| squared_distance(a, far)), expected);
        assert_eq!(panic_of(|| a + far), expected);
        assert_eq!(panic_of(|| -far), expected);
    }
}

#[test]
fn geometry_checks_that_results_fit() {
    let square = [(-1, -1), (1, -1), (1, 1), (-1, 1)].map(|(x, y)| Point::new(x << 62, y << 62));
    let message = panic_of(|| squared_distance(square[0], square[2]));
    assert!(message.contains(&format!("{:?} to {:?}", square[0], square[2])));
    assert!(panic_of(|| doubled_area(&square)).contains(&format!("{square:?}")));
    for (x, y) in [(1 << 62, 1), (1, 1 << 62)] {
        let (point, mut changed) = (Point { x, y }, Point { x, y });
        let (x, y) = (2 * i128::from(x), 2 * i128::from(y));
        let expected = format!("({x}, {y}) has a coordinate that does not fit an i64");
        assert_eq!(panic_of(|| point * 2), expected);
        assert_eq!(panic_of(|| changed += point), expected);
        assert_eq!(panic_of(|| changed -= -point), expected);
    }
}

#[test]
fn shortest_paths_checks_vertices_and_weights() {
    let expected = "vertex 3 is not in 0..3";
    for edges in [[(0, 3, 1)], [(3, 0, 1)]] {
        assert_eq!(panic_of(|| dijkstra(3, &edges, 1)), expected);
        assert_eq!(panic_of(|| bellman_ford(3, &edges, 1)), expected);
        assert_eq!(panic_of(|| floyd_warshall(3, &edges)), expected);
        assert_eq!(panic_of(|| floyd_warshall_paths(3, &edges)), expected);
        assert_eq!(panic_of(|| Graph::new(3, &edges)), expected);
    }
    let graph = Graph::new(3, &[]);
    assert_eq!(panic_of(|| graph.dijkstra(&[0, 3])), expected);
    assert_eq!(panic_of(|| graph.bellman_ford(&[0, 3])), expected);
    assert_eq!(panic_of(|| dijkstra(3, &[], 3)), expected);
    assert_eq!(panic_of(|| bellman_ford(3, &[], 3)), expected);
    assert_eq!(panic_of(|| dijkstra(3, &[], 0).path_to(3)), expected);

    let message = panic_of(|| dijkstra(3, &[(0, 1, 0), (2, 1, -1)], 0));
    assert_eq!(message, "the edge (2, 1, -1) has a negative weight");

    let edges = [(0, 1, i64::MAX - 1), (1, 2, 5)];
    let expected = "the distance 9223372036854775806 + 5 does not fit an i64";
    assert_eq!(panic_of(|| dijkstra(3, &edges, 0)), expected);
    assert_eq!(panic_of(|| bellman_ford(3, &edges, 0)), expected);
    assert_eq!(panic_of(|| floyd_warshall(3, &edges)), expected);
    let message = panic_of(|| floyd_warshall(3, &[(0, 1, i64::MIN), (1, 2, -5)]));
    assert!(message.contains("-9223372036854775808 + -5"));
}

#[test]
fn strong_components_checks_vertices() {
    let expected = "vertex 3 is not in 0..3";
    for edges in [[(0, 3)], [(3, 0)]] {
        assert_eq!(panic_of(|| strong_components(3, &edges)), expected);
        assert_eq!(panic_of(|| component_numbers(3, &edges)), expected);
    }
    let message = panic_of(|| strong_components(usize::MAX, &[]));
    assert!(message.starts_with(&format!("n = {} or m = 0", usize::MAX)));
}

#[test]
fn lowest_common_ancestor_checks_the_tree_and_vertices() {
    let message = panic_of(|| RootedTree::new(3, &[(0, 1)], 0));
    assert_eq!(message, "a tree of 3 vertices cannot have 1 edges");
    let message = panic_of(|| RootedTree::new(3, &[(0, 1), (1, 0)], 1));
    assert_eq!(message, "vertex 2 is not connected to the root 1");

    let expected = "vertex 2 is not in 0..2";
    assert_eq!(panic_of(|| RootedTree::new(2, &[(0, 1)], 2)), expected);
    let tree = RootedTree::new(2, &[(0, 1)], 0);
    assert_eq!(panic_of(|| tree.depth(2)), expected);
    assert_eq!(panic_of(|| tree.parent(2)), expected);
    assert_eq!(panic_of(|| tree.parent_edge(2)), expected);
    assert_eq!(panic_of(|| tree.ancestor_at_depth(2, 0)), expected);
    for (a, b) in [(0, 2), (2, 0)] {
        assert_eq!(panic_of(|| RootedTree::new(2, &[(a, b)], 0)), expected);
        assert_eq!(panic_of(|| tree.lowest_common_ancestor(a, b)), expected);
        assert_eq!(panic_of(|| tree.distance(a, b)), expected);
    }
}

#[test]
fn max_flow_checks_vertices_edges_and_amounts() {
    assert!(panic_of(|| Network::new(usize::MAX)).starts_with(&format!("n = {}", usize::MAX)));
    let mut network = Network::new(3);
    let expected = "vertex 3 is not in 0..3";
    for (a, b) in [(0, 3), (3, 0)] {
        assert_eq!(panic_of(|| network.add_edge(a, b, 1)), expected);
        assert_eq!(panic_of(|| network.max_flow(a, b)), expected);
    }
    assert_eq!(panic_of(|| network.min_cut(3)), expected);
    assert_eq!(panic_of(|| network.flow_on(0)), "edge 0 is not in 0..0");
    let message = panic_of(|| network.add_edge(0, 1, -1));
    assert_eq!(message, "the capacity -1 is negative");
    let message = panic_of(|| network.max_flow(1, 1));
    assert_eq!(message, "vertex 1 is both source and sink");

    network.add_edge(0, 1, i64::MAX);
    network.add_edge(0, 1, 5);
    let expected = "the flow 9223372036854775807 + 5 does not fit an i64";
    assert_eq!(panic_of(|| network.max_flow(0, 1)), expected);
}

#[test]
fn bipartite_matching_checks_each_side() {
    let message = panic_of(|| maximum_matching(2, 3, &[(2, 0)]));
    assert_eq!(message, "left vertex 2 is not in 0..2");
    let message = panic_of(|| maximum_matching(4, 3, &[(0, 3)]));
    assert_eq!(message, "right vertex 3 is not in 0..3");
    let message = panic_of(|| maximum_matching(1, usize::MAX, &[]));
    assert!(message.starts_with(&format!("{} vertices", usize::MAX)));
}

#[test]
fn two_sat_checks_its_size_and_variables() {
    let message = panic_of(|| TwoSat::new(1 << 31));
    assert_eq!(message, "n = 2147483648 is not below 2^31");
    let mut formula = TwoSat::new(3);
    for (a, b) in [(0, 3), (3, 0)] {
        let message = panic_of(|| formula.add_clause((a, true), (b, false)));
        assert_eq!(message, "variable 3 is not in 0..3");
    }
}

#[test]
fn min_cost_flow_checks_vertices_edges_and_amounts() {
    let message = panic_of(|| CostNetwork::new(usize::MAX));
    assert!(message.starts_with(&format!("n = {}", usize::MAX)));
    let mut network = CostNetwork::new(4);
    let expected = "vertex 4 is not in 0..4";
    for (a, b) in [(0, 4), (4, 0)] {
        assert_eq!(panic_of(|| network.add_edge(a, b, 1, 1)), expected);
        assert_eq!(panic_of(|| network.min_cost_max_flow(a, b)), expected);
    }
    assert_eq!(panic_of(|| network.flow_on(0)), "edge 0 is not in 0..0");
    let message = panic_of(|| network.add_edge(0, 1, -1, 1));
    assert_eq!(message, "the capacity -1 is negative");
    for cost in [(1 << 58) + 1, i64::MIN] {
        let message = panic_of(|| network.add_edge(0, 1, 1, cost));
        assert_eq!(
            message,
            format!("the cost {cost} times n = 4 is beyond ±2^60")
        );
    }
    let message = panic_of(|| network.min_cost_flow(1, 1, 5));
    assert_eq!(message, "vertex 1 is both source and sink");
    let message = panic_of(|| network.min_cost_flow(0, 1, -1));
    assert_eq!(message, "the limit -1 is negative");

    network.add_edge(0, 1, 32, 1 << 58);
    let message = panic_of(|| network.min_cost_max_flow(0, 1));
    assert_eq!(message, "the cost 9223372036854775808 does not fit an i64");
    network.add_edge(3, 3, 1, -1);
    let message = panic_of(|| network.min_cost_max_flow(0, 1));
    assert_eq!(message, "a cycle of negative cost leads to vertex 3");
}

#[test]
fn convolution_checks_the_modulus_the_length_and_the_result() {
    let message = panic_of(|| convolve_modulo(&[1], &[1], 0));
    assert_eq!(message, "the modulus 0 is not positive");
    let expected = "the result's length 8388609 is above 2^23";
    assert_eq!(panic_of(|| convolve(&vec![0; 1 << 23], &[1, 1])), expected);
    for modulus in [998_244_353, 7] {
        let message = panic_of(|| convolve_modulo(&vec![0; 1 << 23], &[1, 1], modulus));
        assert_eq!(message, expected);
    }
    let expected = "item 1 of the result does not fit an i64";
    assert_eq!(panic_of(|| convolve(&[i64::MAX, 1], &[1, 1])), expected);
    assert_eq!(panic_of(|| convolve(&[i64::MIN, -1], &[1, 1])), expected);
}

#[test]
fn suffix_array_checks_the_length_and_the_order() {
    let message = panic_of(|| lcp_array(b"abc", &[0, 1]));
    assert_eq!(message, "2 suffixes are given for 3 items");
    let message = panic_of(|| lcp_array(b"abc", &[0, 3, 1]));
    assert_eq!(message, "suffix 3 is repeated or not in 0..3");
    let message = panic_of(|| lcp_array(b"abc", &[1, 0, 1]));
    assert_eq!(message, "suffix 1 is repeated or not in 0..3");
    let text = [(); usize::MAX];
    let expected = format!("the length {} is not below 2^32", usize::MAX);
    assert_eq!(panic_of(|| suffix_array_of_items(&text)), expected);
    assert_eq!(panic_of(|| lcp_array(&text, &[])), expected);
}
