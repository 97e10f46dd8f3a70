//! The changes that may satisfy a failed check without making the input shorter.

use super::super::literals::numbers_in;
use super::super::plan::{Comparison, Key, Pair, PairRule, Relation, Rule};
use super::super::survey::Role;
use super::super::trace::{Call, Part};
use super::change::{Candidate, Change};
use super::refusal::Refusal;
use super::{letters, lowering};

/// Each gives the changes of one kind for one call.
type Repair = fn(&Refusal, &Call) -> Vec<Change>;

/// Those that keep the input varied come first.
const KINDS: [Repair; 12] = [
    equal_counts,
    remainders,
    letters::alphabets,
    pairs,
    distinct_values,
    comparisons,
    bounds_in_the_check,
    sorted_values,
    letters::rare_values,
    lowering::shares,
    letters::words,
    plain_values,
];

const RESTARTS: u64 = 24;

pub fn all(refusal: &Refusal) -> Vec<Candidate> {
    let mut candidates: Vec<Candidate> = Vec::new();
    for kind in KINDS {
        for call in &refusal.suspects {
            candidates.extend(kind(refusal, call).into_iter().map(|change| vec![change]));
        }
    }
    candidates.extend(staggered_parameters(refusal));
    candidates.push(zeros(refusal));
    let alike = [Rule::Rising, Rule::Highest, Rule::NthPositive(0), Rule::Lowest];
    candidates.extend(alike.map(|rule| for_all_values(refusal, rule)));
    candidates.extend((0..RESTARTS).map(|number| restart(refusal, number)));
    candidates
}

fn is_value(refusal: &Refusal, call: &Call) -> bool {
    call.part == Part::Value && !refusal.is_count(call)
}

fn is_list(refusal: &Refusal, call: &Call) -> bool {
    is_value(refusal, call) && (call.reads > 1 || refusal.expected_reads(call) > 1)
}

fn rules(call: &Call, rules: &[Rule]) -> Vec<Change> {
    rules.iter().map(|rule| Change::Rule(call.key, *rule)).collect()
}

fn relation(call: &Call, comparison: Comparison, other: Option<Key>, offset: i128) -> Change {
    Change::Relation(call.key, Relation { comparison, other, factor: 1, offset })
}

/// The numbers and lengths that were first read before this call, the nearest first.
fn earlier_numbers<'a>(refusal: &Refusal<'a>, call: &Call) -> Vec<&'a Call> {
    let earlier = refusal.trace.calls.iter().take_while(|other| other.key != call.key);
    let mut numbers: Vec<&Call> =
        earlier.filter(|other| matches!(other.part, Part::Value | Part::Length)).collect();
    numbers.reverse();
    numbers
}

/// As a row's length is `m`, or a tree has `n - 1` edges.
fn equal_counts(refusal: &Refusal, call: &Call) -> Vec<Change> {
    if !refusal.is_count(call) || !refusal.is_just_read(call) {
        return Vec::new();
    }
    let mut changes: Vec<Change> = Vec::new();
    let is_equation = refusal.failure.condition.contains("==");
    for (factor, offset) in [(1, 0), (1, -1), (1, 1), (2, 0), (2, -1), (2, 1), (3, 0)] {
        for other in earlier_numbers(refusal, call) {
            let is_shown = refusal.numbers.contains(&(other.last * factor + offset));
            let is_likely = factor == 1 && refusal.is_count(other);
            if is_equation && (is_shown || is_likely) {
                let (comparison, other) = (Comparison::Equal, Some(other.key));
                let relation = Relation { comparison, other, factor, offset };
                changes.push(Change::Relation(call.key, relation));
            }
        }
    }
    if is_equation && call.part == Part::Length && call.reads > 1 {
        changes.push(relation(call, Comparison::Equal, Some(call.key), 0));
    }
    changes
}

