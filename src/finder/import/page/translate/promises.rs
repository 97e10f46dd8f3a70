//! Finds the promises that hide in descriptions and in the story, and sees whether a rule holds each.

use super::draft::{Draft, Remark};
use super::layout::Variable;
use super::sentence::{self, Token};
use super::tex::Atom;

/// A sentence with one of these must be understood in full, wherever it stands.
const GUARANTEES: &str = "guaranteed guarantee guarantees promised";
/// After one of these, a sentence of the story tells the task or defines a term.
const TASK_WORDS: &str = "find determine print output calculate compute count how want wants task \
    called call define defined if can choose chooses select must should need needs let let's example \
    make whether recall asks asked help construct maximum minimum until may like";
/// In a description, each of these may narrow the values.
const NARROWING_WORDS: &str = "exactly least most no not never only all every always must such \
    satisfying satisfies prime primes even odd palindrome regular valid correct balanced binary \
    positive negative non-negative non-empty non-zero divisible equal same less greater strictly \
    lowercase uppercase either real without";
const ORDER_WORDS: &str =
    "sorted unsorted increasing decreasing non-decreasing non-increasing ascending descending";
const GRAPH_WORDS: &str = "self-loops loops multi-edges acyclic cycles bipartite cactus forest dag";

impl Draft {
    pub fn add_story(&mut self, story: &str) {
        for text in sentence::sentences(story) {
            let tokens = sentence::tokens(text);
            let has = |words: &str| tokens.iter().any(|token| token.is_among(words));
            // That the constraints lead to something is no further promise.
            if has(GUARANTEES) && !has("constraints") {
                self.add_sentence(text);
            } else {
                let source = sentence::shown(text);
                self.remarks.push(Remark { tokens, subject: Vec::new(), source, is_story: true });
            }
        }
    }

    /// Comes last, since any rule may be the one that holds a promise.
    pub fn add_hidden_promises(&mut self) {
        let remarks = std::mem::take(&mut self.remarks);
        for remark in &remarks {
            self.sentence.source = remark.source.clone();
            self.add_plain_promise(remark);
        }
        for remark in &remarks {
            if (0..told_length(remark)).any(|place| !self.holds(remark, place)) {
                self.add_unchecked(&remark.source);
            }
        }
        // Some statements never say "tree".
        if let Some(edges) =
            self.edges(true).filter(|edges| !self.has_rule(&format!("{edges} is a tree")))
        {
            if self.unchecked.is_empty() {
                self.add_unchecked(&format!("The pairs {edges} may have to form a tree."));
            }
        }
    }

    /// A tree that has its n − 1 edges, and a list that is described as "the permutation".
    fn add_plain_promise(&mut self, remark: &Remark) {
        let words: Vec<&str> =
            remark.tokens[..told_length(remark)].iter().map(Token::word).collect();
        if let Some(edges) = self.edges(true).filter(|_| words.contains(&"tree")) {
            self.add_rule(format!("{edges} is a tree"));
        }
        let is_filler = |word: &&str| {
            super::tex::is_among(
                word,
                " — the a of elements given initial itself . , denoting representing",
            )
        };
        if let ([id], ["permutation"]) = (
            &remark.subject[..],
            &words.iter().copied().filter(|it| !is_filler(it)).collect::<Vec<_>>()[..],
        ) {
            let variable = &self.layout.variables[*id];
            if matches!(variable.loops[..], [list] if self.layout.loops[list].is_list) {
                self.add_rule(format!("{} is a permutation", variable.name));
            }
        }
    }

    /// The variables that a remark describes or names.
    fn concerned(&self, remark: &Remark) -> Vec<&Variable> {
        let is_named = |variable: &Variable| {
            let mut atoms = remark.tokens.iter().flat_map(Token::atoms);
            atoms.any(
                |atom| matches!(atom, Atom::Name(name) if name.letters == variable.tex.letters),
            )
        };
        let variables = self.layout.variables.iter().enumerate();
        let is_concerned = |(id, it): &(usize, &Variable)| {
            remark.subject.contains(id) || remark.subject.is_empty() && is_named(it)
        };
        variables.filter(is_concerned).map(|(_, variable)| variable).collect()
    }

