//! Shortest paths, strong components, ancestors and flows.

use crate::common::random::Random;
use crate::lowest_common_ancestor::RootedTree;
use crate::max_flow::Network;
use crate::shortest_paths::{bellman_ford, dijkstra, floyd_warshall, floyd_warshall_paths};
use crate::shortest_paths::{Edge, Graph, Paths};
use crate::strong_components::{component_numbers, strong_components};
use crate::{below, for_sizes_up_to, with_an_8_mb_stack, MILLION};

/// With loops and parallel edges.
fn any_edges(random: &mut Random, n: usize, lowest_weight: i64) -> Vec<Edge> {
    let count = below(random, 3 * n + 1);
    (0..count)
        .map(|_| {
            (
                below(random, n),
                below(random, n),
                random.between(lowest_weight, 8),
            )
        })
        .collect()
}

/// The cheapest walk of at most `steps` edges to each vertex.
fn cheapest_walks(n: usize, edges: &[Edge], start: usize, steps: usize) -> Vec<Option<i64>> {
    let mut costs: Vec<Option<i64>> = (0..n)
        .map(|vertex| (vertex == start).then_some(0))
        .collect();
    for _ in 0..steps {
        let arriving = |vertex: usize| {
            let entering = edges.iter().filter(|edge| edge.1 == vertex);
            entering
                .filter_map(|edge| Some(costs[edge.0]? + edge.2))
                .chain(costs[vertex])
                .min()
        };
        costs = (0..n).map(arriving).collect();
    }
    costs
}

/// The distances, once each path is seen to be as long as it should be.
fn checked(paths: Paths, edges: &[Edge], starts: &[usize]) -> Vec<Option<i64>> {
    let weight = |ends: &[usize]| {
        edges
            .iter()
            .filter(|edge| [edge.0, edge.1] == ends)
            .map(|edge| edge.2)
            .min()
            .unwrap()
    };
    for (end, &distance) in paths.distance.iter().enumerate() {
        let path = paths.path_to(end);
        assert!(path
            .iter()
            .all(|path| starts.contains(&path[0]) && path.ends_with(&[end])));
        assert_eq!(path.map(|path| path.windows(2).map(weight).sum()), distance);
    }
    paths.distance
}

#[test]
fn shortest_paths_agree_with_the_cheapest_walks() {
    for_sizes_up_to(8, |random, n| {
        for lowest_weight in [0, -2, -8] {
            // Up to the largest weight that is allowed.
            let unit = *random.pick(&[1, (1 << 59) / n.max(1) as i64]);
            let small = any_edges(random, n, lowest_weight);
            let edges: Vec<Edge> = small
                .iter()
                .map(|&(from, to, weight)| (from, to, weight * unit))
                .collect();
            let from = |start: usize| {
                let costs = cheapest_walks(n, &small, start, n - 1);
                let is_final = costs == cheapest_walks(n, &small, start, n);
                is_final.then(|| {
                    costs
                        .iter()
                        .map(|cost| Some((*cost)? * unit))
                        .collect::<Vec<_>>()
                })
            };
            assert_eq!(floyd_warshall(n, &edges), (0..n).map(from).collect());
            let all_paths = floyd_warshall_paths(n, &edges).map(|all_paths| {
                let rows = all_paths.into_iter().enumerate();
                rows.map(|(start, paths)| checked(paths, &edges, &[start]))
                    .collect::<Vec<_>>()
            });
            assert_eq!(all_paths, (0..n).map(from).collect());
            for start in 0..n {
                assert_eq!(
                    bellman_ford(n, &edges, start).map(|it| checked(it, &edges, &[start])),
                    from(start)
                );
                if lowest_weight == 0 {
                    assert_eq!(
                        Some(checked(dijkstra(n, &edges, start), &edges, &[start])),
                        from(start)
                    );
                }
            }
        }
    });
}

#[test]
fn several_starts_act_as_one_new_vertex_with_a_free_edge_to_each() {
    for_sizes_up_to(8, |random, n| {
        for lowest_weight in [0, -2] {
            let edges = any_edges(random, n, lowest_weight);
            let graph = Graph::new(n, &edges);
            for count in 0..n {
                let starts: Vec<usize> = (0..count).map(|_| below(random, n)).collect();
                let mut extended = edges.clone();
                extended.extend(starts.iter().map(|&start| (n, start, 0)));
                let costs = cheapest_walks(n + 1, &extended, n, n);
                let is_final = costs == cheapest_walks(n + 1, &extended, n, n + 1);
                let distances = |paths: Paths| checked(paths, &edges, &starts);
                assert_eq!(
                    graph.bellman_ford(&starts).map(distances),
                    is_final.then(|| costs[..n].to_vec())
                );
                if lowest_weight == 0 {
                    assert_eq!(distances(graph.dijkstra(&starts)), costs[..n]);
                }
            }
        }
    });
}

#[test]
fn strong_components_are_the_vertices_that_reach_each_other_in_topological_order() {
    for_sizes_up_to(10, |random, n| {
        let edges = any_edges(random, n, 0);
        let pairs: Vec<(usize, usize)> = edges.iter().map(|edge| (edge.0, edge.1)).collect();
        let components = strong_components(n, &pairs);
        assert!(components.concat().len() == n && !components.contains(&Vec::new()));
        let place = |vertex: usize| {
            components
                .iter()
                .position(|it| it.contains(&vertex))
                .unwrap()
        };
        assert!(edges.iter().all(|edge| place(edge.0) <= place(edge.1)));
        assert!((0..n).map(place).eq(component_numbers(n, &pairs)));
        let walks: Vec<_> = (0..n)
            .map(|start| cheapest_walks(n, &edges, start, n))
            .collect();
        for (a, b) in (0..n).flat_map(|a| (0..n).map(move |b| (a, b))) {
            assert_eq!(place(a) == place(b), walks[a][b].and(walks[b][a]).is_some());
        }
    });
}

