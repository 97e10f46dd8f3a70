//! Calls whose types are inferred. A new trait implementation or a more general signature could
//! stop them from compiling, or change the type of a literal.

use crate::geometry::Point;
use crate::modular::{Binomials, Modular};
use crate::segment_tree::SegmentTree;
use crate::shortest_paths::{bellman_ford, dijkstra, floyd_warshall, Edge, Paths};
use crate::strong_components::strong_components;

type Number = Modular<7>;

#[test]
fn the_argument_of_new_is_an_i64_and_an_operand_is_modular() {
    assert_eq!(Number::new(7 << 40).value(), 0);
    assert_eq!(Number::new(9u32.into()).value(), 2);
    assert_eq!(Number::new("9".parse().unwrap()).value(), 2);
    assert_eq!(Number::new([4, 5].iter().sum()).value(), 2);
    let from_function: fn(i64) -> Number = Modular::new;
    assert_eq!((from_function(3) * Modular::new(4)).value(), 5);
    assert_eq!((Number::new(3) + Default::default()).value(), 3);
    assert_eq!(Binomials::new(3).choose(3, 1), Number::new(3));
}

#[test]
#[allow(clippy::useless_conversion)]
fn a_modular_value_converts_to_itself() {
    assert_eq!(Modular::from(Number::new(3)).value(), 3);
    assert_eq!(Number::from(Modular::new(10)).value(), 3);
    assert_eq!((Number::new(1) + Number::new(2).into()).value(), 3);
}

#[test]
fn a_weight_is_an_i64_and_the_distances_are_a_public_field() {
    let edges = [(0, 1, 1 << 40)];
    let Paths { distance, .. } = dijkstra(2, &edges, 0);
    assert_eq!(distance, [Some(0), Some(1 << 40)]);
    let paths: Option<Paths> = bellman_ford(1, &[], 0);
    let _: Vec<Option<i64>> = paths.unwrap().distance;
    let _: Option<Vec<Vec<Option<i64>>>> = floyd_warshall(2, &edges as &[Edge]);
    let _: Vec<Vec<usize>> = strong_components(1, &[]);
}

#[test]
fn a_point_has_two_public_fields_and_a_tree_can_name_its_function_type() {
    let Point { x, y } = Point { x: 1 << 40, y: 2 };
    assert_eq!(x / y, 1i64 << 39);
    let tree: SegmentTree<i64, fn(i64, i64) -> i64> = SegmentTree::new(vec![x, y], 0, i64::max);
    assert_eq!(tree.fold(..), x);
}
