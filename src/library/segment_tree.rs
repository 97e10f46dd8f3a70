//! The minimum, sum or any other fold of a range, over values that change one at a time.
//!
//! ```
//! use segment_tree::SegmentTree;
//! let mut tree = SegmentTree::new(vec![5, 2, 7], i64::MAX, |a, b| a.min(b));
//! tree.set(1, 9);
//! assert_eq!(tree.fold(1..3), 7);
//!
//! // A closure's type has no name, so a function takes the tree with `impl Fn`.
//! fn kth_item(counts: &SegmentTree<i64, impl Fn(i64, i64) -> i64>, k: i64) -> Option<usize> {
//!     counts.search(|&count| count >= k)
//! }
//! let counts = SegmentTree::new(vec![2, 0, 1], 0, |a, b| a + b);
//! assert_eq!(kth_item(&counts, 3), Some(2));
//! ```
//!
//! `combine` must be associative, and leave a value as it is when the other is
//! `identity`. It need not commute. The values are the nodes n to 2n − 1, and each
//! node i below n combines the nodes 2i and 2i + 1.
//!
//! O(n) to build, O(log n) a call, O(n) memory.

use std::ops::{Bound, RangeBounds};

#[derive(Clone)]
pub struct SegmentTree<T, F> {
    /// Node 0 is not part of the tree, and holds the identity.
    nodes: Vec<T>,
    combine: F,
}

impl<T: Clone, F: Fn(T, T) -> T> SegmentTree<T, F> {
    pub fn new(values: Vec<T>, identity: T, combine: F) -> Self {
        let n = values.len();
        let mut nodes = vec![identity; n.max(1)];
        nodes.extend(values);
        for node in (1..n).rev() {
            nodes[node] = combine(nodes[2 * node].clone(), nodes[2 * node + 1].clone());
        }
        SegmentTree { nodes, combine }
    }

    #[track_caller]
    pub fn get(&self, index: usize) -> T {
        let n = self.nodes.len() / 2;
        assert!(index < n, "index {} is not in 0..{}", index, n);
        self.nodes[n + index].clone()
    }

    #[track_caller]
    pub fn set(&mut self, index: usize, value: T) {
        let n = self.nodes.len() / 2;
        assert!(index < n, "index {} is not in 0..{}", index, n);
        let mut node = n + index;
        self.nodes[node] = value;
        while node > 1 {
            node /= 2;
            let children: &[T] = &self.nodes[2 * node..2 * node + 2];
            self.nodes[node] = (self.combine)(children[0].clone(), children[1].clone());
        }
    }

    /// The values in this range, combined from left to right.
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> T {
        let n = self.nodes.len() / 2;
        let start = match range.start_bound() {
            Bound::Included(&start) => start,
            Bound::Excluded(&before) => before.saturating_add(1),
            Bound::Unbounded => 0,
        };
        let end = match range.end_bound() {
            Bound::Included(&last) => last.saturating_add(1),
            Bound::Excluded(&end) => end,
            Bound::Unbounded => n,
        };
        let fits = start <= end && end <= n;
        assert!(fits, "{}..{} is not a range within 0..{}", start, end, n);
        let (mut start, mut end) = (n + start, n + end);
        let (mut left, mut right) = (self.nodes[0].clone(), self.nodes[0].clone());
        // A node at either end whose sibling is outside the range is taken alone.
        while start < end {
            if start % 2 == 1 {
                left = (self.combine)(left, self.nodes[start].clone());
            }
            if end % 2 == 1 {
                right = (self.combine)(self.nodes[end - 1].clone(), right);
            }
            (start, end) = ((start + 1) / 2, end / 2);
        }
        (self.combine)(left, right)
    }

    /// The least index for which `fold(..=index)` meets the condition.
    /// Once a prefix meets it, every longer prefix must too.
    pub fn search(&self, condition: impl Fn(&T) -> bool) -> Option<usize> {
        self.search_from(0, condition)
    }

    /// As `search`, but for `fold(start..=index)`.
    #[track_caller]
    pub fn search_from(&self, start: usize, condition: impl Fn(&T) -> bool) -> Option<usize> {
        let n = self.nodes.len() / 2;
        assert!(start <= n, "the start {} is not in 0..={}", start, n);
        // The values before `leaf` are in `folded`, and do not meet the condition.
        let mut leaf = n + start;
        let mut folded = self.nodes[0].clone();
        // Once a node is known to hold the answer, only lower nodes are tried.
        let mut height_limit = usize::BITS;
        while leaf < 2 * n {
            // The highest node that starts at this leaf and ends within the values.
            let highest = leaf.trailing_zeros().min((2 * n - leaf).ilog2());
            let height = highest.min(height_limit);
            let longer = (self.combine)(folded.clone(), self.nodes[leaf >> height].clone());
            if !condition(&longer) {
                folded = longer;
                leaf += 1 << height;
            } else if height > 0 {
                height_limit = height - 1;
            } else {
                return Some(leaf - n);
            }
        }
        None
    }
}
