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
    nodes: Vec<T>,
    identity: T,
    combine: F,
}

impl<T: Clone, F: Fn(T, T) -> T> SegmentTree<T, F> {
    pub fn new(values: Vec<T>, identity: T, combine: F) -> Self {
        let n = values.len();
        let mut nodes = vec![identity.clone(); n];
        nodes.extend(values);
        for node in (1..n).rev() {
            nodes[node] = combine(nodes[2 * node].clone(), nodes[2 * node + 1].clone());
        }
        SegmentTree {
            nodes,
            identity,
            combine,
        }
    }

    pub fn get(&self, index: usize) -> T {
        self.nodes[self.nodes.len() / 2 + index].clone()
    }

    pub fn set(&mut self, index: usize, mut value: T) {
        let mut node = self.nodes.len() / 2 + index;
        while node > 1 {
            self.nodes[node] = value.clone();
            let sibling = self.nodes[node ^ 1].clone();
            let (left, right) = if node % 2 == 0 {
                (value, sibling)
            } else {
                (sibling, value)
            };
            value = (self.combine)(left, right);
            node /= 2;
        }
        self.nodes[node] = value;
    }

    /// The values in this range, combined from left to right.
    pub fn fold(&self, range: impl RangeBounds<usize>) -> T {
        let n = self.nodes.len() / 2;
        let (start, end) = bounds(range, n);
        let (mut start, mut end) = (n + start, n + end);
        let (mut left, mut right) = (self.identity.clone(), self.identity.clone());
        // A node at either end whose sibling is outside the range is taken alone.
        while start < end {
            if start % 2 == 1 {
                left = (self.combine)(left, self.nodes[start].clone());
            }
            if end % 2 == 1 {
                right = (self.combine)(self.nodes[end - 1].clone(), right);
            }
            start = (start + 1) / 2;
            end /= 2;
        }
        (self.combine)(left, right)
    }
}

/// The start and the end of a range within `len` values.
fn bounds(range: impl RangeBounds<usize>, len: usize) -> (usize, usize) {
    let start = match range.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(&before) => before + 1,
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(&last) => last + 1,
        Bound::Excluded(&end) => end,
        Bound::Unbounded => len,
    };
    assert!(start <= end && end <= len, "the range is out of bounds");
    (start, end)
}
