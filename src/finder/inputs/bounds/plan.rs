//! How each call of the validator is to choose its values. scripts/lib/bounds/plan.h reads this.

use std::collections::BTreeMap;

/// Tells one call from the others.
pub type Key = u64;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    pub seed: u64,
    pub most_bytes: u64,
    /// Then a failed check is only noted, and no input is printed.
    pub ignores_checks: bool,
    /// The call that reads the number of tests.
    pub tests: Option<Key>,
    pub calls: BTreeMap<Key, CallPlan>,
    /// For every call that has no plan of its own.
    pub other_calls: CallPlan,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CallPlan {
    pub rule: Rule,
    /// It overrides the limit.
    pub floor: Option<i128>,
    pub limit: Option<i128>,
    /// It overrides the floor and the limit.
    pub relation: Option<Relation>,
    /// A modulus, and the remainder that each value is to leave.
    pub remainder: Option<(i128, i128)>,
    /// The length of its list is the product of these counts and the factor.
    pub list_counts: Vec<Key>,
    pub list_factor: u64,
    /// The call that reads the kind of its query.
    pub kind: Option<Key>,
    /// Narrows the letters of a pattern.
    pub alphabet: String,
    /// Replaces a pattern.
    pub words: Vec<String>,
    /// The number or the word that ends its list.
    pub marker: Option<String>,
}

/// A letter and an alternative of a pattern are chosen as numbers, from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Rule {
    #[default]
    Random,
    Highest,
    Lowest,
    Ends,
    /// In even steps, from one bound to the other.
    Rising,
    Falling,
    RisingByOne,
    FallingByOne,
    Distinct,
    LargePrimes,
    Small,
    Biased,
    /// So far above the lowest.
    Nth(u64),
    /// So far above the lowest positive value.
    NthPositive(u64),
    /// So many of the lowest, in turn.
    InTurn(u64),
    /// Each bit stands for a value, from the lowest. Those of `once` come once in each test.
    Among {
        once: u64,
        often: u64,
    },
    /// It chooses the next value of another call too.
    Pair(Pair),
    /// The first takes all that the lowest values of the others leave of the upper bound.
    OneHigh,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pair {
    pub rule: PairRule,
    pub second: Key,
    pub is_swapped: bool,
    /// Then vertices are counted down from the highest.
    pub is_mirrored: bool,
}

/// No edge and no cell comes twice, as long as there are others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PairRule {
    Edges,
    /// The lower vertex comes first, as in the three below.
    OrderedEdges,
    Tree,
    Path,
    Star,
    Cells,
    Range,
    WholeRange,
    OnePlace,
}

/// Compares each value with `factor` times the last value of `other`, plus `offset`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Relation {
    pub comparison: Comparison,
    pub other: Option<Key>,
    pub factor: i128,
    pub offset: i128,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    Equal = 1,
    AtMost,
    AtLeast,
    Unequal,
    /// At most the lowest value plus its index in the list, as a parent is. It has no `other`.
    AtMostIndex,
}

/// An attempt ends after this many reads and checks, which bounds the work of a quadratic check.
const MOST_STEPS: u64 = 120_000_000;

impl Rule {
    pub fn pair(rule: PairRule, second: Key) -> Rule {
        Rule::Pair(Pair { rule, second, is_swapped: false, is_mirrored: false })
    }

    fn text(self) -> String {
        match self {
            Rule::Random => "rule 0".into(),
            Rule::Highest => "rule 1".into(),
            Rule::Lowest => "rule 2".into(),
            Rule::Ends => "rule 3".into(),
            Rule::Rising => "rule 4".into(),
            Rule::Falling => "rule 5".into(),
            Rule::RisingByOne => "rule 6".into(),
            Rule::FallingByOne => "rule 7".into(),
            Rule::Distinct => "rule 8".into(),
            Rule::LargePrimes => "rule 9".into(),
            Rule::Small => "rule 10".into(),
            Rule::Biased => "rule 11".into(),
            Rule::Nth(n) => format!("rule 12 argument {n}"),
            Rule::NthPositive(n) => format!("rule 13 argument {n}"),
            Rule::InTurn(count) => format!("rule 14 argument {count}"),
            Rule::Among { once, often } => format!("rule 15 among {once} {often}"),
            Rule::Pair(Pair { rule, second, is_swapped, is_mirrored }) => {
                let [swapped, mirrored] = [is_swapped, is_mirrored].map(u8::from);
                format!("rule 16 pair {} {second} {swapped} {mirrored}", rule as u8)
            }
            Rule::OneHigh => "rule 17".into(),
        }
    }
}

impl CallPlan {
    fn text(&self) -> String {
        let with_length = |name: &str, text: &str| format!("{name} {} {text}", text.len());
        let mut settings: Vec<String> = vec![self.rule.text()];
        settings.extend(self.floor.map(|floor| format!("floor {floor}")));
        settings.extend(self.limit.map(|limit| format!("limit {limit}")));
        if let Some(Relation { comparison, other, factor, offset }) = self.relation {
            let other = other.unwrap_or(0);
            settings.push(format!("relation {} {other} {factor} {offset}", comparison as u8));
        }
        if let Some((modulus, remainder)) = self.remainder {
            settings.push(format!("modulus {modulus} {remainder}"));
        }
        settings.extend(self.list_counts.iter().map(|count| format!("list_count {count}")));
        settings.push(format!("list_factor {}", self.list_factor));
        settings.extend(self.kind.map(|kind| format!("kind {kind}")));
        settings.push(with_length("alphabet", &self.alphabet));
        settings.extend(self.words.iter().map(|word| with_length("word", word)));
        settings.extend(self.marker.iter().map(|marker| with_length("marker", marker)));
        settings.join("\n")
    }
}

impl Plan {
    pub fn of(&self, key: Key) -> &CallPlan {
        self.calls.get(&key).unwrap_or(&self.other_calls)
    }

    pub fn of_mut(&mut self, key: Key) -> &mut CallPlan {
        self.calls.entry(key).or_insert_with(|| self.other_calls.clone())
    }

    pub fn text(&self) -> String {
        let Plan { seed, most_bytes, .. } = self;
        let ignores_checks = u8::from(self.ignores_checks);
        let tests = self.tests.unwrap_or(0);
        let mut text = format!("{seed} {most_bytes} {MOST_STEPS} {ignores_checks} {tests}\n");
        text += &self.other_calls.text();
        for (key, call) in &self.calls {
            text += &format!("\ncall {key}\n{}", call.text());
        }
        text
    }
}
