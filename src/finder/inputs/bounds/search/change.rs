//! One change to a plan.

use super::super::plan::{Key, Plan, Relation, Rule};
use super::super::survey::Survey;

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Seed(u64),
    Rule(Key, Rule),
    Floor(Key, i128),
    Limit(Key, i128),
    Relation(Key, Relation),
    /// A modulus and a remainder.
    Remainder(Key, i128, i128),
    Alphabet(Key, String),
    Words(Key, Vec<String>),
}

impl Change {
    pub fn limits_a_count(&self, survey: &Survey) -> bool {
        matches!(self, Change::Limit(key, _) if survey.role(*key).is_count())
    }
}

/// Changes that are tried together.
pub type Candidate = Vec<Change>;

pub fn changed(plan: &Plan, changes: &[Change]) -> Plan {
    let mut plan = plan.clone();
    for change in changes.iter().cloned() {
        match change {
            Change::Seed(seed) => plan.seed = seed,
            Change::Rule(key, rule) => plan.of_mut(key).rule = rule,
            Change::Floor(key, floor) => plan.of_mut(key).floor = Some(floor),
            Change::Limit(key, limit) => plan.of_mut(key).limit = Some(limit),
            Change::Relation(key, relation) => plan.of_mut(key).relation = Some(relation),
            Change::Remainder(key, modulus, remainder) => {
                plan.of_mut(key).remainder = Some((modulus, remainder));
            }
            Change::Alphabet(key, alphabet) => plan.of_mut(key).alphabet = alphabet,
            Change::Words(key, words) => plan.of_mut(key).words = words,
        }
    }
    plan
}
