//! A largest matching in a bipartite graph (the Hopcroft-Karp algorithm).
//!
//! ```
//! let edges = [(0, 0), (0, 1), (2, 0)];
//! let pairs = bipartite_matching::maximum_matching(3, 2, &edges);
//! assert_eq!(pairs, [(0, 1), (2, 0)]);
//! ```
//!
//! An edge is a left vertex and a right vertex. Each side is numbered from 0, and has fewer than
//! 2^32 vertices. There are fewer than 2^32 edges, and they may repeat.
//!
//! An augmenting path leads from an unmatched left vertex to an unmatched right one, along edges
//! that are in turn outside and inside the matching. Exchanging the two kinds adds one pair. Each
//! round does so along shortest paths until none is left, so the next round's are longer.
//!
//! O((n + m)√n) time for n vertices and m edges, O(n + m) memory, and no recursion.

/// In place of a partner or a level.
const NONE: u32 = u32::MAX;

/// The matched edges, in the order of their left vertices.
#[track_caller]
pub fn maximum_matching(
    left_count: usize,
    right_count: usize,
    edges: &[(usize, usize)],
) -> Vec<(usize, usize)> {
    let mut matching = Matching::new(left_count, right_count, edges);
    let mut unmatched: Vec<u32> = (0..left_count as u32).collect();
    loop {
        let count_before = unmatched.len();
        matching.augment(&unmatched);
        unmatched.retain(|&left| matching.right_of[left as usize] == NONE);
        if unmatched.len() == count_before {
            break;
        }
    }
    let partners = matching.right_of.into_iter().enumerate();
    partners
        .filter(|&(_, right)| right != NONE)
        .map(|(left, right)| (left, right as usize))
        .collect()
}

struct Matching {
    /// The edges of left vertex v lead to `targets[starts[v]..starts[v + 1]]`.
    starts: Vec<u32>,
    targets: Vec<u32>,
    right_of: Vec<u32>,
    left_of: Vec<u32>,
}

impl Matching {
    #[track_caller]
    fn new(left_count: usize, right_count: usize, edges: &[(usize, usize)]) -> Self {
        let largest = left_count.max(right_count).max(edges.len());
        if largest > u32::MAX as usize {
            panic!("{} vertices or edges are not fewer than 2^32", largest);
        }
        let mut starts = vec![0; left_count + 1];
        for &(left, right) in edges {
            check_vertex("left", left, left_count);
            check_vertex("right", right, right_count);
            starts[left] += 1;
        }
        for left in 0..left_count {
            starts[left + 1] += starts[left];
        }
        let mut targets = vec![0; edges.len()];
        for &(left, right) in edges {
            starts[left] -= 1;
            targets[starts[left] as usize] = right as u32;
        }
        Matching {
            starts,
            targets,
            right_of: vec![NONE; left_count],
            left_of: vec![NONE; right_count],
        }
    }

    /// For each left vertex, the fewest matched edges on a path to it from an unmatched one.
    /// The search goes past the first augmenting path, so that a round takes longer ones too.
    fn levels(&self, unmatched: &[u32]) -> Vec<u32> {
        let mut levels = vec![NONE; self.right_of.len()];
        for &left in unmatched {
            levels[left as usize] = 0;
        }
        let mut queue: Vec<u32> = unmatched.to_vec();
        let mut done = 0;
        while done < queue.len() {
            let left = queue[done] as usize;
            done += 1;
            let (start, end) = (self.starts[left], self.starts[left + 1]);
            for &right in &self.targets[start as usize..end as usize] {
                let next = self.left_of[right as usize];
                if next != NONE && levels[next as usize] == NONE {
                    levels[next as usize] = levels[left] + 1;
                    queue.push(next);
                }
            }
        }
        levels
    }

    /// One round: a depth-first search from each unmatched vertex, one level at a step.
    fn augment(&mut self, unmatched: &[u32]) {
        let mut levels = self.levels(unmatched);
        // Each left vertex on the path, with the place in `targets` of its first untried edge.
        let mut path: Vec<(u32, u32)> = Vec::new();
        for &root in unmatched {
            path.push((root, self.starts[root as usize]));
            while let Some((left, untried)) = path.last_mut() {
                if *untried == self.starts[*left as usize + 1] {
                    path.pop();
                    continue;
                }
                let next = self.left_of[self.targets[*untried as usize] as usize];
                *untried += 1;
                if next == NONE {
                    for (left, untried) in path.drain(..) {
                        let right = self.targets[untried as usize - 1];
                        self.right_of[left as usize] = right;
                        self.left_of[right as usize] = left;
                    }
                } else if levels[next as usize] == path.len() as u32 {
                    // A second visit in this round could find no new path.
                    levels[next as usize] = NONE;
                    path.push((next, self.starts[next as usize]));
                }
            }
        }
    }
}

#[track_caller]
fn check_vertex(side: &str, vertex: usize, n: usize) {
    assert!(vertex < n, "{} vertex {} is not in 0..{}", side, vertex, n);
}
