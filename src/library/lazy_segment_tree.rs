//! Updates of whole ranges and folds of ranges, such as range add with range sum.
//!
//! ```
//! use lazy_segment_tree::{AddAndSum, LazySegmentTree};
//! let mut tree = LazySegmentTree::<AddAndSum>::new(vec![1, 2, 3]);
//! tree.update(0..2, 10);
//! assert_eq!(tree.fold(1..3), 15);
//! tree.set(0, 5);
//! assert_eq!((tree.get(0), tree.get(1)), (5, 12));
//! ```
//!
//! For other operations, implement `Operations` as `AddAndSum` does. Updating a fold
//! must give the fold of the updated values. An update stops at the nodes that it
//! covers whole, and stays pending there until a later call needs their children.
//!
//! O(n) to build, O(log n) a call, O(n) memory.

use std::ops::{Bound, RangeBounds};

pub trait Operations {
    type Value: Copy;
    type Update: Copy;
    /// The fold of no values.
    const IDENTITY: Self::Value;
    const NO_UPDATE: Self::Update;
    /// Must be associative. It need not commute.
    fn combine(left: Self::Value, right: Self::Value) -> Self::Value;
    /// `fold` stands for `len` values.
    fn apply(fold: Self::Value, update: Self::Update, len: usize) -> Self::Value;
    fn compose(earlier: Self::Update, later: Self::Update) -> Self::Update;
}

/// Every sum must fit an `i64`.
pub struct AddAndSum;

impl Operations for AddAndSum {
    type Value = i64;
    type Update = i64;
    const IDENTITY: i64 = 0;
    const NO_UPDATE: i64 = 0;
    fn combine(left: i64, right: i64) -> i64 {
        left + right
    }
    fn apply(sum: i64, added: i64, len: usize) -> i64 {
        sum + added * len as i64
    }
    fn compose(earlier: i64, later: i64) -> i64 {
        earlier + later
    }
}

/// Node 1 is the root, and node i has the children 2i and 2i + 1.
/// A node at height h stands for 2^h values.
pub struct LazySegmentTree<O: Operations> {
    len: usize,
    height: u32,
    /// Each node's fold, and the update that its children have not had yet.
    nodes: Vec<(O::Value, O::Update)>,
}

impl<O: Operations> LazySegmentTree<O> {
    pub fn new(values: Vec<O::Value>) -> Self {
        let len = values.len();
        let leaves = len.next_power_of_two();
        let mut nodes = vec![(O::IDENTITY, O::NO_UPDATE); 2 * leaves];
        for (index, value) in values.into_iter().enumerate() {
            nodes[leaves + index].0 = value;
        }
        let mut tree = LazySegmentTree {
            len,
            height: leaves.ilog2(),
            nodes,
        };
        (1..leaves).rev().for_each(|node| tree.refold(node));
        tree
    }

    #[track_caller]
    pub fn get(&self, index: usize) -> O::Value {
        let leaf = self.leaf(index);
        let mut value = self.nodes[leaf].0;
        // The higher an update is pending, the later it was made.
        for height in 1..=self.height {
            value = O::apply(value, self.nodes[leaf >> height].1, 1);
        }
        value
    }

    #[track_caller]
    pub fn set(&mut self, index: usize, value: O::Value) {
        let leaf = self.leaf(index);
        self.push_down_to(index..=index);
        self.nodes[leaf].0 = value;
        for height in 1..=self.height {
            self.refold(leaf >> height);
        }
    }

    #[track_caller]
    pub fn update(&mut self, range: impl RangeBounds<usize>, update: O::Update) {
        let (first_leaf, end_leaf) = self.push_down_to(range);
        let (mut start, mut end) = (first_leaf, end_leaf);
        let mut height = 0;
        while start < end {
            if start % 2 == 1 {
                self.apply(start, height, update);
            }
            if end % 2 == 1 {
                self.apply(end - 1, height, update);
            }
            (start, end) = ((start + 1) / 2, end / 2);
            height += 1;
        }
        for leaf in [first_leaf, end_leaf] {
            for height in leaf.trailing_zeros() + 1..self.height + 1 {
                self.refold(leaf >> height);
            }
        }
    }

    #[track_caller]
    pub fn fold(&mut self, range: impl RangeBounds<usize>) -> O::Value {
        let (mut start, mut end) = self.push_down_to(range);
        let (mut left, mut right) = (O::IDENTITY, O::IDENTITY);
        while start < end {
            if start % 2 == 1 {
                left = O::combine(left, self.nodes[start].0);
            }
            if end % 2 == 1 {
                right = O::combine(self.nodes[end - 1].0, right);
            }
            (start, end) = ((start + 1) / 2, end / 2);
        }
        O::combine(left, right)
    }

    #[track_caller]
    fn leaf(&self, index: usize) -> usize {
        let len = self.len;
        assert!(index < len, "index {} is not in 0..{}", index, len);
        (1 << self.height) + index
    }

    /// Leaves nothing pending in the nodes that the range's ends cut. Returns those ends as leaves.
    #[track_caller]
    fn push_down_to(&mut self, range: impl RangeBounds<usize>) -> (usize, usize) {
        let (start, end) = bounds(range, self.len);
        let (first_leaf, end_leaf) = (start + (1 << self.height), end + (1 << self.height));
        for height in (1..self.height + 1).rev() {
            for leaf in [first_leaf, end_leaf] {
                if leaf.trailing_zeros() < height {
                    let node = leaf >> height;
                    let pending = std::mem::replace(&mut self.nodes[node].1, O::NO_UPDATE);
                    self.apply(2 * node, height - 1, pending);
                    self.apply(2 * node + 1, height - 1, pending);
                }
            }
        }
        (first_leaf, end_leaf)
    }

    fn apply(&mut self, node: usize, height: u32, update: O::Update) {
        let (fold, pending) = self.nodes[node];
        self.nodes[node] = (
            O::apply(fold, update, 1 << height),
            O::compose(pending, update),
        );
    }

    fn refold(&mut self, node: usize) {
        self.nodes[node].0 = O::combine(self.nodes[2 * node].0, self.nodes[2 * node + 1].0);
    }
}

// A derived `Clone` would need `O` to be `Clone` too.
impl<O: Operations> Clone for LazySegmentTree<O> {
    fn clone(&self) -> Self {
        LazySegmentTree {
            len: self.len,
            height: self.height,
            nodes: self.nodes.clone(),
        }
    }
}

/// The start and the end of a range within `len` values.
#[track_caller]
fn bounds(range: impl RangeBounds<usize>, len: usize) -> (usize, usize) {
    let start = match range.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(&before) => before.saturating_add(1),
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(&last) => last.saturating_add(1),
        Bound::Excluded(&end) => end,
        Bound::Unbounded => len,
    };
    if start > end || end > len {
        panic!("{}..{} is not a range within 0..{}", start, end, len);
    }
    (start, end)
}