fn remainders(refusal: &Refusal, call: &Call) -> Vec<Change> {
    let condition = &refusal.failure.condition;
    if !condition.contains('%') && !condition.contains("& 1") {
        return Vec::new();
    }
    let moduli = numbers_in(condition).into_iter().filter(|number| *number > 2).chain([2]);
    let is_number = !matches!(call.part, Part::Word | Part::Letter);
    let both = |modulus| [0, 1].map(|remainder| Change::Remainder(call.key, modulus, remainder));
    moduli.filter(|modulus| is_number && *modulus < call.choices()).flat_map(both).collect()
}

/// With the call before it as the first of the pair.
fn pairs(refusal: &Refusal, call: &Call) -> Vec<Change> {
    let Some(first) = call.previous.and_then(|key| refusal.trace.call(key)) else {
        return Vec::new();
    };
    if !is_list(refusal, call) || !is_list(refusal, first) || first.reads > call.reads + 1 {
        return Vec::new();
    }
    let pair = |(rule, is_swapped): (PairRule, bool)| {
        let pair = Pair { rule, second: call.key, is_swapped, is_mirrored: false };
        Change::Rule(first.key, Rule::Pair(pair))
    };
    if !first.has_bounds_like(call) {
        return vec![Change::Rule(first.key, Rule::pair(PairRule::Cells, call.key))];
    }
    let rules = [
        (PairRule::Edges, false),
        (PairRule::Range, false),
        (PairRule::OrderedEdges, false),
        (PairRule::Tree, false),
        (PairRule::Cells, false),
        (PairRule::OrderedEdges, true),
        (PairRule::Tree, true),
        (PairRule::Path, false),
    ];
    rules.map(pair).into()
}

fn distinct_values(refusal: &Refusal, call: &Call) -> Vec<Change> {
    rules(call, if is_list(refusal, call) { &[Rule::Distinct] } else { &[] })
}

fn comparisons(refusal: &Refusal, call: &Call) -> Vec<Change> {
    const MOST_OTHERS: usize = 3;
    if matches!(call.part, Part::Word | Part::Letter) {
        return Vec::new();
    }
    if refusal.is_count(call) && !refusal.is_just_read(call) {
        return Vec::new();
    }
    let is_likely =
        |other: &&Call| refusal.numbers.contains(&other.last) || other.has_bounds_like(call);
    let mut changes: Vec<Change> = Vec::new();
    for other in earlier_numbers(refusal, call).into_iter().filter(is_likely).take(MOST_OTHERS) {
        let comparisons: &[(Comparison, i128)] = match call.last.cmp(&other.last) {
            std::cmp::Ordering::Less => {
                &[(Comparison::AtLeast, -1), (Comparison::AtLeast, 0), (Comparison::AtLeast, 1)]
            }
            std::cmp::Ordering::Equal => {
                &[(Comparison::Unequal, 0), (Comparison::AtMost, -1), (Comparison::AtLeast, 1)]
            }
            std::cmp::Ordering::Greater => &[(Comparison::AtMost, 0), (Comparison::AtMost, -1)],
        };
        for (comparison, offset) in comparisons {
            changes.push(relation(call, *comparison, Some(other.key), *offset));
        }
    }
    changes
}

/// Also one step away from the value that was refused.
fn bounds_in_the_check(refusal: &Refusal, call: &Call) -> Vec<Change> {
    if matches!(call.part, Part::Word | Part::Letter) {
        return Vec::new();
    }
    let mut changes: Vec<Change> = Vec::new();
    let is_inside = |number: &i128| (call.low..=call.high).contains(number);
    if is_value(refusal, call) && call.last == 0 {
        changes.push(relation(call, Comparison::Unequal, None, 0));
    }
    if is_value(refusal, call) || (call.part == Part::Length && !call.has_bound) {
        let below = refusal.numbers.iter().filter(|number| (2..call.highest).contains(*number));
        let mut limits: Vec<i128> = below.flat_map(|number| [*number, number - 1]).collect();
        limits.push(call.highest - 1);
        limits.sort_by(|a, b| b.cmp(a));
        changes.extend(
            limits.into_iter().filter(is_inside).map(|limit| Change::Limit(call.key, limit)),
        );
    }
    let mut floors: Vec<i128> = refusal.numbers.clone();
    floors.retain(|number| *number > call.last);
    floors.sort();
    let floors = [call.last + 1].into_iter().chain(floors);
    changes.extend(floors.filter(is_inside).map(|floor| Change::Floor(call.key, floor)));
    changes
}

