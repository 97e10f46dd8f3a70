//! Union-find and the three range structures.

use crate::counter::steps_of;
use crate::fenwick::Fenwick;
use crate::growth::{grows_as, LINEAR, LOG_N};
use crate::lazy_segment_tree::{AddAndSum, LazySegmentTree};
use crate::random::Random;
use crate::segment_tree::SegmentTree;
use crate::union_find::UnionFind;

#[test]
fn union_find_hangs_the_smaller_tree_under_the_larger() {
    for is_new_item_first in [false, true] {
        grows_as(LOG_N, |n| {
            let mut sets = UnionFind::new(n);
            for item in 1..n {
                if is_new_item_first {
                    sets.union(item, item - 1);
                } else {
                    sets.union(item - 1, item);
                }
            }
            steps_of(|| sets.same(0, n - 1))
        });
    }
}

#[test]
fn union_find_takes_nearly_constant_steps_a_call_on_the_deepest_tree() {
    grows_as(LINEAR, |n| {
        // Merging sets of equal size makes the last item log n deep.
        let mut sets = UnionFind::new(n);
        for size in (0..n.ilog2()).map(|level| 1 << level) {
            for item in (0..n).step_by(2 * size) {
                sets.union(item, item + size);
            }
        }
        steps_of(|| (0..n).for_each(|_| _ = sets.size(n - 1)))
    });
}

/// A hundred calls on a structure of n values, each with two indices in rising order.
#[track_caller]
fn takes_log_n<S, T>(new: impl Fn(usize) -> S, call: impl Fn(&mut S, usize, usize) -> T) {
    grows_as(LOG_N, |n| {
        let (mut structure, mut random) = (new(n), Random::new(1));
        let steps_of_one_call = |_| {
            let [a, b] = [(); 2].map(|()| random.between(0, n as i64 - 1) as usize);
            steps_of(|| call(&mut structure, a.min(b), a.max(b)))
        };
        (0..100).map(steps_of_one_call).sum()
    });
}

#[test]
fn fenwick_takes_log_n_a_call() {
    grows_as(LINEAR, |n| steps_of(|| Fenwick::<usize>::new(n)));
    let ones = |n: usize| {
        let mut tree = Fenwick::<usize>::new(n);
        (0..n).for_each(|index| tree.add(index, 1));
        tree
    };
    takes_log_n(ones, |tree, a, b| tree.add(a, b));
    takes_log_n(ones, |tree, a, b| tree.sum(a..b));
    takes_log_n(ones, |tree, _, b| tree.search(|&sum| sum > b));
}

#[test]
fn segment_tree_takes_n_to_build_and_log_n_a_call() {
    let ones = |n: usize| SegmentTree::new(vec![1; n + 1], 0, |a, b| a + b);
    grows_as(LINEAR, |n| steps_of(|| ones(n)));
    takes_log_n(ones, |tree, a, _| tree.get(a));
    takes_log_n(ones, |tree, a, b| tree.set(a, b));
    takes_log_n(ones, |tree, a, b| tree.fold(a..b));
    takes_log_n(ones, |tree, _, b| tree.search(|&sum| sum > b));
    takes_log_n(ones, |tree, a, b| tree.search_from(a, |&sum| sum > b));
}

#[test]
fn lazy_segment_tree_takes_n_to_build_and_log_n_a_call() {
    let ones = |n: usize| LazySegmentTree::<AddAndSum>::new(vec![1; n]);
    grows_as(LINEAR, |n| steps_of(|| ones(n)));
    takes_log_n(ones, |tree, a, _| tree.get(a));
    takes_log_n(ones, |tree, a, _| tree.set(a, 5));
    takes_log_n(ones, |tree, a, b| tree.update(a..b, 5));
    takes_log_n(ones, |tree, a, b| tree.fold(a..b));
}
