//! Minimum-cost flows against listing every flow, and against listing every assignment.

use crate::common::random::Random;
use crate::min_cost_flow::CostNetwork;
use crate::{below, for_sizes_up_to, with_an_8_mb_stack, MILLION};
use std::collections::BTreeMap;

/// From, to, the capacity and the cost.
type Edge = (usize, usize, i64, i64);

/// With loops and parallel edges. The heights make costs negative, but cancel around a cycle.
fn any_edges(random: &mut Random, n: usize) -> Vec<Edge> {
    let heights: Vec<i64> = (0..n).map(|_| random.between(0, 4)).collect();
    (0..below(random, 15))
        .map(|_| {
            let (from, to) = (below(random, n), below(random, n));
            let cost = random.between(0, 4) + heights[from] - heights[to];
            (from, to, random.between(0, 2), cost)
        })
        .collect()
}

/// For every list of the vertices' net outflows that some flow has, the least cost of one.
fn least_costs(n: usize, edges: &[Edge]) -> BTreeMap<Vec<i64>, i64> {
    let mut least = BTreeMap::from([(vec![0; n], 0)]);
    for &(from, to, capacity, cost) in edges {
        for (mut outflows, mut total) in least.clone() {
            for _ in 0..capacity {
                outflows[from] += 1;
                outflows[to] -= 1;
                total += cost;
                let known = least.entry(outflows.clone()).or_insert(total);
                *known = total.min(*known);
            }
        }
    }
    least
}

#[test]
fn a_flow_is_valid_and_the_cheapest_of_its_amount_after_each_call() {
    for_sizes_up_to(3, |random, inner| {
        let n = inner + 2;
        let edges = any_edges(random, n);
        let least = least_costs(n, &edges);
        let outflows_of = |amount: i64| [vec![amount, -amount], vec![0; inner]].concat();
        let largest = (0..).take_while(|&amount| least.contains_key(&outflows_of(amount)));
        let largest: i64 = largest.last().unwrap();

        let mut network = CostNetwork::new(n);
        for (number, &(from, to, capacity, cost)) in edges.iter().enumerate() {
            assert_eq!(network.add_edge(from, to, capacity, cost), number);
        }
        let (mut flow, mut cost) = (0, 0);
        for limit in [random.between(0, 2), random.between(0, 2), i64::MAX] {
            let added = network.min_cost_flow(0, 1, limit);
            assert_eq!(added.0, limit.min(largest - flow));
            (flow, cost) = (flow + added.0, cost + added.1);
            assert_eq!(cost, least[&outflows_of(flow)]);

            let (mut outflows, mut cost_of_edges) = (vec![0; n], 0);
            for (number, &(from, to, capacity, cost)) in edges.iter().enumerate() {
                let amount = network.flow_on(number);
                assert!((0..=capacity).contains(&amount));
                outflows[from] += amount;
                outflows[to] -= amount;
                cost_of_edges += amount * cost;
            }
            assert_eq!((outflows, cost_of_edges), (outflows_of(flow), cost));
        }
    });
}

/// The first row takes each free column in turn.
fn cheapest_assignment(rows: &[Vec<i64>], taken: u32) -> i64 {
    let Some((row, later)) = rows.split_first() else {
        return 0;
    };
    (0..row.len())
        .filter(|column| taken >> column & 1 == 0)
        .map(|column| row[column] + cheapest_assignment(later, taken | 1 << column))
        .min()
        .unwrap()
}

#[test]
fn an_assignment_is_the_cheapest_up_to_the_largest_costs() {
    for_sizes_up_to(6, |random, side| {
        let (source, sink) = (2 * side, 2 * side + 1);
        let bound = *random.pick(&[3, 100, (1 << 60) / (sink as i64 + 1)]);
        let rows: Vec<Vec<i64>> = (0..side)
            .map(|_| (0..side).map(|_| random.between(-bound, bound)).collect())
            .collect();
        let mut network = CostNetwork::new(sink + 1);
        for (index, row) in rows.iter().enumerate() {
            network.add_edge(source, index, 1, 0);
            network.add_edge(side + index, sink, 1, 0);
            for (column, &cost) in row.iter().enumerate() {
                network.add_edge(index, side + column, 1, cost);
            }
        }
        let expected = (side as i64, cheapest_assignment(&rows, 0));
        assert_eq!(network.min_cost_max_flow(source, sink), expected);
    });
}

/// By Floyd-Warshall. Each arc is its start, its end and its cost.
fn has_a_negative_cycle(n: usize, arcs: &[(usize, usize, i64)]) -> bool {
    let mut costs = vec![vec![1 << 40; n]; n];
    for &(from, to, cost) in arcs {
        costs[from][to] = cost.min(costs[from][to]);
    }
    (0..n).any(|middle| {
        for (from, to) in (0..n).flat_map(|from| (0..n).map(move |to| (from, to))) {
            costs[from][to] = costs[from][to].min(costs[from][middle] + costs[middle][to]);
        }
        costs[middle][middle] < 0
    })
}

/// Any cheaper flow of the same amount would differ from this one by such a cycle.
#[test]
fn a_flow_along_many_long_paths_leaves_no_negative_cycle_with_room() {
    for_sizes_up_to(0, |random, _| {
        let n = 12;
        let mut network = CostNetwork::new(n);
        let mut edges: Vec<Edge> = Vec::new();
        for _ in 0..80 {
            let from = below(random, n - 1);
            let to = (from + 1 + below(random, 4)).min(n - 1);
            let (capacity, cost) = (random.between(1, 3), random.between(0, 99));
            network.add_edge(from, to, capacity, cost);
            edges.push((from, to, capacity, cost));
        }
        network.min_cost_flow(0, n - 1, random.between(1, 15));
        let mut arcs = Vec::new();
        for (number, &(from, to, capacity, cost)) in edges.iter().enumerate() {
            arcs.extend((network.flow_on(number) < capacity).then_some((from, to, cost)));
            arcs.extend((network.flow_on(number) > 0).then_some((to, from, -cost)));
        }
        assert!(!has_a_negative_cycle(n, &arcs));
    });
}

#[test]
fn a_path_of_a_million_vertices_fits_a_small_stack() {
    with_an_8_mb_stack(|| {
        let mut network = CostNetwork::new(MILLION + 1);
        for vertex in 0..MILLION {
            network.add_edge(vertex, vertex + 1, i64::MAX, (vertex == 5).into());
        }
        assert_eq!(network.min_cost_max_flow(0, MILLION), (i64::MAX, i64::MAX));
    });
}
