//! Words what a stress test that passed has covered.

use super::attempt::Dropped;
use super::coverage::{Coverage, Tally};
use super::schedule::SlowestPlan;
use super::Options;
use crate::inputs::bounds::testlib_validator;
use crate::inputs::Bound;
use crate::trial::Tester;
use judge::problem::header::NEEDS_CHECKER;
use judge::problem::Helper;
use judge::report::console::Stream::Out;
use judge::report::wording::{counted, size_in_words, OVERFLOW_NOT_CHECKED};
use judge::run::Limits;
use judge::text::visible::shell_word;
use judge::verdict::overflow::with_calling_line;
use judge::verdict::Cause;
use judge::Result;

/// With no larger input, a pass says nothing of overflow and speed.
const SMALL_BYTES: usize = 100 << 10;

pub struct Wording {
    /// How to test large inputs.
    pub advice: String,
    /// Why an input was not compared.
    pub no_answer: String,
    /// The run's budget.
    pub seconds: u64,
}

pub fn print(tester: Tester, options: &Options, coverage: &Coverage) -> Result<()> {
    let Tester { builder, problem, learned, .. } = tester;
    if options.is_uniform && has_source_of_limits(tester) {
        Out.line("the limits were not tried, since --uniform skips them");
    }
    let advice = how_to_test_large_inputs(tester, options);
    let wording = Wording { advice, no_answer: why_not_compared(tester), seconds: options.seconds };
    lines(coverage, problem.limits, &wording).iter().for_each(|line| Out.line(line));
    if problem.header.wraps_on_purpose {
        Out.line(OVERFLOW_NOT_CHECKED);
    }
    for (overflow, case) in learned.wraps() {
        let line = with_calling_line(builder, problem, &case, &overflow)?.quoted_line;
        let line = line.unwrap_or(overflow.place);
        Out.line(&format!(
            "this line wraps, though the answers that were compared are right: {line}"
        ));
        Out.line(
            "if that is a bug, use a wider type; if it is meant, write wrapping_mul or the like",
        );
    }
    Ok(())
}

fn why_not_compared(tester: Tester) -> String {
    let problem = tester.problem;
    let word = shell_word(&problem.name);
    if problem.lacks_checker() {
        format!("{NEEDS_CHECKER} and there is no checker; scripts/new.sh --checker {word} adds one")
    } else if Helper::Brute.is_template(&problem.name) {
        format!("{} is still the template", Helper::Brute.rust_path(&problem.name))
    } else if !problem.has(Helper::Brute) {
        format!("there is no brute force; scripts/new.sh --stress {word} adds one")
    } else if tester.has_reference() {
        "the reference solution gave no answer to trust".into()
    } else {
        "the brute force is too slow there".into()
    }
}

fn has_source_of_limits(tester: Tester) -> bool {
    tester.format.is_some() || testlib_validator(&tester.problem.name).is_some()
}

fn how_to_test_large_inputs(tester: Tester, options: &Options) -> String {
    let name = &tester.problem.name;
    let word = shell_word(name);
    let with_format =
        format!("run scripts/new.sh --format {word} and copy in the statement's constraints");
    if options.is_uniform && has_source_of_limits(tester) {
        format!("run scripts/stress.sh {word}")
    } else if options.size.is_none() && Helper::Generator.require_own(name).is_ok() {
        format!("{with_format}, or run scripts/stress.sh --size N {word} with your generator's largest SIZE")
    } else {
        with_format
    }
}

pub fn lines(coverage: &Coverage, limits: Limits, wording: &Wording) -> Vec<String> {
    let mut lines = vec![what_passed(coverage, &wording.advice)];
    lines.push(format!(
        "slowest: {} ms of {} ms; most memory: {:.1} MB of {} MB",
        coverage.most_used.cpu.as_millis(),
        limits.cpu.as_millis(),
        coverage.most_used.peak_kb as f64 / 1024.0,
        limits.memory_kb >> 10
    ));
    if let Some(SlowestPlan { words, command, .. }) = &coverage.slowest_plan {
        lines.push(format!("slowest plan: {words}: {command}"));
    }
    lines.push(match coverage.not_compared {
        0 => "not compared: 0 inputs".into(),
        count => format!("not compared: {}, since {}", counted(count, "input"), wording.no_answer),
    });
    for (count, reason) in [
        (coverage.beyond_the_judge, "the accepted reference solution fails there too, so the validator allows more than the judge's tests"),
        (coverage.disputed, "the folder's two reference solutions give different answers"),
    ] {
        if count > 0 {
            lines.push(format!("dropped: {}, since {reason}", counted(count, "input")));
        }
    }
    lines.extend(coverage.tallies.iter().flat_map(what_was_dropped_or_short));
    let untried = Vec::from_iter(coverage.tallies.iter().flat_map(what_was_not_tried));
    if !untried.is_empty() {
        let (untried, seconds) = (untried.join(", "), wording.seconds);
        lines.push(format!("not tried, since the time ran out: {untried}; --seconds gives more than these {seconds} s"));
    }
    let unreached: Vec<String> =
        coverage.bounds.iter().filter_map(|(_, it)| if_unreached(it)).collect();
    if !unreached.is_empty() {
        lines.push(format!("bounds not reached: {}", unreached.join(", ")));
    }
    lines
}

/// Such as `3 small inputs from the generator`.
fn inputs_from(tally: &Tally, count: usize) -> String {
    let noun = if tally.is_small { "small input" } else { "input" };
    format!("{} from {}", counted(count, noun), tally.title)
}

