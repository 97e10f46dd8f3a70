//! Our modules and ac-library-rs, or hand-written code, on the same work.
//! benches/library.sh builds this.

// The work calls only a part of each module.
#![allow(dead_code)]

#[path = "../../src/library/bipartite_matching.rs"]
mod bipartite_matching;
#[path = "../../src/library/convolution.rs"]
mod convolution;
#[path = "../../src/library/fenwick.rs"]
mod fenwick;
#[path = "../../src/library/lazy_segment_tree.rs"]
mod lazy_segment_tree;
#[path = "../../src/library/max_flow.rs"]
mod max_flow;
#[path = "../../src/library/min_cost_flow.rs"]
mod min_cost_flow;
#[path = "../../src/library/modular.rs"]
mod modular;
#[path = "../../src/tools/random.rs"]
mod random;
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

mod plain_dijkstra;

use ac_library as theirs;
use random::Random;
use std::hint::black_box;
use std::time::Instant;

const N: usize = 500_000;
const ROUNDS: usize = 21;

/// The two take turns, and must give the same result.
fn compare(module: &str, work: &str, ours: &dyn Fn() -> i64, theirs: &dyn Fn() -> i64) {
    let mut times = [Vec::new(), Vec::new()];
    for round in 0..ROUNDS {
        let mut results = [0, 0];
        for side in [round % 2, 1 - round % 2] {
            let start = Instant::now();
            results[side] = black_box([ours, theirs][side])();
            times[side].push(start.elapsed().as_secs_f64() * 1000.0);
        }
        assert_eq!(results[0], results[1], "{module}");
    }
    let [ours, theirs] = times.map(|mut series| {
        series.sort_by(f64::total_cmp);
        series[ROUNDS / 2]
    });
    let ratio = ours / theirs;
    println!("| `{module}` | {work} | {ours:.1} ms | {theirs:.1} ms | {ratio:.2}× |");
}

/// Runs a change or a query on each pair in turn, and mixes the answers.
fn alternate<S>(
    mut state: S,
    pairs: &[(usize, usize)],
    change: impl Fn(&mut S, usize, usize),
    query: impl Fn(&mut S, usize, usize) -> i64,
) -> i64 {
    let mut mixed = 0;
    for two in pairs.chunks_exact(2) {
        change(&mut state, two[0].0, two[0].1);
        mixed ^= query(&mut state, two[1].0, two[1].1);
    }
    mixed
}

/// It depends on the items' order too.
fn checksum(items: impl IntoIterator<Item = i64>) -> i64 {
    items
        .into_iter()
        .fold(0, |sum, item| sum.rotate_left(1) ^ item)
}

struct SumAndLength;

impl theirs::Monoid for SumAndLength {
    type S = (i64, i64);
    fn identity() -> (i64, i64) {
        (0, 0)
    }
    fn binary_operation(a: &(i64, i64), b: &(i64, i64)) -> (i64, i64) {
        (a.0 + b.0, a.1 + b.1)
    }
}

impl theirs::MapMonoid for SumAndLength {
    type M = SumAndLength;
    type F = i64;
    fn identity_map() -> i64 {
        0
    }
    fn mapping(added: &i64, &(sum, length): &(i64, i64)) -> (i64, i64) {
        (sum + added * length, length)
    }
    fn composition(a: &i64, b: &i64) -> i64 {
        a + b
    }
}

