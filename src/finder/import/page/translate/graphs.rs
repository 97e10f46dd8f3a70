//! Finds the edges among the values, for what a sentence says of "the graph".

use super::draft::Draft;
use super::layout::Variable;
use super::sentence::Token;
use super::tex::plus;

/// The first two names on the lines of a block.
pub struct Pair {
    pub u: String,
    pub v: String,
    count: String,
}

impl Pair {
    pub fn text(&self) -> String {
        format!("({}, {})", self.u, self.v)
    }
}

impl Draft {
    pub fn pairs(&self) -> Vec<Pair> {
        let mut pairs = Vec::new();
        for (id, block) in self.layout.loops.iter().enumerate() {
            let is_in_it = |it: &&Variable| it.loops == [id] && it.query.is_none();
            let mut own = self.layout.variables.iter().filter(is_in_it);
            if let Some((u, v)) = own.next().zip(own.next()) {
                pairs.push(Pair { u: u.name.clone(), v: v.name.clone(), count: block.count() });
            }
        }
        pairs
    }

    /// A tree has `n-1` lines of edges. Any other graph has `m`, or else the only block of pairs.
    pub fn edges(&self, is_tree: bool) -> Option<Pair> {
        let are_at_most = |pair: &Pair, n: &str| {
            [&pair.u, &pair.v].iter().all(|end| self.compares(end, &["≤", "<"], n))
        };
        let mut pairs = self.pairs();
        if is_tree {
            pairs
                .retain(|pair| pair.count.strip_suffix("-1").is_some_and(|n| are_at_most(pair, n)));
        } else if pairs.len() > 1 {
            pairs.retain(|pair| pair.count.eq_ignore_ascii_case("m"));
        }
        pairs.retain(|pair| {
            self.layout.variables.iter().any(|n| n.loops.is_empty() && are_at_most(pair, &n.name))
        });
        pairs.pop().filter(|_| pairs.is_empty())
    }

    /// Some statements leave it unsaid that the n − 1 edges of a tree join the vertices 1 to n.
    fn add_vertices_of_tree(&mut self) -> Option<()> {
        let mut pairs = self.pairs().into_iter().filter(|pair| pair.count.ends_with("-1"));
        let Pair { u, v, count } = pairs.next().filter(|_| pairs.next().is_none())?;
        let has_no_rule = !self.mentions(&u) && !self.mentions(&v);
        has_no_rule.then(|| self.add_rule(format!("1 ≤ {u}, {v} ≤ {}", plus(&count, 1))))
    }

    /// From the words of a phrase, such as "simple" and "connected".
    pub fn add_graph(&mut self, tokens: &[Token]) -> Option<()> {
        let has = |words: &str| tokens.iter().any(|token| token.is_among(words));
        if has("tree") {
            self.add_vertices_of_tree();
        }
        let edges = self.edges(has("tree"))?;
        let is_simple =
            has("simple") || has("loops self-loops") && has("multi-edges multiple parallel");
        let property = match (is_simple, has("connected travel reached")) {
            _ if has("tree") => "tree",
            (true, false) if self.is_directed? => {
                self.add_rule(format!("{} ≠ {}", edges.u, edges.v));
                self.add_rule(format!("{} is distinct", edges.text()));
                return Some(());
            }
            _ if self.is_directed? => return None,
            (true, true) => "simple connected graph",
            (true, false) => "simple graph",
            (false, true) => "connected graph",
            (false, false) => return None,
        };
        self.add_rule(format!("{} is a {property}", edges.text()));
        Some(())
    }
}