#[test]
fn ancestors_agree_with_walking_up() {
    for_sizes_up_to(40, |random, last| {
        let mut names: Vec<usize> = (0..=last).collect();
        random.shuffle(&mut names);
        let mut parents = vec![None; last + 1];
        let mut edges = Vec::new();
        for child in 1..=last {
            let parent = names[child - 1 - below(random, child.min(4))];
            parents[names[child]] = Some(parent);
            edges.push(*random.pick(&[(parent, names[child]), (names[child], parent)]));
        }
        random.shuffle(&mut edges);
        let tree = RootedTree::new(last + 1, &edges, names[0]);
        let upwards = |vertex: usize| std::iter::successors(Some(vertex), |&at| parents[at]);
        assert_eq!(tree.preorder().len(), last + 1);
        for (vertex, &parent) in parents.iter().enumerate() {
            assert_eq!(tree.parent(vertex), parent);
            let leads_up =
                |&(a, b): &(usize, usize)| [(a, Some(b)), (b, Some(a))].contains(&(vertex, parent));
            assert_eq!(tree.parent_edge(vertex), edges.iter().position(leads_up));
            let is_below = |other: &usize| upwards(*other).any(|above| above == vertex);
            let from_vertex = tree.preorder().iter().skip_while(|&&other| other != vertex);
            assert_eq!(
                from_vertex.copied().take_while(is_below).count(),
                (0..=last).filter(is_below).count()
            );
        }
        for _ in 0..20 {
            let (a, b) = (*random.pick(&names), *random.pick(&names));
            let common = upwards(a)
                .find(|&ours| upwards(b).any(|theirs| ours == theirs))
                .unwrap();
            let steps = |from: usize| upwards(from).position(|vertex| vertex == common).unwrap();
            assert_eq!(tree.lowest_common_ancestor(a, b), common);
            assert_eq!(
                (tree.distance(a, b), tree.depth(a)),
                (steps(a) + steps(b), upwards(a).count() - 1)
            );
        }
    });
}

#[test]
fn a_maximum_flow_is_valid_and_equals_the_cheapest_of_all_cuts() {
    for_sizes_up_to(7, |random, inner| {
        let (n, source, sink) = (inner + 2, 0, 1);
        let edges = [any_edges(random, n, 0), any_edges(random, n, 0)].concat();
        let mut network = Network::new(n);
        let mut flow = 0;
        for (number, &(from, to, capacity)) in edges.iter().enumerate() {
            assert_eq!(network.add_edge(from, to, capacity), number);
            flow += if number == 9 {
                network.max_flow(source, sink)
            } else {
                0
            };
        }
        flow += network.max_flow(source, sink);

        let cost = |side: &[bool]| {
            edges
                .iter()
                .filter(|edge| side[edge.0] && !side[edge.1])
                .map(|edge| edge.2)
                .sum()
        };
        let side = |set: usize| {
            (0..n)
                .map(|vertex| (set << 2 | 1) >> vertex & 1 == 1)
                .collect::<Vec<bool>>()
        };
        assert_eq!(
            (0..1 << inner).map(|set| cost(&side(set))).min(),
            Some(flow)
        );
        let cut = network.min_cut(source);
        assert!(cut[source] && !cut[sink] && cost(&cut) == flow);
        let mut balance = vec![0; n];
        for (number, &(from, to, capacity)) in edges.iter().enumerate() {
            assert!((0..=capacity).contains(&network.flow_on(number)));
            assert!(from != to || network.flow_on(number) == 0);
            balance[from] -= network.flow_on(number);
            balance[to] += network.flow_on(number);
        }
        assert_eq!(balance, [vec![-flow, flow], vec![0; inner]].concat());
    });
}

#[test]
fn a_path_of_a_million_vertices_fits_a_small_stack() {
    with_an_8_mb_stack(|| {
        let last = MILLION - 1;
        let mut pairs: Vec<(usize, usize)> =
            (0..last).rev().map(|vertex| (vertex, vertex + 1)).collect();
        let edges: Vec<Edge> = pairs.iter().map(|&(from, to)| (from, to, 2)).collect();
        assert_eq!(
            dijkstra(MILLION, &edges, 0).path_to(last).unwrap().len(),
            MILLION
        );
        assert_eq!(
            bellman_ford(MILLION, &edges, 0).unwrap().distance[last],
            Some(2 * last as i64)
        );

        let tree = RootedTree::new(MILLION, &pairs, MILLION / 2);
        assert!((0..10_000).all(|end| tree.distance(end, last - end) == last - 2 * end));

        let mut network = Network::new(MILLION);
        pairs
            .iter()
            .for_each(|&(from, to)| _ = network.add_edge(from, to, i64::MAX));
        assert_eq!(network.max_flow(0, last), i64::MAX);

        pairs.push((last, 1));
        assert!(strong_components(MILLION, &pairs)
            .iter()
            .map(Vec::len)
            .eq([1, last]));
    });
}
