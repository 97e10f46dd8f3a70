//! Gets the first attempt of a survey to the end of its input.

use super::super::literals::Literals;
use super::super::plan::{PairRule, Rule};
use super::super::trace::{Call, Ending, Follow, Part};
use super::Context;
use judge::Result;

/// A call that is read this often in a tiny input is in a loop that does not end.
const ENDLESS_READS: u64 = 200;
const MOST_MARKERS: usize = 3;
const MOST_CALLS_TRIED: usize = 4;

/// A validator of trees may crash or loop on edges that are all the same, so they become a path.
pub fn past_a_crash(follow: Follow, context: Context) -> Result<Context> {
    if context.trace.ending != Ending::Refused {
        return Ok(context);
    }
    for second in context.trace.latest_first().into_iter().take(MOST_CALLS_TRIED) {
        let first = second.previous.and_then(|key| context.trace.call(key));
        let Some(first) = first.filter(|first| first.has_bounds_like(second)) else { continue };
        let mut plan = context.plan.clone();
        plan.of_mut(first.key).rule = Rule::pair(PairRule::Path, second.key);
        let trace = follow(&plan)?;
        if trace.ending != Ending::Refused {
            return Ok(Context { plan, trace });
        }
    }
    Ok(context)
}

/// Adds markers until the input ends, such as `0 0` after the last test.
pub fn with_markers(follow: Follow, mut context: Context, literals: &Literals) -> Result<Context> {
    for _ in 0..MOST_MARKERS {
        // A validator may end the loop itself, with a check that fails.
        if context.trace.ending == Ending::Finished && context.trace.failures.is_empty() {
            break;
        }
        match with_one_more_marker(follow, &context, literals)? {
            Some(shorter) => context = shorter,
            None => break,
        }
    }
    Ok(context)
}

fn with_one_more_marker(
    follow: Follow,
    endless: &Context,
    literals: &Literals,
) -> Result<Option<Context>> {
    let is_in_loop = |call: &&Call| {
        matches!(call.part, Part::Value | Part::Word)
            && call.reads >= ENDLESS_READS
            && endless.plan.of(call.key).marker.is_none()
    };
    let mut doubtful: Option<Context> = None;
    for call in endless.trace.calls.iter().filter(is_in_loop).take(MOST_CALLS_TRIED) {
        for marker in possible_markers(call, literals) {
            let mut plan = endless.plan.clone();
            plan.of_mut(call.key).marker = Some(marker);
            let trace = follow(&plan)?;
            let has_no_new_failure =
                trace.failures.iter().all(|failure| endless.trace.has_failed_at(failure.line));
            // The marker's own length is one new call.
            let goes_on = trace.ending == Ending::TooLarge
                && trace.calls.len() > endless.trace.calls.len() + 1;
            let has_ended =
                trace.ending == Ending::Finished && trace.reads_of(call.key) < call.reads / 2;
            if has_no_new_failure && (has_ended || goes_on) {
                return Ok(Some(Context { plan, trace }));
            } else if has_ended && doubtful.is_none() {
                doubtful = Some(Context { plan, trace });
            }
        }
    }
    Ok(doubtful)
}

fn possible_markers(call: &Call, literals: &Literals) -> Vec<String> {
    if call.part == Part::Value {
        return [0, -1, call.low, call.high].map(|number| number.to_string()).into();
    }
    let letters = literals.letters.chars().map(String::from);
    let usual = ["0", "-1", ""].map(String::from);
    literals.words.iter().cloned().chain(usual).chain(letters).collect()
}
