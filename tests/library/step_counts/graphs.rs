//! Shortest paths, components, ancestors, flows, matchings and 2-SAT.

use crate::bipartite_matching::maximum_matching;
use crate::counter::steps_of;
use crate::growth::{grows_as, grows_over, CONSTANT, LINEAR, LOG_N, N_LOG_N, N_SQRT_N};
use crate::lowest_common_ancestor::RootedTree;
use crate::max_flow::Network;
use crate::min_cost_flow::CostNetwork;
use crate::random::Random;
use crate::shortest_paths::{bellman_ford, dijkstra, floyd_warshall, floyd_warshall_paths};
use crate::shortest_paths::{Edge, Graph};
use crate::strong_components::{component_numbers, strong_components};
use crate::two_sat::TwoSat;

type Pairs = Vec<(usize, usize)>;

fn path(n: usize) -> Pairs {
    (1..n).map(|vertex| (vertex - 1, vertex)).collect()
}

fn star(n: usize) -> Pairs {
    (1..n).map(|vertex| (0, vertex)).collect()
}

/// 3n edges.
fn any_graph(n: usize) -> Pairs {
    let mut random = Random::new(1);
    let mut vertex = || random.between(0, n as i64 - 1) as usize;
    (0..3 * n).map(|_| (vertex(), vertex())).collect()
}

/// From vertex 0, each of the vertices 1 to n − 1 in turn shortens the path to vertex n. That one
/// has an edge to each of the vertices n + 1 to 2n, which must not be read again each time.
fn often_shortened(n: usize) -> Vec<Edge> {
    let mut edges = Vec::new();
    for vertex in 1..n {
        edges.push((0, vertex, vertex as i64));
        edges.push((vertex, n, 2 * (n - vertex) as i64));
    }
    edges.extend((n + 1..=2 * n).map(|vertex| (n, vertex, 9 * n as i64)));
    edges
}

#[test]
fn dijkstra_reads_each_edge_once() {
    grows_as(N_LOG_N, |n| {
        let edges = often_shortened(n);
        steps_of(|| dijkstra(2 * n + 1, &edges, 0))
    });
    // Every vertex is a start, and the one with many edges is given many times.
    grows_as(N_LOG_N, |n| {
        let graph = Graph::new(2 * n + 1, &often_shortened(n));
        let starts: Vec<usize> = (0..=2 * n).chain(vec![n; n]).collect();
        steps_of(|| graph.dijkstra(&starts))
    });
}

#[test]
fn dijkstra_takes_the_nearest_vertex_first() {
    // In any other order, each shorter path to a vertex is passed along the whole chain.
    grows_as(N_LOG_N, |n| {
        let mut edges: Vec<Edge> = (1..n)
            .map(|vertex| (0, vertex, 2 * vertex as i64))
            .collect();
        edges.extend(path(n).iter().map(|&(from, to)| (from, to, 1)));
        steps_of(|| dijkstra(n, &edges, 0))
    });
}

#[test]
fn a_graph_is_built_once_and_a_search_reads_only_the_edges_that_it_reaches() {
    grows_as(LINEAR, |n| {
        let edges = often_shortened(n);
        steps_of(|| Graph::new(2 * n + 1, &edges))
    });
    grows_as(CONSTANT, |m| {
        let graph = Graph::new(3, &vec![(1, 2, 5); m]);
        steps_of(|| (graph.dijkstra(&[0]), graph.bellman_ford(&[0])))
    });
}

/// Three vertices, and each of the 2m edges is shorter than the one before it.
fn parallel_edges(m: usize) -> Vec<Edge> {
    let weights = (1..=m as i64).map(|rank| -rank);
    weights
        .flat_map(|weight| [(0, 1, weight), (1, 2, weight)])
        .collect()
}

#[test]
fn bellman_ford_takes_nm() {
    grows_as(LINEAR, |m| {
        let edges = parallel_edges(m);
        steps_of(|| bellman_ford(3, &edges, 0))
    });
    // A negative loop at the center of a star.
    grows_over(
        &[16, 64, 256],
        |n| n * n,
        |n| {
            let edges: Vec<Edge> = (0..n).map(|vertex| (0, vertex, -1)).collect();
            steps_of(|| bellman_ford(n, &edges, 0))
        },
    );
}

#[test]
fn floyd_warshall_takes_n_cubed_plus_m() {
    grows_over(
        &[8, 24, 72],
        |n| n * n * n,
        |n| {
            let edges: Vec<Edge> = (0..n).map(|vertex| (vertex, (vertex + 1) % n, 1)).collect();
            steps_of(|| (floyd_warshall(n, &edges), floyd_warshall_paths(n, &edges)))
        },
    );
    grows_as(LINEAR, |m| {
        let edges = parallel_edges(m);
        steps_of(|| floyd_warshall(3, &edges))
    });
}