    /// Whether the token at this place promises nothing, or nothing beyond the rules.
    fn holds(&self, remark: &Remark, place: usize) -> bool {
        let token = &remark.tokens[place];
        let is_near = |before: usize, after: usize, words: &str| {
            let near =
                remark.tokens.iter().take(place + after + 1).skip(place.saturating_sub(before));
            near.into_iter().any(|token| token.is_among(words))
        };
        let says = |ending: &str| self.rules.iter().any(|rule| rule.text.contains(ending));
        let concerned = self.concerned(remark);
        let lists: Vec<&&Variable> = concerned.iter().filter(|it| !it.loops.is_empty()).collect();
        let each_list = |has_rule: &dyn Fn(&Variable) -> bool| match lists.is_empty() {
            true => self.layout.variables.iter().any(has_rule),
            false => lists.iter().all(|list| has_rule(list)),
        };
        let is = |list: &Variable, property: &str| {
            self.has_rule(&format!("{} is {property}", list.name))
        };
        let has_no_loop = self.layout.loops.is_empty();
        let has_no_pairs = self.pairs().is_empty();
        let has_parents = self.layout.variables.iter().any(|it| {
            self.compares(&it.name, &["<", "≤"], "i")
                || self.compares(&it.name, &["≤"], "i-1")
                || self.compares(&it.name, &["<"], "(i+1)")
        });
        let is_tree = says("is a tree") || has_parents;
        match token.word() {
            "permutation" | "permutations" => {
                let fills_its_range = |list: &Variable| {
                    let count = list
                        .loops
                        .last()
                        .map(|id| self.layout.loops[*id].count())
                        .unwrap_or_default();
                    is(list, "distinct")
                        && self.compares("1", &["≤"], &list.name)
                        && self.compares(&list.name, &["≤"], &count)
                };
                has_no_loop || each_list(&|list| is(list, "a permutation") || fills_its_range(list))
            }
            "tree" => has_no_loop || is_tree && !is_near(1, 0, "binary"),
            "connected" => {
                is_near(0, 1, "by to with") || has_no_pairs || is_tree || says("connected graph")
            }
            "simple" if is_near(0, 4, "graph") => {
                let is_simple = |(u, v, _): &(String, String, String)| {
                    let is_ordered =
                        self.compares(u, &["<"], v) || self.is_directed && self.differ(u, v);
                    is_ordered && self.has_rule(&format!("({u}, {v}) is distinct"))
                };
                has_no_loop || is_tree || says("is a simple") || self.pairs().iter().any(is_simple)
            }
            "distinct" | "different" | "unique" if !is_near(2, 0, "number necessarily") => {
                let differs = |it: &Variable| {
                    let is_in_rule =
                        |text: &str| text.split([' ', '(', ')', ',']).any(|word| word == it.name);
                    let says_it = |text: &str| {
                        ["distinct", "permutation", "simple", "tree", " ≠ "]
                            .iter()
                            .any(|it| text.contains(it))
                    };
                    self.rules.iter().any(|rule| is_in_rule(&rule.text) && says_it(&rule.text))
                        || concerned.iter().any(|other| self.differ(&it.name, &other.name))
                };
                has_no_loop && concerned.len() < 2 || each_list(&differs)
            }
            "parent" => has_no_pairs || has_parents,
            _ if token.is_among(ORDER_WORDS) => {
                has_no_loop
                    || token.is_among("sorted increasing non-decreasing ascending")
                        && each_list(&|list| is(list, "sorted"))
            }
            _ if token.is_among(GRAPH_WORDS) => {
                has_no_pairs
                    || says("is a tree")
                    || says("is a simple") && token.is_among("self-loops loops multi-edges")
            }
            _ if remark.is_story => true,
            _ => {
                !token.is_among(NARROWING_WORDS)
                    && !token.is_among(GUARANTEES)
                    && !matches!(token, Token::Comparison(_))
            }
        }
    }
}

/// How much of a remark tells what is given, before it turns to the task.
fn told_length(remark: &Remark) -> usize {
    let tokens = &remark.tokens;
    // A footnote's mark comes before its first word.
    let first_word = tokens.iter().map(Token::word).find(|word| !word.is_empty());
    let is_definition = matches!(first_word, Some("a" | "an"))
        && tokens.iter().take(8).any(|it| it.is_among("is"))
        && !tokens.iter().any(|token| token.is_among("given"));
    match remark.is_story {
        true if is_definition => 0,
        true => tokens.iter().position(|token| token.is_among(TASK_WORDS)).unwrap_or(tokens.len()),
        false => tokens.len(),
    }
}
