//! Union-find and the three range structures.

use crate::common::random::Random;
use crate::fenwick::Fenwick;
use crate::lazy_segment_tree::{AddAndSum, LazySegmentTree, Operations};
use crate::segment_tree::SegmentTree;
use crate::union_find::UnionFind;
use crate::{below, for_sizes_up_to, with_an_8_mb_stack, MILLION};
use std::ops::Range;

fn any_range(random: &mut Random, n: usize) -> Range<usize> {
    let (a, b) = (below(random, n + 1), below(random, n + 1));
    a.min(b)..a.max(b)
}

#[test]
fn union_find_agrees_with_relabelling() {
    for_sizes_up_to(20, |random, n| {
        let mut sets = UnionFind::new(n);
        let mut labels: Vec<usize> = (0..n).collect();
        for _ in 0..2 * n {
            let [a, b, c] = [(); 3].map(|()| below(random, n));
            let (kept, dropped) = (labels[a], labels[b]);
            assert_eq!(sets.union(a, b), kept != dropped);
            labels
                .iter_mut()
                .filter(|label| **label == dropped)
                .for_each(|label| *label = kept);
            assert_eq!(sets.same(a, c), labels[a] == labels[c]);
            assert_eq!(
                sets.size(c),
                labels.iter().filter(|&&label| label == labels[c]).count()
            );
        }
    });
    with_an_8_mb_stack(|| {
        let mut sets = UnionFind::new(MILLION);
        assert!((1..MILLION).all(|item| sets.union(item, item - 1)));
        assert_eq!(sets.size(0), MILLION);
    });
}

#[test]
fn fenwick_agrees_with_a_loop() {
    for_sizes_up_to(20, |random, size| {
        let n = if size == 20 { 2100 } else { size };
        let mut tree = Fenwick::<i64>::new(n);
        let mut values = vec![0; n];
        for _ in 0..3 * size {
            let (index, amount) = (below(random, n), random.between(-99, 99));
            tree.add(index, amount);
            values[index] += amount;
            let range = any_range(random, n);
            assert_eq!(tree.sum(range.clone()), values[range].iter().sum());
            assert_eq!(tree.sum(index..=index), values[index]);
        }
        assert_eq!(tree.sum(..), values.iter().sum());
    });
    let mut tree = Fenwick::<u64>::new(MILLION);
    tree.add(0, u64::MAX - 1);
    tree.add(MILLION - 1, 1);
    assert_eq!((tree.sum(..), tree.sum(1..)), (u64::MAX, 1));
}

#[test]
fn a_segment_tree_keeps_the_order_of_what_does_not_commute() {
    for_sizes_up_to(20, |random, n| {
        let mut words: Vec<String> = (0..n).map(|_| random.string(2, "abcdef")).collect();
        let mut tree = SegmentTree::new(words.clone(), String::new(), |a, b| a + &b);
        for _ in 0..3 * n {
            let range = any_range(random, n);
            assert_eq!(tree.fold(range.clone()), words[range].concat());
            let index = below(random, n);
            words[index] = random.string(2, "uvwxyz");
            tree.set(index, words[index].clone());
            assert_eq!(tree.get(index), words[index]);
        }
        assert_eq!(tree.fold(..), words.concat());
    });
    let tree = SegmentTree::new(vec![i64::MAX / MILLION as i64; MILLION], 0, |a, b| a + b);
    assert_eq!(tree.fold(..), 9_223_372_036_854_000_000);
}

