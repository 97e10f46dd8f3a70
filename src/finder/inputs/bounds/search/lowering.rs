//! The changes that make an input smaller.

use super::super::plan::{Comparison, Rule};
use super::super::survey::Role;
use super::super::trace::{Call, Ending, Part};
use super::change::{Candidate, Change};
use super::refusal::Refusal;

fn can_be_lowered(refusal: &Refusal, count: &Call) -> bool {
    let plan = refusal.plan.of(count.key);
    let is_tied = plan.relation.is_some_and(|relation| relation.comparison == Comparison::Equal);
    let is_at_floor = plan.limit.is_some_and(|limit| limit < count.highest);
    count.highest > count.low.max(1) && !is_tied && !is_at_floor
}

fn limit(call: &Call, limit: i128) -> Change {
    Change::Limit(call.key, limit.max(call.low).max(1))
}

/// The limit at which all the values of a call stay within a total.
fn share(refusal: &Refusal, call: &Call, total: i128) -> Change {
    let share = total / refusal.expected_reads(call).max(i128::from(call.reads));
    Change::Limit(call.key, share.max(call.low))
}

/// For a check after a list that its sum is not too large.
pub fn shares(refusal: &Refusal, call: &Call) -> Vec<Change> {
    let is_summed = call.part == Part::Value && !refusal.is_count(call) && call.reads > 1;
    let totals = refusal.stated_limits().into_iter();
    let passed = totals.filter(|total| is_summed && (2..call.sum).contains(total));
    passed.map(|total| share(refusal, call, total)).collect()
}

/// If the check shows that a call's values add up to too much: fewer of them, or smaller ones.
pub fn for_a_total(refusal: &Refusal) -> Vec<Candidate> {
    let mut candidates: Vec<Candidate> = Vec::new();
    for call in refusal.suspects.iter().filter(|call| call.reads > 1 && call.part != Part::Letter) {
        let is_shown = refusal.numbers.contains(&call.sum);
        let is_passed = |total: &&i128| {
            let lowest = match (is_shown, refusal.is_count(call)) {
                (true, _) => call.highest / 2,
                (false, true) => call.highest + i128::from(call.part == Part::Length),
                (false, false) => call.sum - call.last,
            };
            (lowest.max(2)..call.sum).contains(*total)
        };
        let total = refusal.stated_limits().iter().filter(is_passed).max().copied();
        // A later test's count was refused though the first was not.
        let is_repeated_count = refusal.survey.role(call.key) == Role::Count
            && call.part == Part::Value
            && call.last == call.highest
            && call.last_step == refusal.suspects[0].last_step;
        let Some(total) = total.or(is_repeated_count.then_some(call.sum - call.last)) else {
            continue;
        };
        if refusal.plan.of(call.key).rule == Rule::Ends {
            candidates.push(vec![Change::Rule(call.key, Rule::OneHigh)]);
        }
        let outer = refusal.survey.counts_of(call.key).first();
        let outer = outer.and_then(|key| refusal.trace.call(*key));
        let reads_that_fit = total * i128::from(call.reads) / call.sum.max(1);
        let fewer = outer.map(|outer| {
            vec![limit(outer, outer.last * reads_that_fit / refusal.expected_reads(call))]
        });
        let smaller = vec![share(refusal, call, total)];
        let is_of_tests = outer.is_some_and(|outer| Some(outer.key) == refusal.plan.tests);
        if is_of_tests && !refusal.keeps_tests {
            candidates.extend(fewer.into_iter().chain([smaller]));
        } else {
            candidates.extend([smaller].into_iter().chain(fewer));
        }
    }
    candidates
}

/// Limits for the counts from the numbers of the check, also from a bound on a product of two.
pub fn by_the_check(refusal: &Refusal) -> Vec<Candidate> {
    let is_lowerable = |call: &&Call| refusal.is_count(call) && can_be_lowered(refusal, call);
    let counts: Vec<&Call> =
        refusal.trace.latest_first().into_iter().filter(is_lowerable).collect();
    let mut candidates: Vec<Candidate> = Vec::new();
    for count in &counts {
        let mut limits: Vec<i128> = refusal.stated_limits();
        limits.push(count.highest - 1);
        // Such attempts end early, so many can be afforded.
        if refusal.is_just_read(count) {
            for other in counts.iter().filter(|other| other.key != count.key) {
                limits.extend(refusal.numbers.iter().map(|number| number / other.last.max(1)));
                limits.extend(refusal.numbers.iter().map(|number| number - other.last));
            }
            let power_of_two: i128 = 1 << count.highest.ilog2();
            limits.extend(refusal.numbers.iter().chain(&[power_of_two, power_of_two - 1]));
        }
        limits.retain(|limit| (count.low.max(1)..count.highest).contains(limit));
        limits.sort_by(|a, b| b.cmp(a));
        candidates.extend(limits.into_iter().map(|to| vec![limit(count, to)]));
    }
    candidates
}

/// What is taken even if the validator then gets no further. Empty if no count can be lowered.
pub fn in_any_case(refusal: &Refusal) -> Candidate {
    let is_lowerable = |call: &&Call| refusal.is_count(call) && can_be_lowered(refusal, call);
    let counts: Vec<&Call> = refusal.trace.calls.iter().filter(is_lowerable).collect();
    let inner = counts.iter().filter(|count| count.reads > 1).max_by_key(|count| count.highest);
    if let Some(inner) = inner.filter(|_| refusal.keeps_tests) {
        let fitting = (inner.sum - inner.last) / refusal.expected_reads(inner);
        return vec![limit(inner, fitting.min(inner.highest / 2))];
    }
    let latest = refusal.trace.latest_first().first().map_or(0, |call| call.key);
    let open = counts.iter().filter(|count| refusal.survey.counts_of(latest).contains(&count.key));
    if let Some(kept) = open.filter_map(|count| to_what_was_read(refusal, count)).next() {
        return kept;
    }
    let largest = counts.iter().max_by_key(|count| count.highest);
    largest.map(|count| limit(count, count.highest / 2)).into_iter().collect()
}

/// Ends this count's list before the item at which the attempt ended. A grid shrinks on each side.
fn to_what_was_read(refusal: &Refusal, count: &Call) -> Option<Candidate> {
    let is_item = |call: &&Call| refusal.survey.counts_of(call.key).contains(&count.key);
    let item = refusal.trace.calls.iter().filter(is_item).find(|call| {
        call.last_step > count.last_step && i128::from(call.reads) < refusal.expected_reads(call)
    })?;
    let mut kept = i128::from(item.reads) - 1;
    if refusal.trace.ending == Ending::TooLarge {
        let has_more_parts = refusal.survey.reads.len() > refusal.trace.calls.len();
        kept = if has_more_parts { kept / 2 } else { kept - kept / 8 };
    }
    let sides =
        refusal.survey.counts_of(item.key).iter().filter_map(|key| refusal.trace.call(*key));
    let sides: Vec<&Call> = sides.filter(|side| can_be_lowered(refusal, side)).collect();
    let expected = refusal.expected_reads(item);
    if sides.len() == 1 {
        return Some(vec![limit(count, count.last * kept / expected)]);
    }
    // In whole numbers, since machines differ in how they round a root.
    let fits =
        |percent: &i128| sides.iter().fold(expected, |reads, _| reads * percent / 100) <= kept;
    let percent = (1..100).rev().find(fits).unwrap_or(1);
    Some(sides.iter().map(|side| limit(side, side.highest * percent / 100)).collect())
}
