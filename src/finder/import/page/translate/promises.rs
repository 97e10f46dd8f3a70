//! Finds the promises that hide in descriptions and in the story, and sees whether a rule holds each.

use super::draft::{Draft, Remark};
use super::graphs::Pair;
use super::layout::Variable;
use super::sentence::{self, Token};
use super::tex::{is_among, Atom};
use crate::import::page::values::Kind;

/// A sentence with one of these must be understood in full, wherever it stands.
const GUARANTEES: &str = "guaranteed guarantee guarantees promised";
/// After one of these, a sentence of the story tells the task or defines a term.
const TASK_WORDS: &str = "find determine print output calculate compute count how what want wants \
    task called call define defined consider considered if can choose chooses choosing select must \
    should need needs let let's example make whether recall asks asked help construct maximum \
    minimum until like sort list report";
/// In a description, each of these may narrow the values.
const NARROWING_WORDS: &str = "exactly least most no not never only all every always must such \
    satisfying satisfies primes valid correct binary positive negative non-negative non-empty \
    non-zero equal same less greater strictly lowercase uppercase either real without possibly sum";
/// These do so in the story too, if the sentence names a value of the input.
const PROPERTY_WORDS: &str = "even odd prime coprime divisible palindrome bracket balanced convex \
    symmetric once twice known assume assumed";
const RISING_WORDS: &str = "sorted increasing non-decreasing ascending";
const OTHER_ORDER_WORDS: &str = "unsorted decreasing non-increasing descending";
const LOOP_WORDS: &str = "self-loops loops multi-edges";
const OTHER_GRAPH_WORDS: &str = "acyclic cycles bipartite cactus forest dag planar";
/// What may stand beside "permutation" in a description that says no more than that.
const FILLER: &str = " — the a of elements given initial itself . , denoting representing";

/// That the constraints lead to something is no further promise.
fn is_guarantee(tokens: &[Token]) -> bool {
    let has = |words: &str| tokens.iter().any(|token| token.is_among(words));
    has(GUARANTEES) && !has("constraints")
}

impl Draft {
    pub fn add_guarantees(&mut self, text: &str) {
        for text in sentence::sentences(text) {
            if is_guarantee(&sentence::tokens(text)) {
                self.add_sentence(text);
            }
        }
    }

