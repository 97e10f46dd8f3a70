//! Planted bugs, with generators that run in this process.
//! Each smallest input was worked out from the bug, not by the shrinker.

use super::{shrink, Sample, Subject};
use crate::random::steering::{Mode, Steering, BIASES, STEERING};
use crate::random::Random;
use std::panic::catch_unwind;

type Generator = fn(&mut Random, i64) -> Vec<i64>;
type Bug = fn(&[i64]) -> bool;

struct Planted {
    generator: Generator,
    bug: Bug,
    runs: usize,
}

fn numbers(sample: &Sample) -> Vec<i64> {
    String::from_utf8_lossy(&sample.input).split(' ').flat_map(str::parse).collect()
}

fn generate(generator: Generator, seed: u64, size: u64, steering: Steering) -> Option<Sample> {
    STEERING.with(|slot| slot.replace(Some(steering)));
    let made = catch_unwind(|| generator(&mut Random::new(seed), size as i64));
    let draws = STEERING.with(|slot| slot.take())?.draws;
    let words: Vec<String> = made.ok()?.iter().map(i64::to_string).collect();
    Some(Sample::new(size, &draws, words.join(" ").into()))
}

impl Subject for Planted {
    fn replay(&mut self, size: u64, values: &[i128]) -> Option<Sample> {
        self.runs += 1;
        generate(self.generator, 0, size, Steering::new(Mode::Replay, values.into()))
    }

    fn fails(&mut self, sample: &Sample) -> bool {
        (self.bug)(&numbers(sample))
    }

    fn must_stop(&self) -> bool {
        // Each run is a process in earnest, so more would take too long.
        self.runs > 1000
    }
}

/// What it comes back with from several first failures, uniform and biased, small and large.
fn shrunk(generator: Generator, bug: Bug) -> Vec<Vec<i64>> {
    let one = |start: u64| {
        let mode = |seed: u64| match (start + seed / 300) % 2 {
            0 => Mode::Uniform,
            _ => Mode::Biased(BIASES[seed as usize % BIASES.len()].0),
        };
        let samples = (0..5000).filter_map(|seed| {
            generate(
                generator,
                7919 * start + seed,
                1 + (17 * start + seed) % 100,
                Steering::new(mode(seed), vec![]),
            )
        });
        let first =
            samples.into_iter().find(|sample| bug(&numbers(sample))).expect("the bug shows");
        numbers(&shrink(&mut Planted { generator, bug, runs: 0 }, first))
    };
    (0..10).map(one).collect()
}

#[track_caller]
fn assert_shrinks(generator: Generator, bug: Bug, smallest: &[i64]) {
    let results = shrunk(generator, bug);
    assert!(results.iter().all(|result| result == smallest), "{results:?}");
}

/// Where several inputs are as small as any.
#[track_caller]
fn assert_shrinks_to_length(generator: Generator, bug: Bug, length: usize) {
    let results = shrunk(generator, bug);
    assert!(results.iter().all(|result| result.len() == length), "{results:?}");
}

fn list(random: &mut Random, most: i64, low: i64, high: i64) -> Vec<i64> {
    let n = random.between(1, most);
    [n].into_iter().chain((0..n).map(|_| random.between(low, high))).collect()
}

fn has_repeat(values: &[i64]) -> bool {
    (0..values.len()).any(|i| values[..i].contains(&values[i]))
}

fn with_edges(head: &[i64], edges: Vec<(i64, i64)>) -> Vec<i64> {
    head.iter().copied().chain(edges.into_iter().flat_map(|(a, b)| [a, b])).collect()
}

#[test]
fn a_repeated_value() {
    assert_shrinks(|r, size| list(r, size, 1, 100_000), |v| has_repeat(&v[1..]), &[2, 1, 1]);
}

#[test]
fn a_sum_past_i32() {
    let sum = |v: &[i64]| v[1..].iter().sum::<i64>();
    for result in shrunk(
        |r, size| list(r, size, 1, 1_000_000_000),
        |v| v[1..].iter().sum::<i64>() > i32::MAX.into(),
    ) {
        assert_eq!((result[0], sum(&result)), (3, 1 << 31));
    }
}

#[test]
fn a_long_list() {
    assert_shrinks(
        |r, size| list(r, size, 1, 1000),
        |v| v[0] >= 50,
        &[&[50], &[1; 50][..]].concat(),
    );
}

#[test]
fn one_of_several_lists() {
    let lists: Generator = |r, size| {
        let t = r.between(1, 10);
        [t].into_iter().chain((0..t).flat_map(|_| list(r, size, 1, 100))).collect()
    };
    let dips: Bug = |mut v| {
        v = &v[1..];
        while let [n, rest @ ..] = v {
            if *n >= 3 && rest[0] > rest[1] && rest[1] < rest[2] {
                return true;
            }
            v = &rest[*n as usize..];
        }
        false
    };
    assert_shrinks(lists, dips, &[1, 3, 2, 1, 2]);
    assert_shrinks(lists, |v| v.len() as i64 - 1 - v[0] >= 6, &[1, 6, 1, 1, 1, 1, 1, 1]);
}

