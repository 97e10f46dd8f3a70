//! How near one input comes to each upper bound.

use super::plan::Key;
use super::survey::Survey;
use super::trace::{Call, Part, Trace};
use crate::inputs::Bound;

/// Also those of the calls that this input never reaches.
pub fn bounds(survey: &Survey, trace: &Trace) -> Vec<Bound> {
    let read = trace.calls.iter().map(|call| (call, Some(call.highest)));
    let known = survey.reads.iter().map(|read| &read.call);
    let unread = known.filter(|call| trace.call(call.key).is_none()).map(|call| (call, None));
    read.chain(unread).filter_map(|(call, highest)| bound(survey, call, highest)).collect()
}

fn bound(survey: &Survey, call: &Call, highest: Option<i128>) -> Option<Bound> {
    let name = match call.part {
        Part::Value => call.name.clone(),
        Part::Length => format!("the length of {}", call.name),
        Part::Repeats => "the number of tests".into(),
        Part::Word | Part::Letter => return None,
    };
    let allowed = if call.has_bound { call.high } else { survey.read(call.key)?.checked_limit? };
    let nearest = highest.map(|highest| {
        if is_as_good_as_the_bound(survey, call.key, highest, allowed) {
            allowed
        } else {
            highest
        }
    });
    let unit = 10i128.pow(call.decimals);
    let nearest = nearest.map(|nearest| nearest / unit);
    Some(Bound { key: call.key, name, is_lower: false, allowed: allowed / unit, nearest })
}

/// A value that is no count need only come within one and 1% of it.
fn is_as_good_as_the_bound(survey: &Survey, key: Key, highest: i128, allowed: i128) -> bool {
    let slack = if survey.role(key).is_count() { 0 } else { 1 + allowed.abs() / 100 };
    highest >= allowed - slack
}
