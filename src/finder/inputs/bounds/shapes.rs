//! The plan for a wanted size and shape, before any check has had its say.

use super::plan::{CallPlan, Comparison, Pair, PairRule, Plan, Rule};
use super::survey::{Read, Role, Survey};
use super::trace::Part;
use crate::inputs::shape::{
    Counts, Edges, Kinds, Letters, Parameters, Ranges, Shape, Tests, Values,
};
use crate::inputs::wanted::Wanted;

/// For a call whose bound neither it nor a check states.
const UNSTATED_REPEATS: i128 = 10_000;
const UNSTATED_LIMIT: i128 = 10;
/// Of a larger alphabet, only the first two letters and the last get an input of their own.
const MOST_LETTERS: usize = 10;

const LOW: Rule = Rule::NthPositive(0);

/// `learned` holds what the checks needed of a random input. It shows which pairs are ranges, say.
pub fn plan(survey: &Survey, wanted: Wanted, learned: &Plan) -> Plan {
    let shape = wanted.shape();
    let size = wanted.highest_count().map(i128::from);
    let mut plan = Plan { seed: wanted.seed(), tests: survey.tests(), ..Plan::default() };
    plan.other_calls.limit = size;
    let only_high = only_high(survey, shape, learned);
    for read in &survey.reads {
        let rule = match (read.role, only_high) {
            (Role::Tests | Role::Count, Some(high)) => high_or_low(read, high),
            (Role::Tests | Role::Count, None) => count_rule(read, shape, size.is_some()),
            (Role::Parameter, Some(high)) if has_tied_parameters(survey, learned) => {
                high_or_low(read, high)
            }
            (Role::Parameter, _) if shape.parameters == Parameters::Highest => Rule::Highest,
            (Role::Parameter, _) => value_rule(shape.values),
            (Role::Value, _) => {
                parent_rule(read, shape, learned).unwrap_or(value_rule(shape.values))
            }
            (Role::Letter, _) => letter_rule(read, shape.letters),
            (Role::QueryKind, _) => kind_rule(read, shape.kinds),
        };
        let follows_size = read.role.is_count() || read.role == Role::Parameter;
        let limits = [unstated_limit(read), size.filter(|_| follows_size)];
        let limit = limits.into_iter().flatten().min();
        let floor = (!read.call.has_bound && read.call.low < 0).then_some(0);
        plan.calls.insert(read.call.key, CallPlan { rule, limit, floor, ..read.plan.clone() });
    }
    for (first, second) in survey.pairs() {
        let shape = if is_query(survey, first, learned) {
            Shape { edges: Edges::Random, ..shape }
        } else {
            shape
        };
        if let Some(pair) = shaped_pair(first, second, shape, learned) {
            plan.of_mut(first.call.key).rule = Rule::Pair(pair);
        }
    }
    plan
}

fn unstated_limit(read: &Read) -> Option<i128> {
    let usual = if read.call.part == Part::Repeats { UNSTATED_REPEATS } else { UNSTATED_LIMIT };
    (!read.call.has_bound).then(|| read.checked_limit.unwrap_or(usual))
}

/// Whether a check keeps some parameter from its bound while the others are at theirs.
fn has_tied_parameters(survey: &Survey, learned: &Plan) -> bool {
    survey.reads.iter().filter(|read| read.role == Role::Parameter).any(|read| {
        let Some(plan) = learned.calls.get(&read.call.key) else { return false };
        plan.rule != Rule::Highest || plan.relation.is_some() || plan.limit.is_some()
    })
}

/// The one call that the shape wants high. Tied parameters take their turns after the counts.
fn only_high<'a>(survey: &'a Survey, shape: Shape, learned: &Plan) -> Option<&'a Read> {
    let Counts::OneHighest(place) = shape.counts else { return None };
    let counts = survey.reads.iter().filter(|read| read.role.is_count());
    let parameters = survey.reads.iter().filter(|read| read.role == Role::Parameter);
    counts.chain(parameters.filter(|_| has_tied_parameters(survey, learned))).nth(place)
}

/// A call can be no higher than those that bound it, so they are high too.
fn high_or_low(read: &Read, high: &Read) -> Rule {
    if read.call.key == high.call.key || high.high_sources.contains(&read.call.key) {
        Rule::Highest
    } else {
        LOW
    }
}

fn count_rule(read: &Read, shape: Shape, is_below_limits: bool) -> Rule {
    match (shape.counts, read.role, shape.tests) {
        (Counts::Random, ..) => Rule::Random,
        (_, Role::Tests, Tests::One) => LOW,
        (_, Role::Tests, Tests::Largest) if is_below_limits => LOW,
        _ => Rule::Highest,
    }
}

