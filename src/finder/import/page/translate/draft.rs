//! A format as it is being put together, and what is known of the sentence that is being read.

use super::layout::{Layout, Loop, Reference};
use super::sentence::Token;

#[derive(Clone)]
pub struct Rule {
    pub text: String,
    /// The sentence that it comes from, as it is shown.
    pub source: String,
}

/// A description or a sentence of the story. It promises nothing, unless it has certain words.
#[derive(Clone)]
pub struct Remark {
    pub tokens: Vec<Token>,
    /// The variables that it describes.
    pub subject: Vec<usize>,
    pub source: String,
    pub is_story: bool,
}

#[derive(Clone, Default)]
pub struct Draft {
    pub layout: Layout,
    pub rules: Vec<Rule>,
    /// Such as `1 ≤ |s|`: a least value and what has it. It is left out if a rule says as much.
    pub lowest: Vec<(i64, String)>,
    pub unchecked: Vec<String>,
    pub remarks: Vec<Remark>,
    /// `None` if the statement speaks of both kinds of graph.
    pub is_directed: Option<bool>,
    /// Of the last sum, for "the same holds for m".
    pub last_total: Option<String>,
    pub prose: Prose,
    pub sentence: Sentence,
}

/// For a layout that is told in sentences.
#[derive(Clone, Default)]
pub struct Prose {
    /// Whether the layout is still being told.
    pub is_open: bool,
    pub has_tests: bool,
    /// The loop of the last block, if further lines may join it.
    pub block: Option<usize>,
    pub block_has_lines: bool,
    /// Its lines are told as "the first line", "the second line" and so on.
    pub block_has_ordinals: bool,
}

#[derive(Clone, Default)]
pub struct Sentence {
    pub source: String,
    /// The variables from this one on are those that it tells.
    pub first_variable: usize,
    pub is_guarantee: bool,
    /// Some of it has no rule.
    pub has_gap: bool,
    pub subject: Vec<Reference>,
    pub subject_form: SubjectForm,
    /// The kinds of query that it is about. All, if there is none.
    pub queries: Vec<String>,
    /// The line that it tells: whether that stands in the block, and whether it has a value yet.
    pub line: Option<(bool, bool)>,
    /// Each index that a rule takes over a whole loop, and each range that is stated for an index.
    pub used_ranges: Vec<(String, Loop)>,
    pub stated_ranges: Vec<(String, String, String)>,
    /// It says `i ≠ j` or `i < j`, which only `is distinct` covers.
    pub is_about_pairs: bool,
    pub has_distinct: bool,
    pub totals: Vec<Total>,
    pub is_over_all_tests: bool,
    /// How many descriptions the phrase that is being read stands in.
    pub descriptions: usize,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum SubjectForm {
    #[default]
    Names,
    /// As in `(x_i, y_i)`.
    Tuple,
    /// As in `a_1, …, a_n`, or "n integers".
    List,
    /// Values that one line has side by side.
    Line,
}

#[derive(Clone)]
pub struct Total {
    pub term: String,
    /// The term has one value in each test, so the sum can only be over all tests.
    pub is_one_per_test: bool,
    pub bound: Option<String>,
}

impl Draft {
    pub fn add_rule(&mut self, text: String) {
        let says_nothing = text.split_once(" = ").is_some_and(|(left, right)| left == right);
        if !says_nothing && !self.has_rule(&text) {
            self.rules.push(Rule { text, source: self.sentence.source.clone() });
        }
    }

    pub fn has_rule(&self, text: &str) -> bool {
        self.rules.iter().any(|rule| rule.text == text)
    }

    pub fn add_unchecked(&mut self, source: &str) {
        if !self.unchecked.iter().any(|own| own == source) {
            self.unchecked.push(source.into());
        }
    }

    /// Whether one rule has `low`, and after it `high`, with only these signs between them.
    pub fn compares(&self, low: &str, signs: &[&str], high: &str) -> bool {
        self.rules.iter().any(|rule| {
            let words: Vec<&str> =
                rule.text.split(' ').map(|it| it.trim_end_matches(',')).collect();
            let Some(start) = words.iter().position(|word| *word == low) else { return false };
            let Some(length) = words[start..].iter().position(|word| *word == high) else {
                return false;
            };
            let is_sign = |word: &&&str| ["≤", "<", "≥", ">", "=", "≠"].contains(word);
            let between: Vec<&&str> = words[start..start + length].iter().filter(is_sign).collect();
            !between.is_empty() && between.iter().all(|sign| signs.contains(sign))
        })
    }

    /// Whether the name stands by itself in a rule.
    pub fn mentions(&self, name: &str) -> bool {
        self.rules.iter().any(|rule| rule.text.split([' ', ',']).any(|word| word == name))
    }

    /// `1 ≤ n·m ≤ 9` bounds two counts that have no bounds of their own, since neither is negative.
    pub fn add_bounds_of_factors(&mut self) {
        for Rule { text, source } in self.rules.clone() {
            let ["1", "≤", product, "≤", high] = text.split(' ').collect::<Vec<_>>()[..] else {
                continue;
            };
            let is_open_count = |name: &str| {
                let is_length =
                    self.rules.iter().any(|rule| rule.text.ends_with(&format!("| = {name}")));
                let has_bound =
                    self.compares("1", &["≤"], name) || self.compares(name, &["≤", "<"], high);
                (is_length || self.layout.loops.iter().any(|it| it.last == name)) && !has_bound
            };
            if let Some((a, b)) =
                product.split_once('·').filter(|(a, b)| is_open_count(a) && is_open_count(b))
            {
                self.rules.push(Rule { text: format!("1 ≤ {a}, {b} ≤ {high}"), source });
            }
        }
    }

    pub fn differ(&self, a: &str, b: &str) -> bool {
        [(a, b), (b, a)]
            .iter()
            .any(|(a, b)| self.compares(a, &["≠"], b) || self.compares(a, &["<"], b))
    }

    /// Adds each least value that no rule gives.
    pub fn add_lowest_values(&mut self) {
        for (least, name) in std::mem::take(&mut self.lowest) {
            let has_bound = self.rules.iter().any(|rule| {
                let first = rule.text.split(' ').next().unwrap_or_default();
                first.parse().is_ok_and(|first: i64| first >= least || name.starts_with('|'))
                    && self.compares(first, &["≤", "<"], &name)
                    || rule.text.starts_with(&format!("{name} = ")) && name.starts_with('|')
            });
            if !has_bound {
                self.add_rule(format!("{least} ≤ {name}"));
            }
        }
    }
}