#[test]
fn a_generator_that_ignores_size_or_takes_it_for_the_count_or_uses_bits() {
    let large: Bug = |v| v[1..].iter().any(|&value| value >= 900);
    assert_shrinks(|r, _| list(r, 300, 0, 1000), large, &[1, 900]);
    assert_shrinks(
        |r, size| [size].into_iter().chain((0..size).map(|_| r.between(0, 1000))).collect(),
        large,
        &[1, 900],
    );
    let by_bits: Generator = |r, size| {
        let n = 1 + r.bits() % size as u64;
        [n].into_iter().chain((0..n).map(|_| r.bits() % 1001)).map(|value| value as i64).collect()
    };
    assert_shrinks(by_bits, large, &[1, 900]);
}

#[test]
fn negative_values() {
    let signed: Generator = |r, size| list(r, size, -1000, 1000);
    assert_shrinks(signed, |v| v[1..].iter().all(|&value| value < 0), &[1, -1]);
    for result in shrunk(signed, |v| v[1..].iter().sum::<i64>() < -1500) {
        assert_eq!((result[0], result[1] + result[2]), (2, -1501));
    }
}

#[test]
fn an_index_into_a_list() {
    let indexed: Generator = |r, size| {
        let values = list(r, size, 1, 100);
        let index = r.between(1, values[0]);
        [values, vec![index]].concat()
    };
    assert_shrinks(indexed, |v| v[v[v.len() - 1] as usize] >= 90, &[1, 90, 1]);
}

#[test]
fn two_lists_of_one_length() {
    let twins: Generator = |r, size| {
        let first = list(r, size, 1, 100);
        let second: Vec<i64> = (0..first[0]).map(|_| r.between(1, 100)).collect();
        [first, second].concat()
    };
    assert_shrinks(
        twins,
        |v| (1..=v[0] as usize).any(|i| v[i] > 90 && v[i + v[0] as usize] > 80),
        &[1, 91, 81],
    );
}

#[test]
fn a_generator_that_draws_again_until_its_values_differ() {
    let distinct: Generator = |r, size| {
        let mut values = vec![r.between(1, size)];
        while values.len() <= values[0] as usize {
            let value = r.between(1, 1000);
            if !values[1..].contains(&value) {
                values.push(value);
            }
        }
        values
    };
    assert_shrinks(distinct, |v| v[0] >= 3, &[3, 1, 2, 3]);
}

#[test]
fn a_permutation() {
    let permutation: Generator = |r, size| {
        let n = r.between(1, size);
        r.permutation(n)
    };
    assert_shrinks(permutation, |v| v.windows(3).any(|w| w[0] > w[1] && w[1] > w[2]), &[3, 2, 1]);
    assert_shrinks_to_length(
        permutation,
        |v| (1..).zip(v).any(|(place, value)| value - place >= 4),
        5,
    );
}

#[test]
fn a_tree() {
    let tree: Generator = |r, size| {
        let n = r.between(1, size);
        with_edges(&[n], r.tree(n))
    };
    fn degree(v: &[i64], vertex: i64) -> usize {
        v[1..].iter().filter(|&&end| end == vertex).count()
    }
    // A star of five vertices, and a path of four.
    assert_shrinks_to_length(tree, |v| (1..=v[0]).any(|vertex| degree(v, vertex) >= 4), 9);
    assert_shrinks_to_length(
        tree,
        |v| v[1..].chunks(2).any(|e| degree(v, e[0]) > 1 && degree(v, e[1]) > 1),
        7,
    );
}

#[test]
fn a_graph() {
    let graph: Generator = |r, size| {
        let n = r.between(1, size);
        let m = r.between(0, size.min(n * (n - 1) / 2));
        with_edges(&[n, m], r.graph(n, m))
    };
    let has_triangle: Bug = |v| {
        let joins = |a, b| v[2..].chunks(2).any(|e| e == [a, b] || e == [b, a]);
        v[2..].chunks(2).any(|e| v[2..].iter().any(|&c| joins(e[0], c) && joins(e[1], c)))
    };
    for result in shrunk(graph, has_triangle) {
        assert_eq!(result[..2], [3, 3]);
    }
}

#[test]
fn one_value_that_must_rise_for_another_to_fall() {
    let pair: Generator = |r, size| vec![r.between(1, 3 * size), r.between(1, size * size)];
    assert_shrinks(pair, |v| v[1] >= if v[0] == 2 { 12 } else { 7 } && v[0] > 1, &[3, 7]);
}
