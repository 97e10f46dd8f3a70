//! Which changes follow from a trace.

use super::super::plan::{Comparison, Key, PairRule, Plan, Relation, Rule};
use super::super::survey::{Read, Role, Survey};
use super::super::trace::{Call, Ending, Failure, Part, Trace};
use super::change::{Candidate, Change};
use super::refusal::Refusal;
use super::{lowering, repairs};

const N: Key = 1;
const M: Key = 2;
const A: Key = 3;
const B: Key = 4;

/// A call from 1 to `high`, whose reads all gave `value`.
fn read(key: Key, role: Role, counts: &[Key], reads: u64, value: i128, high: i128) -> Read {
    let call = Call {
        key,
        previous: Some(key - 1),
        has_bound: true,
        reads,
        last_step: key,
        low: 1,
        high,
        highest: value,
        last: value,
        sum: value * i128::from(reads),
        ..Call::default()
    };
    Read { call, role, counts: counts.into(), ..Read::default() }
}

fn count(key: Key, value: i128) -> Read {
    read(key, Role::Count, &[], 1, value, value)
}

/// With no condition, the attempt was too large.
fn after<T>(reads: &[Read], condition: &str, message: &str, next: fn(&Refusal) -> T) -> T {
    let survey = Survey { reads: reads.into(), ..Survey::default() };
    let trace = Trace {
        ending: if condition.is_empty() { Ending::TooLarge } else { Ending::Refused },
        calls: reads.iter().map(|read| read.call.clone()).collect(),
        failures: vec![Failure { line: 1, condition: condition.into(), message: message.into() }],
        ..Trace::default()
    };
    let plan = Plan { tests: survey.tests(), ..Plan::default() };
    next(&Refusal::new(&survey, &plan, &trace, false))
}

#[test]
fn a_row_of_the_wrong_length_first_gets_the_count_that_the_message_shows() {
    let mut length = read(A, Role::Count, &[N], 1, 10, 1000);
    length.call.part = Part::Length;
    let reads = [count(N, 30), count(M, 40), length];
    let first = after(&reads, "row.size() == m", "10 letters, not 40", repairs::all).remove(0);
    let relation = Relation { comparison: Comparison::Equal, other: Some(M), factor: 1, offset: 0 };
    assert_eq!(first, [Change::Relation(A, relation)]);
}

#[test]
fn a_refused_edge_first_becomes_a_distinct_pair_and_no_repair_lowers_a_count() {
    let end = |key| read(key, Role::Value, &[M], 40, 7, 100);
    let reads = [count(N, 100), count(M, 500), end(A), end(B)];
    let candidates = after(&reads, "u != v", "a loop at 7", repairs::all);
    assert_eq!(candidates[0], [Change::Rule(A, Rule::pair(PairRule::Edges, B))]);
    assert!(!candidates.concat().iter().any(|change| matches!(change, Change::Limit(N | M, _))));
}

#[test]
fn a_sum_that_is_too_large_lowers_the_values_before_their_count() {
    let reads = [count(N, 100), read(M, Role::Value, &[N], 11, 500, 500)];
    let candidates = after(&reads, "sum <= MOST", "the sum is over 5200", lowering::for_a_total);
    assert_eq!(candidates, [[Change::Limit(M, 52)], [Change::Limit(N, 10)]]);
}

#[test]
fn an_index_in_a_message_is_not_taken_for_a_total() {
    let reads = [count(N, 100), read(M, Role::Value, &[N], 11, 1, 500)];
    let candidates = after(&reads, "u < v", "edge 10", lowering::for_a_total);
    assert_eq!(candidates, Vec::<Candidate>::new());
}

#[test]
fn a_bound_on_a_product_gives_a_limit_for_one_side() {
    let reads = [count(N, 1000), count(M, 1000)];
    let candidates = after(&reads, "n * m <= 50000", "", lowering::by_the_check);
    assert!(candidates.contains(&vec![Change::Limit(M, 50)]));
}

#[test]
fn a_grid_that_is_too_large_shrinks_on_each_side() {
    let cells = read(A, Role::Value, &[N, M], 290_000, 9, 9);
    let lowered = after(&[count(N, 1000), count(M, 1000), cells], "", "", lowering::in_any_case);
    assert_eq!(lowered, [Change::Limit(N, 500), Change::Limit(M, 500)]);
}