#[test]
fn strong_components_and_two_sat_take_linear_steps() {
    for graph in [path, star, any_graph] {
        grows_as(LINEAR, |n| {
            let edges = graph(n);
            steps_of(|| (strong_components(n, &edges), component_numbers(n, &edges)))
        });
        grows_as(LINEAR, |n| {
            let edges = graph(n);
            steps_of(|| {
                let mut formula = TwoSat::new(n);
                for &(a, b) in &edges {
                    formula.add_clause((a, false), (b, true));
                }
                formula.solve()
            })
        });
    }
}

#[test]
fn a_rooted_tree_takes_n_to_build_and_log_n_a_call() {
    for tree in [path, star] {
        grows_as(LINEAR, |n| {
            let edges = tree(n);
            steps_of(|| RootedTree::new(n, &edges, 0))
        });
    }
    // The root is in the middle of a path, so that both sides are deep.
    grows_as(LOG_N, |n| {
        let tree = RootedTree::new(2 * n + 1, &path(2 * n + 1), n);
        let vertices = (0..n).step_by(n / 64);
        steps_of(|| vertices.for_each(|vertex| _ = tree.distance(vertex, 2 * n - vertex / 2)))
    });
}

/// Bipartite graphs with n vertices a side, and a few times as many edges.
fn bipartite_graphs() -> Vec<fn(usize) -> Pairs> {
    // Paths of 1, 2, 3, … left vertices. With the wrong first choices, each may take a round.
    fn paths_of_every_length(n: usize) -> Pairs {
        let mut edges: Pairs = (0..n).map(|vertex| (vertex, vertex)).collect();
        let (mut first, mut length) = (0, 1);
        while first + length <= n {
            edges.extend((first + 1..first + length).map(|vertex| (vertex - 1, vertex)));
            (first, length) = (first + length, length + 1);
        }
        edges
    }
    // Layers of two vertices, each joined to both of the next. From the last left vertex,
    // exponentially many paths lead nowhere.
    fn layers(n: usize) -> Pairs {
        let mut edges: Pairs = vec![(n - 1, 0)];
        for left in 0..n - 4 {
            edges.extend([
                (left, left / 2 * 2 + 2),
                (left, left / 2 * 2 + 3),
                (left, left),
            ]);
        }
        edges.extend([(n - 4, n - 4), (n - 3, n - 3)]);
        edges
    }
    vec![paths_of_every_length, layers, star, any_graph]
}

#[test]
fn a_matching_takes_m_sqrt_n_in_either_module() {
    for graph in bipartite_graphs() {
        for is_reversed in [false, true] {
            let edges_at = |n: usize| {
                let mut edges = graph(n);
                if is_reversed {
                    edges.reverse();
                }
                edges
            };
            grows_as(N_SQRT_N, |n| {
                let edges = edges_at(n);
                steps_of(|| maximum_matching(n, n, &edges))
            });
            grows_as(N_SQRT_N, |n| {
                let mut network = Network::new(2 * n + 2);
                for (left, right) in edges_at(n) {
                    network.add_edge(left, n + right, 1);
                }
                for vertex in 0..n {
                    network.add_edge(2 * n, vertex, 1);
                    network.add_edge(n + vertex, 2 * n + 1, 1);
                }
                steps_of(|| network.max_flow(2 * n, 2 * n + 1))
            });
        }
    }
}

#[test]
fn flows_take_no_more_steps_for_larger_capacities() {
    // A search that crosses the middle edge back and forth sends one unit at a time.
    let edges = |large: i64| {
        [
            (1, 2, 1),
            (0, 1, large),
            (0, 2, large),
            (1, 3, large),
            (2, 3, large),
        ]
    };
    grows_as(CONSTANT, |large| {
        let (mut plain, mut with_costs) = (Network::new(4), CostNetwork::new(4));
        for (from, to, capacity) in edges(large as i64) {
            plain.add_edge(from, to, capacity);
            with_costs.add_edge(from, to, capacity, 1);
        }
        steps_of(|| (plain.max_flow(0, 3), with_costs.min_cost_max_flow(0, 3)))
    });
}

#[test]
fn min_cost_flow_takes_m_log_m_a_path_after_nm_for_negative_costs() {
    let steps_of_one_path = |n: usize, edges: Vec<Edge>| {
        let mut network = CostNetwork::new(n);
        for (from, to, cost) in edges {
            network.add_edge(from, to, 1, cost);
        }
        steps_of(|| network.min_cost_flow(0, n - 1, 1))
    };
    grows_as(N_LOG_N, |n| {
        steps_of_one_path(2 * n + 1, often_shortened(n))
    });
    grows_as(N_LOG_N, |m| steps_of_one_path(3, parallel_edges(m)));
}

#[test]
fn min_cost_flow_keeps_the_arcs_that_undo_a_path_from_being_negative() {
    // The first unit takes the chain. Were the arcs back along it negative, each direct edge in
    // turn would shorten the paths to all earlier vertices.
    grows_as(N_LOG_N, |n| {
        let mut network = CostNetwork::new(n + 1);
        for vertex in 1..n {
            network.add_edge(vertex - 1, vertex, 1, 2);
            network.add_edge(0, vertex, 1, (n + vertex) as i64);
        }
        network.add_edge(n - 1, n, 1, 0);
        steps_of(|| network.min_cost_max_flow(0, n))
    });
}