fn sorted_values(refusal: &Refusal, call: &Call) -> Vec<Change> {
    if call.part == Part::Letter {
        return rules(
            call,
            &[
                Rule::Distinct,
                Rule::Rising,
                Rule::InTurn(2),
                Rule::Falling,
                Rule::RisingByOne,
                Rule::FallingByOne,
            ],
        );
    } else if !is_list(refusal, call) {
        return Vec::new();
    }
    let mut changes =
        rules(call, &[Rule::Rising, Rule::Falling, Rule::RisingByOne, Rule::FallingByOne]);
    changes.extend([0, -1].map(|offset| relation(call, Comparison::AtMostIndex, None, offset)));
    changes
}

fn plain_values(refusal: &Refusal, call: &Call) -> Vec<Change> {
    if call.part == Part::Length {
        return vec![Change::Remainder(call.key, 2, 0), Change::Remainder(call.key, 2, 1)];
    } else if refusal.is_count(call) || call.choices() == 1 {
        return Vec::new();
    }
    let mut changes: Vec<Change> = Vec::new();
    if call.part == Part::Value {
        changes = rules(call, &[Rule::Random, Rule::LargePrimes]);
        let limits = [call.highest / 2, call.highest / 1000].into_iter();
        changes.extend(limits.filter(|it| *it > call.low).map(|it| Change::Limit(call.key, it)));
        let others = earlier_numbers(refusal, call).into_iter().take(2);
        changes.extend(others.map(|other| relation(call, Comparison::Equal, Some(other.key), 0)));
    }
    let constants = [Rule::Highest, Rule::Small, Rule::NthPositive(0), Rule::Lowest, Rule::Nth(1)];
    changes.extend(rules(call, &constants));
    changes
}

/// For parameters that must all differ: each is one below the last, or one above it.
fn staggered_parameters(refusal: &Refusal) -> [Candidate; 2] {
    let is_parameter = |call: &&&Call| refusal.survey.role(call.key) == Role::Parameter;
    let latest_first: Vec<&Call> = refusal.suspects.iter().filter(is_parameter).copied().collect();
    let earliest_first: Vec<&Call> = latest_first.iter().rev().copied().collect();
    [earliest_first, latest_first].map(|calls| {
        let lowered = |(rank, call): (i128, &Call)| Change::Limit(call.key, call.highest - rank);
        (0..).zip(calls).skip(1).map(lowered).collect()
    })
}

/// For signed values that must add up, as the steps of a round trip do.
fn zeros(refusal: &Refusal) -> Candidate {
    let signed = refusal.suspects.iter().filter(|call| call.low < 0 && call.high > 0);
    signed.map(|call| Change::Rule(call.key, Rule::Nth(-call.low as u64))).collect()
}

/// For checks that tie several calls together, as when two lists must hold the same values.
fn for_all_values(refusal: &Refusal, rule: Rule) -> Candidate {
    let values = refusal.suspects.iter().filter(|call| !refusal.is_count(call));
    values.map(|call| Change::Rule(call.key, rule)).collect()
}

/// Other random numbers, in turn with the plan as it is, with random parameters and with small
/// values.
fn restart(refusal: &Refusal, number: u64) -> Candidate {
    let seed = refusal.plan.seed.wrapping_mul(RESTARTS + 1).wrapping_add(number + 1);
    let mut changes = vec![Change::Seed(seed)];
    for call in refusal.suspects.iter().filter(|call| is_value(refusal, call)) {
        let is_parameter = refusal.survey.role(call.key) == Role::Parameter;
        match number % 3 {
            1 if is_parameter => changes.push(Change::Rule(call.key, Rule::Random)),
            2 => changes.push(Change::Rule(call.key, Rule::Small)),
            _ => {}
        }
    }
    changes
}