    pub fn add_story(&mut self, story: &str) {
        self.add_guarantees(story);
        for text in sentence::sentences(story) {
            let mut tokens = sentence::tokens(text);
            if !is_guarantee(&tokens) {
                tokens.truncate(given_length(&tokens));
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
            self.add_described_length(remark);
        }
        for remark in &remarks {
            let concerned = self.concerned(remark);
            if (0..remark.tokens.len()).any(|place| !self.holds(remark, place, &concerned)) {
                self.add_unchecked(&remark.source);
            }
        }
        // Some statements never say "tree".
        if let Some(edges) = self.edges(true).map(|edges| edges.text()) {
            if self.unchecked.is_empty() && !self.has_rule(&format!("{edges} is a tree")) {
                self.add_unchecked(&format!("The pairs {edges} may have to form a tree."));
            }
        }
    }

    /// "n — the length of the string", if the layout's only word has no other rule on its length.
    fn add_described_length(&mut self, remark: &Remark) -> Option<()> {
        let words: Vec<&str> = remark.tokens.iter().map(Token::word).collect();
        let is_length = words.get(1..)?.starts_with(&["the", "length", "of", "the", "string"]);
        let number = &self.layout.variables[*remark.subject.first().filter(|_| is_length)?];
        let mut all = self.layout.variables.iter().filter(|it| it.kind == Kind::Word);
        let word = all.next().filter(|word| word.loops == number.loops && all.next().is_none())?;
        let length = format!("|{}|", word.name);
        let rule = (!self.says(&length)).then(|| format!("{length} = {}", number.name))?;
        self.add_rule(rule);
        Some(())
    }

    /// A tree that has its n − 1 edges, "you are given a connected graph", and "— the permutation".
    fn add_plain_promise(&mut self, remark: &Remark) {
        let words: Vec<&str> = remark.tokens.iter().map(Token::word).collect();
        let is_given_graph = words.starts_with(&["you", "are", "given"]) && !words.contains(&"not");
        if let Some(place) = words.iter().position(|word| *word == "tree") {
            self.add_graph(&remark.tokens[place..=place]);
        } else if let Some(place) = words.iter().position(|word| *word == "graph") {
            if is_given_graph && words[..place].contains(&"connected") {
                self.add_graph(&remark.tokens[..place]);
            }
        }
        let others: Vec<&str> = words.into_iter().filter(|word| !is_among(word, FILLER)).collect();
        if let ([id], ["permutation"]) = (&remark.subject[..], &others[..]) {
            let variable = &self.layout.variables[*id];
            if matches!(variable.loops[..], [list] if self.layout.loops[list].is_list) {
                self.add_rule(format!("{} is a permutation", variable.name));
            }
        }
    }

    /// The variables that a remark describes, or else those that it names.
    fn concerned(&self, remark: &Remark) -> Vec<&Variable> {
        let is_named = |variable: &&Variable| {
            let is_it =
                |atom: &Atom| matches!(atom, Atom::Name(it) if it.letters == variable.tex.letters);
            remark.tokens.iter().flat_map(Token::atoms).any(is_it)
        };
        match &remark.subject[..] {
            [] => self.layout.variables.iter().filter(is_named).collect(),
            subject => subject.iter().map(|id| &self.layout.variables[*id]).collect(),
        }
    }

    /// Whether the token at this place promises nothing, or nothing beyond the rules.
    fn holds(&self, remark: &Remark, place: usize, concerned: &[&Variable]) -> bool {
        let token = &remark.tokens[place];
        let is_near = |before: usize, after: usize, words: &str| {
            let mut near =
                remark.tokens.iter().take(place + after + 1).skip(place.saturating_sub(before));
            near.any(|token| token.is_among(words))
        };
        let lists: Vec<&&Variable> = concerned.iter().filter(|it| !it.loops.is_empty()).collect();
        let each_list = |has_rule: &dyn Fn(&Variable) -> bool| match lists.is_empty() {
            true => self.layout.variables.iter().any(has_rule),
            false => lists.iter().all(|list| has_rule(list)),
        };
        let has_no_loop = self.layout.loops.is_empty();
        let has_no_pairs = || self.pairs().is_empty();
        match token.word() {
            "permutation" | "permutations" => {
                has_no_loop || each_list(&|it| self.is_permutation(it))
            }
            "tree" => has_no_loop || self.has_tree() && !is_near(1, 0, "binary"),
            "parent" => has_no_pairs() || self.has_parents(),
            "connected" if !is_near(0, 1, "by to with") => {
                has_no_pairs() || self.has_tree() || self.says("connected graph")
            }
            "simple" if is_near(0, 4, "graph") => has_no_loop || self.has_simple_graph(),
            "distinct" | "different" | "unique" => {
                let is_about_input = !remark.is_story
                    || !lists.is_empty()
                    || is_near(20, 20, "given all each pairwise")
                    || token.is_among("distinct");
                let differs = |it: &Variable| {
                    self.is_distinct(it, lists.len() == 1)
                        || concerned.iter().any(|other| self.differ(&it.name, &other.name))
                };
                !is_about_input
                    || is_near(2, 0, "number necessarily")
                    || token.is_among("unique") && is_near(1, 0, "a the")
                    || has_no_loop && concerned.len() < 2
                    || each_list(&differs)
            }
            "length" if !remark.is_story && lists.is_empty() => self.has_stated_lengths(),
            "even" | "odd" if self.says(" % 2 = ") => true,
            "prime" if self.says(" is prime") => true,
            "once" if self.says(" is a permutation") || !is_near(2, 0, "exactly most") => true,
            "bracket" if !is_near(1, 0, "regular correct valid") => true,
            _ if token.is_among(RISING_WORDS) => {
                has_no_loop || each_list(&|it| self.is(it, "sorted"))
            }
            _ if token.is_among(OTHER_ORDER_WORDS) => has_no_loop,
            _ if token.is_among(LOOP_WORDS) => has_no_pairs() || self.has_simple_graph(),
            _ if token.is_among(OTHER_GRAPH_WORDS) => has_no_pairs() || self.says("is a tree"),
            _ if token.is_among(PROPERTY_WORDS) => remark.is_story && concerned.is_empty(),
            _ if remark.is_story => true,
            // As in "— the colour, 0 or 1".
            "or" => remark.tokens.get(place + 1).is_some_and(|next| !next.word().is_empty()),
            _ => {
                let is_comparison = matches!(token, Token::Comparison(_));
                !is_comparison && !token.is_among(NARROWING_WORDS) && !token.is_among(GUARANTEES)
            }
        }
    }

    fn says(&self, words: &str) -> bool {
        self.rules.iter().any(|rule| rule.text.contains(words))
    }

    fn is(&self, list: &Variable, property: &str) -> bool {
        self.has_rule(&format!("{} is {property}", list.name))
    }

    fn is_permutation(&self, list: &Variable) -> bool {
        let count = list.loops.last().map(|id| self.layout.loops[*id].count()).unwrap_or_default();
        let fills_its_range =
            self.compares("1", &["≤"], &list.name) && self.compares(&list.name, &["≤"], &count);
        self.is(list, "a permutation") || self.is(list, "distinct") && fills_its_range
    }

    /// Alone, or in a pair. A pair says nothing of one of its lists, if the remark is about that alone.
    fn is_distinct(&self, variable: &Variable, is_about_one_list: bool) -> bool {
        let mut rules = self.rules.iter().filter_map(|rule| rule.text.split_once(" is "));
        rules.any(|(names, property)| {
            let is_in_pair = names.split([' ', '(', ')', ',']).any(|name| name == variable.name);
            (names == variable.name || is_in_pair && !is_about_one_list)
                && ["distinct", "permutation", "simple", "tree"]
                    .iter()
                    .any(|it| property.contains(it))
        })
    }

    /// Each vertex has an earlier one as its parent.
    fn has_parents(&self) -> bool {
        let bounds = [("<", "i"), ("≤", "i"), ("≤", "i-1"), ("<", "(i+1)")];
        let is_earlier = |it: &Variable| {
            bounds.iter().any(|(sign, high)| self.compares(&it.name, &[sign], high))
        };
        self.layout.variables.iter().any(is_earlier)
    }

    fn has_tree(&self) -> bool {
        self.says("is a tree") || self.has_parents()
    }

    fn has_simple_graph(&self) -> bool {
        let is_simple = |pair: &Pair| {
            let has_one_order = self.compares(&pair.u, &["<"], &pair.v)
                || self.is_directed == Some(true) && self.differ(&pair.u, &pair.v);
            has_one_order && self.has_rule(&format!("{} is distinct", pair.text()))
        };
        self.has_tree() || self.says("is a simple") || self.pairs().iter().any(is_simple)
    }

    /// Otherwise a number that is described as a length may be that of a word.
    fn has_stated_lengths(&self) -> bool {
        let mut words = self.layout.variables.iter().filter(|it| it.kind == Kind::Word);
        words.all(|word| self.says(&format!("|{}| = ", word.name)))
    }
}

/// How much of a sentence of the story tells what is given, before it turns to the task.
fn given_length(tokens: &[Token]) -> usize {
    // A footnote's mark comes before its first word.
    let first_word = tokens.iter().map(Token::word).find(|word| !word.is_empty());
    let is_definition = matches!(first_word, Some("a" | "an"))
        && tokens.iter().take(8).any(|it| it.is_among("is"))
        && !tokens.iter().any(|token| token.is_among("given"));
    if is_definition {
        return 0;
    }
    tokens.iter().position(|token| token.is_among(TASK_WORDS)).unwrap_or(tokens.len())
}