fn structures(pairs: &[(usize, usize)]) {
    let ranges: &Vec<(usize, usize)> = &pairs.iter().map(|&(a, b)| (a.min(b), a.max(b))).collect();
    let values: Vec<i64> = pairs[..N].iter().map(|pair| pair.0 as i64).collect();
    compare(
        "union_find",
        "`union` and `same`",
        &|| {
            alternate(
                union_find::UnionFind::new(N),
                pairs,
                |it, a, b| _ = it.union(a, b),
                |it, a, b| it.same(a, b) as i64 * a as i64,
            )
        },
        &|| {
            alternate(
                theirs::Dsu::new(N),
                pairs,
                |it, a, b| _ = it.merge(a, b),
                |it, a, b| it.same(a, b) as i64 * a as i64,
            )
        },
    );
    compare(
        "fenwick",
        "`add` and `sum`",
        &|| {
            alternate(
                fenwick::Fenwick::new(black_box(N)),
                ranges,
                |it, a, b| it.add(a, b as i64),
                |it, a, b| it.sum(a..b),
            )
        },
        &|| {
            alternate(
                theirs::FenwickTree::new(black_box(N), 0i64),
                ranges,
                |it, a, b| it.add(a, b as i64),
                |it, a, b| it.sum(a..b),
            )
        },
    );
    compare(
        "segment_tree",
        "`set` and a sum",
        &|| {
            alternate(
                segment_tree::SegmentTree::new(values.clone(), 0, |a, b| a + b),
                ranges,
                |it, a, b| it.set(a, b as i64),
                |it, a, b| it.fold(a..b),
            )
        },
        &|| {
            alternate(
                theirs::Segtree::<theirs::Additive<i64>>::from(values.clone()),
                ranges,
                |it, a, b| it.set(a, b as i64),
                |it, a, b| it.prod(a..b),
            )
        },
    );
    let with_lengths: Vec<(i64, i64)> = values.iter().map(|&value| (value, 1)).collect();
    compare(
        "lazy_segment_tree",
        "Range add and range sum",
        &|| {
            alternate(
                lazy_segment_tree::LazySegmentTree::<lazy_segment_tree::AddAndSum>::new(
                    values.clone(),
                ),
                ranges,
                |it, a, b| it.update(a..b, 3),
                |it, a, b| it.fold(a..b),
            )
        },
        &|| {
            alternate(
                theirs::LazySegtree::<SumAndLength>::from(with_lengths.clone()),
                ranges,
                |it, a, b| it.apply_range(a..b, 3),
                |it, a, b| it.prod(a..b).0,
            )
        },
    );
}

fn arithmetic(pairs: &[(usize, usize)]) {
    fn mix<T>(pairs: &[(usize, usize)], new: fn(i64) -> T, pow: fn(T, u64) -> T) -> T
    where
        T: Copy
            + std::ops::Add<Output = T>
            + std::ops::Sub<Output = T>
            + std::ops::Mul<Output = T>
            + std::ops::Div<Output = T>,
    {
        let mut mixed = new(1);
        for chunk in pairs.chunks(16) {
            for &(a, b) in chunk {
                mixed = mixed * new(a as i64) + mixed - new(b as i64);
            }
            mixed = pow(mixed, chunk[0].0 as u64) / new(1_000_000_006 - 1999 * chunk[0].1 as i64);
        }
        mixed
    }
    type Ours = modular::Modular<1_000_000_007>;
    type Theirs = theirs::ModInt1000000007;
    compare(
        "modular",
        "`+`, `-` and `*`, with `pow` and `/` every 16th time",
        &|| mix(pairs, Ours::new, Ours::pow).value().into(),
        &|| mix(pairs, Theirs::new, Theirs::pow).val().into(),
    );
}

