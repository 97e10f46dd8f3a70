//! The minimum, sum or any other fold of a range, over values that change one at a time.
//!
//! ```
//! let mut tree = segment_tree::SegmentTree::new(vec![5, 2, 7], i64::MAX, |a, b| a.min(b));
//! tree.set(1, 9);
//! assert_eq!(tree.fold(1..3), 7);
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
}