fn value_rule(values: Values) -> Rule {
    match values {
        Values::Random => Rule::Random,
        Values::Highest => Rule::Highest,
        Values::Lowest => Rule::Lowest,
        Values::Ends => Rule::Ends,
        Values::Rising => Rule::Rising,
        Values::Falling => Rule::Falling,
        Values::LargePrimes => Rule::LargePrimes,
        Values::Small => Rule::Small,
        Values::Biased => Rule::Biased,
    }
}

fn letter_rule(read: &Read, letters: Letters) -> Rule {
    let choices = match read.plan.alphabet.len() {
        0 => read.call.choices() as usize,
        planned => planned,
    };
    match letters {
        Letters::Only(place) if place < choices => {
            let is_tried = choices <= MOST_LETTERS || place < 2 || place == choices - 1;
            if is_tried {
                Rule::Nth(place as u64)
            } else {
                Rule::Random
            }
        }
        Letters::TwoInTurn => Rule::InTurn(2),
        _ => Rule::Random,
    }
}

fn kind_rule(read: &Read, kinds: Kinds) -> Rule {
    let choices = read.call.choices();
    match kinds {
        Kinds::Only(place) if choices > 1 && (place as i128) < choices => Rule::Nth(place as u64),
        _ => Rule::Random,
    }
}

/// A parent's bound grows along its list.
fn is_parent(read: &Read, learned: &Plan) -> bool {
    let relation = learned.of(read.call.key).relation;
    read.call.high > read.call.first_high
        || relation.is_some_and(|relation| relation.comparison == Comparison::AtMostIndex)
}

fn parent_rule(read: &Read, shape: Shape, learned: &Plan) -> Option<Rule> {
    match shape.edges {
        Edges::Path if is_parent(read, learned) => Some(Rule::Highest),
        Edges::Star if is_parent(read, learned) => Some(Rule::Lowest),
        _ => None,
    }
}

/// Of the first call of a pair.
fn holds_vertices(first: &Read, learned: &Plan) -> bool {
    let is_tree =
        matches!(learned.of(first.call.key).rule, Rule::Pair(pair) if pair.rule == PairRule::Tree);
    first.role == Role::Value && (!first.high_sources.is_empty() || is_tree)
}

/// If an earlier list has the edges, a pair is a query, and a query along one edge would be too easy.
fn is_query(survey: &Survey, first: &Read, learned: &Plan) -> bool {
    let pairs = survey.pairs();
    let has_edges = |read: &Read| {
        let starts_a_pair = pairs.iter().any(|(its_first, _)| its_first.call.key == read.call.key);
        (starts_a_pair && holds_vertices(read, learned))
            || (read.role == Role::Value && is_parent(read, learned))
    };
    let mut earlier = survey.reads.iter().take_while(|read| read.call.key != first.call.key);
    earlier.any(|read| read.counts != first.counts && has_edges(read))
}

fn shaped_pair(first: &Read, second: &Read, shape: Shape, learned: &Plan) -> Option<Pair> {
    let learned_rule = match learned.of(first.call.key).rule {
        Rule::Pair(pair) => Some(pair.rule),
        _ => None,
    };
    let is_bounded_by_first = second.low_sources.contains(&first.call.key);
    let is_range = is_bounded_by_first
        || matches!(learned_rule, Some(PairRule::Range | PairRule::OrderedEdges))
        || learned.of(second.call.key).relation.is_some_and(|relation| {
            relation.comparison == Comparison::AtLeast && relation.other == Some(first.call.key)
        });
    let is_edge = holds_vertices(first, learned);
    let (rule, is_swapped) = match (shape.ranges, shape.edges) {
        (Ranges::Whole, _) if is_range => (PairRule::WholeRange, false),
        (Ranges::OnePlace, _) if is_range => (PairRule::OnePlace, false),
        (_, Edges::Path) if is_edge => (PairRule::Path, false),
        (_, Edges::Star) if is_edge => (PairRule::Star, false),
        (_, Edges::ReversedPath) if is_edge && !is_range => (PairRule::Path, true),
        (_, Edges::ReversedStar) if is_edge && !is_range => (PairRule::Star, true),
        _ => return None,
    };
    let is_mirrored = !is_range && shape.values == Values::Falling;
    Some(Pair { rule, second: second.call.key, is_swapped, is_mirrored })
}