fn what_passed(coverage: &Coverage, advice: &str) -> String {
    let mut also: Vec<String> = Vec::new();
    if coverage.stored_cases_passed > 0 {
        also.push(counted(coverage.stored_cases_passed, "stored case"));
    }
    // The last line has the first one.
    let others = coverage.tallies.iter().skip(1).filter(|tally| tally.passed > 0);
    also.extend(others.map(|tally| inputs_from(tally, tally.passed)));
    let mut line =
        format!("the largest input had {}", size_in_words(coverage.largest_passed_bytes));
    if !also.is_empty() {
        line = format!("also passed: {}; {line}", also.join(", "));
    }
    if !coverage.has_input_at_limits() && coverage.largest_passed_bytes < SMALL_BYTES {
        line += &format!("; overflow and speed are untested; to test them, {advice}");
    }
    line
}

fn what_was_dropped_or_short(tally: &Tally) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for dropped in [&tally.invalid, &tally.not_made] {
        let Some((_, Dropped { command, outcome })) = &dropped.example else { continue };
        let reason = match outcome.cause {
            Some(Cause::InvalidInput) => "the validator rejects",
            Some(Cause::Misfit(_)) => "format.txt rejects",
            _ => "could not be made",
        };
        let inputs = inputs_from(tally, dropped.count);
        lines.push(format!("dropped: {inputs}, which {reason}, such as that of: {command}"));
    }
    if let Some(command) = tally.short_inputs.first() {
        let inputs = inputs_from(tally, tally.short_inputs.len());
        lines.push(format!("fell short of half the planned size, since the rules are hard to meet there: {inputs}, such as that of: {command}"));
    }
    lines
}

fn what_was_not_tried(tally: &Tally) -> Vec<String> {
    let untried = tally.untried.iter();
    untried.map(|(noun, count)| format!("{} from {}", counted(*count, noun), tally.title)).collect()
}

fn if_unreached(bound: &Bound) -> Option<String> {
    let Bound { name, allowed, is_lower, .. } = bound;
    match bound.nearest {
        None => Some(format!("{name} (in no input, so not {allowed})")),
        Some(nearest) if *is_lower && nearest > *allowed => {
            Some(format!("{name} (down to {nearest}, not {allowed})"))
        }
        Some(nearest) if !is_lower && nearest < *allowed => {
            Some(format!("{name} (up to {nearest} of {allowed})"))
        }
        Some(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trial::{BruteRun, Ruling, Trial};
    use judge::problem::cases::Case;
    use judge::run::Usage;
    use judge::verdict::Outcome;
    use std::time::Duration;

    fn summary(coverage: &Coverage) -> String {
        let wording = Wording { advice: String::new(), no_answer: "why".into(), seconds: 30 };
        lines(coverage, Limits::new(Duration::from_secs(2), 256 << 10), &wording).join("\n")
    }

    fn trial(ruling: Ruling, ms: u64) -> Trial {
        let usage = Usage { cpu: Duration::from_millis(ms), peak_kb: ms << 10, ..Usage::default() };
        Trial {
            case: Case::default(),
            ruling,
            outcome: Outcome { usage: Some(usage), ..Outcome::default() },
            brute: BruteRun::NotAsked,
            is_output_judged: false,
            brute_time: None,
            overflow: None,
        }
    }

    #[test]
    fn a_dropped_input_has_not_passed_and_one_that_was_not_compared_is_counted() {
        let mut coverage = Coverage::default();
        let mut passes = |trial: Trial| coverage.note_trial(&trial, None, None);
        assert!(!passes(trial(Ruling::NotSeenToItsEnd, 99)));
        assert!(passes(trial(Ruling::Passes, 7)));
        assert!(passes(trial(Ruling::NotCompared, 9)));
        assert!(passes(Trial { is_output_judged: true, ..trial(Ruling::NotCompared, 1) }));
        assert!(!passes(trial(Ruling::BeyondTheJudge, 99)));
        assert!(!passes(trial(Ruling::Disputed, 99)));
        let summary = summary(&coverage);
        assert!(summary.contains("slowest: 9 ms of 2000 ms; most memory: 9.0 MB of 256 MB"));
        assert!(summary.contains("not compared: 1 input, since why"), "{summary}");
        assert_eq!(summary.matches("dropped: 1 input").count(), 2);
    }

    #[test]
    fn a_bound_is_reached_only_by_an_input_that_passed() {
        let bound = |key: u64, name: &str, allowed: i128, nearest: Option<i128>| Bound {
            key,
            name: name.into(),
            is_lower: allowed < 0,
            allowed,
            nearest,
        };
        let input = |n: i128, x: i128| {
            vec![bound(0, "n", 9, Some(n)), bound(1, "x", -5, Some(x)), bound(2, "q", 3, None)]
        };
        let mut coverage = Coverage::default();
        coverage.note_bounds("", input(4, -2), true);
        coverage.note_bounds("", input(9, -5), false);
        coverage.note_bounds("", input(1, 0), true);
        let unreached = "n (up to 4 of 9), x (down to -2, not -5), q (in no input, so not 3)";
        assert!(summary(&coverage).ends_with(&format!("bounds not reached: {unreached}")));
        coverage.note_bounds("", input(9, -5), true);
        assert!(summary(&coverage).ends_with("bounds not reached: q (in no input, so not 3)"));
    }
}