#[test]
fn a_search_finds_the_kth_item_of_the_sorted_list() {
    for_sizes_up_to(40, |random, size| {
        let n = if size == 40 { 2100 } else { size };
        let counts: Vec<usize> = (0..n).map(|_| below(random, 3)).collect();
        let items: Vec<usize> = (0..n).flat_map(|item| vec![item; counts[item]]).collect();
        let mut fenwick = Fenwick::new(n);
        (0..n).for_each(|item| fenwick.add(item, counts[item]));
        let tree = SegmentTree::new(counts, 0, |a, b| a + b);
        for k in 0..=items.len() {
            assert_eq!(fenwick.search(|&count| count > k), items.get(k).copied());
            assert_eq!(tree.search(|&count| count > k), items.get(k).copied());
        }
        assert_eq!(fenwick.search(|_| true), (0..n).next());
        assert_eq!(tree.search(|_| true), (0..n).next());
    });
}

#[test]
fn a_search_from_any_start_folds_from_left_to_right() {
    for_sizes_up_to(40, |random, n| {
        let text = random.string(n as i64, "abc");
        let letters: Vec<String> = text.chars().map(String::from).collect();
        let tree = SegmentTree::new(letters, String::new(), |a, b| a + &b);
        for start in 0..=n {
            let found = tree.search_from(start, |fold| {
                assert!(text[start..].starts_with(fold));
                fold.contains("abc")
            });
            assert_eq!(found, text[start..].find("abc").map(|at| start + at + 2));
        }
    });
}

/// Digits in base 3 as a number and its power of 3, under x → ax + b on each digit. Nothing commutes.
struct Digits;

impl Operations for Digits {
    type Value = (i64, i64);
    type Update = (i64, i64);
    const IDENTITY: (i64, i64) = (0, 1);
    const NO_UPDATE: (i64, i64) = (1, 0);
    fn combine(left: (i64, i64), right: (i64, i64)) -> (i64, i64) {
        (left.0 * right.1 + right.0, left.1 * right.1)
    }
    fn apply((number, power): (i64, i64), (a, b): (i64, i64), _len: usize) -> (i64, i64) {
        (a * number + b * (power - 1) / 2, power)
    }
    fn compose(earlier: (i64, i64), later: (i64, i64)) -> (i64, i64) {
        (later.0 * earlier.0, later.0 * earlier.1 + later.1)
    }
}

#[test]
fn a_lazy_segment_tree_agrees_with_loops() {
    for_sizes_up_to(20, |random, n| {
        let mut values: Vec<i64> = (0..n).map(|_| random.between(-9, 9)).collect();
        let mut digits = values.clone();
        let mut sums = LazySegmentTree::<AddAndSum>::new(values.clone());
        let mut numbers =
            LazySegmentTree::<Digits>::new(digits.iter().map(|&digit| (digit, 3)).collect());
        for _ in 0..40 {
            let range = any_range(random, n);
            let (a, b) = (random.between(-1, 1), random.between(-9, 9));
            assert!((0..n).all(|index| sums.get(index) == values[index]));
            assert!((0..n).all(|index| numbers.get(index) == (digits[index], 3)));
            if range.start < n && random.between(0, 3) == 0 {
                let (index, original) = (range.start, numbers.clone());
                sums.set(index, b);
                numbers.set(index, (b, 3));
                assert_eq!(original.get(index).0, digits[index]);
                (values[index], digits[index]) = (b, b);
                continue;
            }
            if random.between(0, 2) == 0 {
                assert_eq!(sums.fold(range.clone()), values[range.clone()].iter().sum());
                let number = digits[range.clone()]
                    .iter()
                    .fold(0, |number, digit| 3 * number + digit);
                assert_eq!(numbers.fold(range).0, number);
            } else {
                sums.update(range.clone(), b);
                values[range.clone()]
                    .iter_mut()
                    .for_each(|value| *value += b);
                numbers.update(range.clone(), (a, b));
                digits[range]
                    .iter_mut()
                    .for_each(|digit| *digit = a * *digit + b);
            }
        }
    });
    let mut tree = LazySegmentTree::<AddAndSum>::new(vec![0; MILLION]);
    tree.update(.., i64::MAX / MILLION as i64);
    assert_eq!(tree.fold(..), 9_223_372_036_854_000_000);
}
