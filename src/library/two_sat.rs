//! Values for boolean variables that satisfy clauses of the form "this or that" (2-SAT).
//!
//! ```
//! let mut formula = two_sat::TwoSat::new(2);
//! formula.add_clause((0, true), (1, true));
//! formula.add_clause((0, false), (0, false));
//! assert_eq!(formula.solve(), Some(vec![false, true]));
//! formula.add_clause((0, true), (1, false));
//! assert_eq!(formula.solve(), None);
//! ```
//!
//! Variables are 0 to n − 1, and there are fewer than 2^31 variables and clauses. A literal is a
//! variable and a value for it. The clause "a or b" gives two implications: not a implies b, and
//! not b implies a. Of two opposite literals, the one whose strong component comes later in
//! topological order can be made true. The components are found by Kosaraju's algorithm.
//!
//! O(n + m) time and memory for m clauses, and no recursion.

/// Inside, the literal `(variable, value)` is `2 * variable + value`, so `^ 1` negates it.
#[derive(Clone)]
pub struct TwoSat {
    n: usize,
    clauses: Vec<(u32, u32)>,
}

impl TwoSat {
    #[track_caller]
    pub fn new(n: usize) -> Self {
        assert!(n < 1 << 31, "n = {} is not below 2^31", n);
        let clauses = Vec::new();
        TwoSat { n, clauses }
    }

    /// At least one of the two must hold. To force a value, give the same literal twice.
    #[track_caller]
    pub fn add_clause(&mut self, a: (usize, bool), b: (usize, bool)) {
        let (variable, n) = (a.0.max(b.0), self.n);
        assert!(variable < n, "variable {} is not in 0..{}", variable, n);
        let [a, b] = [a, b].map(|(variable, value)| 2 * variable as u32 + u32::from(value));
        self.clauses.push((a, b));
    }

    /// Each variable's value. Nothing if no values satisfy every clause.
    pub fn solve(&self) -> Option<Vec<bool>> {
        let implications = Implications::new(2 * self.n, &self.clauses);
        let mut is_true = vec![false; 2 * self.n];
        let mut stack: Vec<u32> = Vec::new();
        // Of the literals without a value, the one that finished last is in the first component.
        // So its opposite is in the last component, and reaches all of that one and no other.
        for &first in implications.finishing_order().iter().rev() {
            stack.push(first ^ 1);
            while let Some(literal) = stack.pop() {
                if !is_true[literal as usize] && !is_true[literal as usize ^ 1] {
                    is_true[literal as usize] = true;
                    stack.extend(implications.implied_by(literal));
                }
            }
        }
        let holds = |&(a, b): &(u32, u32)| is_true[a as usize] || is_true[b as usize];
        if !self.clauses.iter().all(holds) {
            return None;
        }
        Some(is_true.chunks(2).map(|literals| literals[1]).collect())
    }
}

/// Literal a implies `targets[starts[a]..starts[a + 1]]`.
struct Implications {
    starts: Vec<u32>,
    targets: Vec<u32>,
}

impl Implications {
    /// This is a counting sort.
    fn new(literal_count: usize, clauses: &[(u32, u32)]) -> Self {
        let mut starts = vec![0; literal_count + 1];
        for &(a, b) in clauses {
            starts[a as usize ^ 1] += 1;
            starts[b as usize ^ 1] += 1;
        }
        for literal in 0..literal_count {
            starts[literal + 1] += starts[literal];
        }
        let mut targets = vec![0; 2 * clauses.len()];
        for &(a, b) in clauses {
            for (from, to) in [(a ^ 1, b), (b ^ 1, a)] {
                starts[from as usize] -= 1;
                targets[starts[from as usize] as usize] = to;
            }
        }
        Implications { starts, targets }
    }

    fn implied_by(&self, literal: u32) -> &[u32] {
        let literal = literal as usize;
        &self.targets[self.starts[literal] as usize..self.starts[literal + 1] as usize]
    }

    /// The literals, in the order in which a depth-first search leaves them.
    fn finishing_order(&self) -> Vec<u32> {
        let literal_count = self.starts.len() - 1;
        let mut order = Vec::with_capacity(literal_count);
        let mut is_visited = vec![false; literal_count];
        // Each literal on the search's path, with its untried implications.
        let mut path = Vec::new();
        for root in 0..literal_count as u32 {
            if is_visited[root as usize] {
                continue;
            }
            is_visited[root as usize] = true;
            path.push((root, self.implied_by(root).iter()));
            while let Some((literal, untried)) = path.last_mut() {
                if let Some(&next) = untried.find(|&&next| !is_visited[next as usize]) {
                    is_visited[next as usize] = true;
                    path.push((next, self.implied_by(next).iter()));
                } else {
                    order.push(*literal);
                    path.pop();
                }
            }
        }
        order
    }
}