fn graphs(pairs: &[(usize, usize)]) {
    compare(
        "strong_components",
        "The pairs as edges",
        &|| strong_components::strong_components(N, pairs).len() as i64,
        &|| {
            let mut graph = theirs::SccGraph::new(N);
            pairs
                .iter()
                .for_each(|&(from, to)| graph.add_edge(from, to));
            graph.scc().len() as i64
        },
    );
    let side = 20_000;
    let (source, sink) = (2 * side, 2 * side + 1);
    let mut edges: Vec<(usize, usize, i64)> = Vec::new();
    edges.extend(
        pairs[..5 * side]
            .iter()
            .map(|&(a, b)| (a % side, side + b % side, 1 + (a / side) as i64)),
    );
    edges.extend((0..side).flat_map(|vertex| [(source, vertex, 30), (side + vertex, sink, 30)]));
    compare(
        "max_flow",
        "A bipartite network of 40,000 vertices and 140,000 edges",
        &|| {
            let mut network = max_flow::Network::new(sink + 1);
            edges
                .iter()
                .for_each(|&(from, to, capacity)| _ = network.add_edge(from, to, capacity));
            network.max_flow(source, sink)
        },
        &|| {
            let mut network = theirs::MfGraph::new(sink + 1);
            edges
                .iter()
                .for_each(|&(from, to, capacity)| _ = network.add_edge(from, to, capacity));
            network.flow(source, sink)
        },
    );
}

fn matchings(pairs: &[(usize, usize)]) {
    let side = 50_000;
    let edges: Vec<(usize, usize)> = pairs[..3 * side]
        .iter()
        .map(|&(a, b)| (a % side, b % side))
        .collect();
    compare(
        "bipartite_matching",
        "100,000 vertices and 150,000 edges, against its maximum flow",
        &|| bipartite_matching::maximum_matching(side, side, &edges).len() as i64,
        &|| {
            let (source, sink) = (2 * side, 2 * side + 1);
            let mut network = theirs::MfGraph::<i32>::new(sink + 1);
            for &(left, right) in &edges {
                network.add_edge(left, side + right, 1);
            }
            for vertex in 0..side {
                network.add_edge(source, vertex, 1);
                network.add_edge(side + vertex, sink, 1);
            }
            network.flow(source, sink).into()
        },
    );
}

fn formulas(pairs: &[(usize, usize)]) {
    // Each clause holds when only the multiples of 3 are true, so there is a solution.
    let clauses: Vec<((usize, bool), (usize, bool))> = pairs
        .iter()
        .map(|&(a, b)| ((a, a % 3 == 0), (b, (a + b) % 2 == 0)))
        .collect();
    compare(
        "two_sat",
        "The pairs as clauses",
        &|| {
            let mut formula = two_sat::TwoSat::new(N);
            clauses.iter().for_each(|&(a, b)| formula.add_clause(a, b));
            formula.solve().is_some().into()
        },
        &|| {
            let mut formula = theirs::TwoSat::new(N);
            for &(a, b) in &clauses {
                formula.add_clause(a.0, a.1, b.0, b.1);
            }
            formula.satisfiable().into()
        },
    );
}

fn cheapest_flows(pairs: &[(usize, usize)]) {
    let side = 500;
    let (source, sink) = (2 * side, 2 * side + 1);
    let mut edges: Vec<(usize, usize, i64, i64)> = pairs[..40 * side]
        .iter()
        .map(|&(a, b)| (a % side, side + b % side, 1, (a / side) as i64))
        .collect();
    for vertex in 0..side {
        edges.extend([(source, vertex, 2, 0), (side + vertex, sink, 2, 0)]);
    }
    compare(
        "min_cost_flow",
        "1,000 units through a bipartite network of 1,000 vertices and 21,000 edges",
        &|| {
            let mut network = min_cost_flow::CostNetwork::new(sink + 1);
            for &(from, to, capacity, cost) in &edges {
                network.add_edge(from, to, capacity, cost);
            }
            network.min_cost_max_flow(source, sink).1
        },
        &|| {
            let mut network = theirs::MinCostFlowGraph::new(sink + 1);
            for &(from, to, capacity, cost) in &edges {
                network.add_edge(from, to, capacity, cost);
            }
            network.flow(source, sink, i64::MAX).1
        },
    );
}

