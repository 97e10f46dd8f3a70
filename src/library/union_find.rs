//! Disjoint sets: merge two, and ask whether two items are in the same one.
//!
//! ```
//! let mut sets = union_find::UnionFind::new(3);
//! sets.union(0, 2);
//! assert!(sets.same(2, 0) && !sets.same(0, 1));
//! assert_eq!(sets.size(2), 2);
//! ```
//!
//! Items are 0 to n − 1, with n below 2^31. Each set is a tree. Hanging the smaller
//! tree under the larger, and shortening each path that is walked, keeps them flat.
//!
//! Amortized O(α(n)) a call, which is nearly constant. O(n) memory.

#[derive(Clone)]
pub struct UnionFind {
    /// An item's parent, or for a root the size of its set, negated.
    /// One vector for both halves the cache misses.
    parent: Vec<i32>,
}

impl UnionFind {
    /// Each item starts in a set of its own.
    #[track_caller]
    pub fn new(n: usize) -> Self {
        assert!(n <= i32::MAX as usize, "n = {} is not below 2^31", n);
        UnionFind {
            parent: vec![-1; n],
        }
    }

    /// The root of this item's set.
    #[track_caller]
    pub fn find(&mut self, mut item: usize) -> usize {
        let n = self.parent.len();
        assert!(item < n, "item {} is not in 0..{}", item, n);
        while self.parent[item] >= 0 {
            let parent = self.parent[item] as usize;
            let grandparent = self.parent[parent];
            if grandparent < 0 {
                return parent;
            }
            self.parent[item] = grandparent;
            item = grandparent as usize;
        }
        item
    }

    /// Returns whether the two were in different sets.
    #[track_caller]
    pub fn union(&mut self, a: usize, b: usize) -> bool {
        let mut larger = self.find(a);
        let mut smaller = self.find(b);
        if larger == smaller {
            return false;
        }
        if -self.parent[larger] < -self.parent[smaller] {
            std::mem::swap(&mut larger, &mut smaller);
        }
        self.parent[larger] += self.parent[smaller];
        self.parent[smaller] = larger as i32;
        true
    }

    #[track_caller]
    pub fn same(&mut self, a: usize, b: usize) -> bool {
        self.find(a) == self.find(b)
    }

    /// How many items this one's set has.
    #[track_caller]
    pub fn size(&mut self, item: usize) -> usize {
        let root = self.find(item);
        -self.parent[root] as usize
    }
}
