//! Range sums over values that change one at a time (a binary indexed tree).
//!
//! ```
//! use fenwick::Fenwick;
//! let mut values = Fenwick::<i64>::new(5);
//! values.add(1, 10);
//! values.add(3, -4);
//! assert_eq!(values.sum(1..4), 6);
//! assert_eq!(values.sum(2..=2), 0);
//!
//! fn kth_item(counts: &Fenwick<i64>, k: i64) -> Option<usize> {
//!     counts.search(|&count| count >= k)
//! }
//! values.add(3, 5);
//! assert_eq!(kth_item(&values, 11), Some(3));
//! ```
//!
//! Node i holds the sum of the values from `i & (i + 1)` to i: that is i with its trailing
//! ones cleared. So O(log n) nodes make up any prefix, and as few hold any one value.
//! The sum of every range must fit `T`.
//!
//! O(log n) a call, O(n) memory.

use std::ops::{AddAssign, Bound, RangeBounds, Sub};

#[derive(Clone)]
pub struct Fenwick<T> {
    len: usize,
    nodes: Vec<T>,
}

impl<T: Copy + Default + AddAssign + Sub<Output = T>> Fenwick<T> {
    /// `len` zeros.
    pub fn new(len: usize) -> Self {
        Fenwick {
            len,
            nodes: vec![T::default(); place(len)],
        }
    }

    #[track_caller]
    pub fn add(&mut self, index: usize, amount: T) {
        let len = self.len;
        assert!(index < len, "index {} is not in 0..{}", index, len);
        let mut node = index;
        while node < len {
            self.nodes[place(node)] += amount;
            node |= node + 1;
        }
    }

    #[track_caller]
    pub fn sum(&self, range: impl RangeBounds<usize>) -> T {
        let (mut start, mut end) = bounds(range, self.len);
        // One prefix less another. From where the two walks meet, their nodes would cancel.
        let (mut added, mut removed) = (T::default(), T::default());
        while end > start {
            added += self.nodes[place(end - 1)];
            end &= end - 1;
        }
        while start > end {
            removed += self.nodes[place(start - 1)];
            start &= start - 1;
        }
        added - removed
    }

    /// The least index for which `sum(..=index)` meets the condition.
    /// Once a prefix meets it, every longer prefix must too.
    pub fn search(&self, condition: impl Fn(&T) -> bool) -> Option<usize> {
        // The longest prefix that does not meet it, found one bit of its length at a time.
        let (mut end, mut sum) = (0, T::default());
        for bit in (0..=self.len.checked_ilog2()?).rev() {
            let longer_end = end + (1 << bit);
            if longer_end <= self.len {
                let mut longer_sum = sum;
                longer_sum += self.nodes[place(longer_end - 1)];
                if !condition(&longer_sum) {
                    (end, sum) = (longer_end, longer_sum);
                }
            }
        }
        (end < self.len).then_some(end)
    }
}

/// The busiest nodes are a power of two apart, and without gaps they would share a cache set.
fn place(node: usize) -> usize {
    node + node / 1024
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
