//! Lowest common ancestors, depths and distances in a rooted tree.
//!
//! ```
//! let edges = [(0, 1), (1, 2), (3, 1)];
//! let tree = lowest_common_ancestor::RootedTree::new(4, &edges, 0);
//! assert_eq!(tree.lowest_common_ancestor(2, 3), 1);
//! assert_eq!((tree.depth(3), tree.distance(2, 3)), (2, 2));
//!
//! // With weights: each vertex's distance from the root gives the distance of any pair.
//! let weights = [5, 7, 20];
//! let mut from_root = [0; 4];
//! for &vertex in tree.preorder() {
//!     if let (Some(parent), Some(edge)) = (tree.parent(vertex), tree.parent_edge(vertex)) {
//!         from_root[vertex] = from_root[parent] + weights[edge];
//!     }
//! }
//! let ancestor = tree.lowest_common_ancestor(2, 3);
//! assert_eq!(from_root[2] + from_root[3] - 2 * from_root[ancestor], 27);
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
    parent_edge: Vec<usize>,
    jump: Vec<usize>,
    depth: Vec<usize>,
    preorder: Vec<usize>,
}

impl RootedTree {
    #[track_caller]
    pub fn new(n: usize, edges: &[(usize, usize)], root: usize) -> Self {
        check_vertex(root, n);
        if edges.len() != n - 1 {
            panic!("a tree of {} vertices cannot have {} edges", n, edges.len());
        }
        let mut neighbours = vec![Vec::new(); n];
        for (edge, &(a, b)) in edges.iter().enumerate() {
            check_vertex(a.max(b), n);
            neighbours[a].push((b, edge));
            neighbours[b].push((a, edge));
        }
        let mut tree = RootedTree {
            parent: vec![root; n],
            parent_edge: vec![0; n],
            jump: vec![root; n],
            depth: vec![0; n],
            preorder: Vec::with_capacity(n),
        };
        let mut is_reached = vec![false; n];
        is_reached[root] = true;
        let mut stack = vec![root];
        while let Some(parent) = stack.pop() {
            tree.preorder.push(parent);
            for &(child, edge) in &neighbours[parent] {
                if !is_reached[child] {
                    is_reached[child] = true;
                    tree.attach(child, parent, edge);
                    stack.push(child);
                }
            }
        }
        if let Some(vertex) = is_reached.iter().position(|&reached| !reached) {
            panic!("vertex {} is not connected to the root {}", vertex, root);
        }
        tree
    }

    fn attach(&mut self, child: usize, parent: usize, edge: usize) {
        let once = self.jump[parent];
        let twice = self.jump[once];
        let are_equal =
            self.depth[parent] - self.depth[once] == self.depth[once] - self.depth[twice];
        self.jump[child] = if are_equal { twice } else { parent };
        self.parent[child] = parent;
        self.parent_edge[child] = edge;
        self.depth[child] = self.depth[parent] + 1;
    }

    /// Nothing for the root.
    #[track_caller]
    pub fn parent(&self, vertex: usize) -> Option<usize> {
        (self.depth(vertex) > 0).then_some(self.parent[vertex])
    }

    /// The index in `edges` of the edge to the parent. Nothing for the root.
    #[track_caller]
    pub fn parent_edge(&self, vertex: usize) -> Option<usize> {
        (self.depth(vertex) > 0).then_some(self.parent_edge[vertex])
    }

    /// Every vertex, each followed at once by its descendants. So parents come first.
    pub fn preorder(&self) -> &[usize] {
        &self.preorder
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