fn polynomials(pairs: &[(usize, usize)]) {
    let (a, b): (Vec<u32>, Vec<u32>) = pairs[..N]
        .iter()
        .map(|&(a, b)| (a as u32, b as u32))
        .unzip();
    let [their_a, their_b]: [Vec<theirs::ModInt998244353>; 2] =
        [&a, &b].map(|items| items.iter().map(|&item| item.into()).collect());
    compare(
        "convolution",
        "Two lists of 500,000, modulo 998,244,353",
        &|| {
            checksum(
                convolution::convolve_modulo(&a, &b, 998_244_353)
                    .into_iter()
                    .map(i64::from),
            )
        },
        &|| {
            checksum(
                theirs::convolution(&their_a, &their_b)
                    .iter()
                    .map(|item| item.val().into()),
            )
        },
    );
    let [a, b]: [Vec<i64>; 2] = [a, b].map(|items| items.into_iter().map(i64::from).collect());
    compare(
        "convolution",
        "The same lists, exactly",
        &|| checksum(convolution::convolve(&a, &b)),
        &|| checksum(theirs::convolution_i64(&a, &b)),
    );
}

fn suffixes(text: &str) {
    let both = |order: Vec<usize>, lengths: Vec<usize>| {
        checksum(order.into_iter().chain(lengths).map(|item| item as i64))
    };
    compare(
        "suffix_array",
        "The suffix array and the LCP of 500,000 letters",
        &|| {
            let order = suffix_array::suffix_array(text.as_bytes());
            let lengths = suffix_array::lcp_array(text.as_bytes(), &order);
            both(order, lengths)
        },
        &|| {
            let order = theirs::suffix_array(text);
            let lengths = theirs::lcp_array(text, &order);
            both(order, lengths)
        },
    );
}

fn dijkstra_from_every_vertex(pairs: &[(usize, usize)]) {
    let n = 1000;
    let edges: Vec<(usize, usize, i64)> = pairs[..10 * n]
        .iter()
        .map(|&(a, b)| (a % n, b % n, 1 + (a / n) as i64))
        .collect();
    compare(
        "shortest_paths",
        "Dijkstra from each of 1,000 vertices, with 10,000 edges",
        &|| {
            let graph = shortest_paths::Graph::new(n, &edges);
            let searches = (0..n).map(|start| graph.dijkstra(&[start]));
            searches.flat_map(|paths| paths.distance).flatten().sum()
        },
        &|| {
            let leaving = plain_dijkstra::edges_by_start(n, &edges);
            (0..n)
                .flat_map(|start| plain_dijkstra::distances(&leaving, start))
                .filter(|&distance| distance != i64::MAX)
                .sum()
        },
    );
}

fn main() {
    // The crate's graph searches recurse.
    let with_a_large_stack = std::thread::Builder::new().stack_size(1 << 30);
    with_a_large_stack
        .spawn(compare_all)
        .unwrap()
        .join()
        .unwrap();
}

fn compare_all() {
    let mut random = Random::new(1);
    let mut index = || random.between(0, N as i64 - 1) as usize;
    let pairs: Vec<(usize, usize)> = (0..2 * N).map(|_| (index(), index())).collect();
    println!("| Module | Work | Ours | ac-library-rs | Ratio |");
    println!("| --- | --- | ---: | ---: | ---: |");
    structures(&pairs);
    arithmetic(&pairs);
    graphs(&pairs);
    let text = random.string(4 * N as i64, "aaab").into_bytes();
    let sum = |lengths: Vec<usize>| lengths.iter().sum::<usize>() as i64;
    compare(
        "strings",
        "The Z function of 2,000,000 letters",
        &|| sum(strings::z_function(&text)),
        &|| sum(theirs::z_algorithm_arbitrary(&text)),
    );
    matchings(&pairs);
    formulas(&pairs);
    cheapest_flows(&pairs);
    polynomials(&pairs);
    suffixes(&random.string(N as i64, "abcd"));
    println!();
    println!("| Module | Work | Ours | Hand-written | Ratio |");
    println!("| --- | --- | ---: | ---: | ---: |");
    dijkstra_from_every_vertex(&pairs);
}
