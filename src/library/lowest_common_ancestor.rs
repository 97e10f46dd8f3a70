//! Lowest common ancestors, depths and distances in a rooted tree.
//!
//! ```
//! let edges = [(0, 1), (1, 2), (3, 1)];
//! let tree = lowest_common_ancestor::RootedTree::new(4, &edges, 0);
//! assert_eq!(tree.lowest_common_ancestor(2, 3), 1);
//! assert_eq!((tree.depth(3), tree.distance(2, 3)), (2, 2));
//! ```
//!
//! The n − 1 edges, in either direction, must connect the vertices 0 to n − 1. Besides its
//! parent, each vertex has one jump to an ancestor. Two equal jumps in a row and a step make
//! the next jump, so their lengths are 1, 3, 7, 15, …, and depend only on the depth.
//!
//! O(n) to build, O(log n) a call, O(n) memory, and no recursion.

pub struct RootedTree {
    /// The root is its own parent.
    parent: Vec<usize>,
    jump: Vec<usize>,
    depth: Vec<usize>,
}

impl RootedTree {
    #[track_caller]
    pub fn new(n: usize, edges: &[(usize, usize)], root: usize) -> Self {
        check_vertex(root, n);
        if edges.len() != n - 1 {
            panic!("a tree of {} vertices cannot have {} edges", n, edges.len());
        }
        let mut neighbours = vec![Vec::new(); n];
        for &(a, b) in edges {
            check_vertex(a.max(b), n);
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        let mut tree = RootedTree {
            parent: vec![root; n],
            jump: vec![root; n],
            depth: vec![0; n],
        };
        let mut is_reached = vec![false; n];
        is_reached[root] = true;
        let mut stack = vec![root];
        while let Some(parent) = stack.pop() {
            for &child in &neighbours[parent] {
                if !is_reached[child] {
                    is_reached[child] = true;
                    tree.attach(child, parent);
                    stack.push(child);
                }
            }
        }
        if let Some(vertex) = is_reached.iter().position(|&reached| !reached) {
            panic!("vertex {} is not connected to the root {}", vertex, root);
        }
        tree
    }

    fn attach(&mut self, child: usize, parent: usize) {
        let once = self.jump[parent];
        let twice = self.jump[once];
        let are_equal =
            self.depth[parent] - self.depth[once] == self.depth[once] - self.depth[twice];
        self.jump[child] = if are_equal { twice } else { parent };
        self.parent[child] = parent;
        self.depth[child] = self.depth[parent] + 1;
    }

    /// In edges from the root.
    #[track_caller]
    pub fn depth(&self, vertex: usize) -> usize {
        check_vertex(vertex, self.depth.len());
        self.depth[vertex]
    }

    /// The vertex itself if it is no deeper than that.
    #[track_caller]
    pub fn ancestor_at_depth(&self, mut vertex: usize, depth: usize) -> usize {
        check_vertex(vertex, self.depth.len());
        while self.depth[vertex] > depth {
            let jump = self.jump[vertex];
            vertex = if self.depth[jump] >= depth {
                jump
            } else {
                self.parent[vertex]
            };
        }
        vertex
    }

    #[track_caller]
    pub fn lowest_common_ancestor(&self, a: usize, b: usize) -> usize {
        let mut a = self.ancestor_at_depth(a, self.depth(b));
        let mut b = self.ancestor_at_depth(b, self.depth[a]);
        while a != b {
            // Where the jumps meet, they may have passed the answer.
            if self.jump[a] == self.jump[b] {
                (a, b) = (self.parent[a], self.parent[b]);
            } else {
                (a, b) = (self.jump[a], self.jump[b]);
            }
        }
        a
    }

    /// In edges.
    #[track_caller]
    pub fn distance(&self, a: usize, b: usize) -> usize {
        self.depth(a) + self.depth(b) - 2 * self.depth[self.lowest_common_ancestor(a, b)]
    }
}

#[track_caller]
fn check_vertex(vertex: usize, n: usize) {
    assert!(vertex < n, "vertex {} is not in 0..{}", vertex, n);
}
