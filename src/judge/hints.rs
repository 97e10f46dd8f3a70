//! What to try next, once for a problem that fails. No verdict depends on it.

use crate::build::{diagnostics, Workshop};
use crate::cases::Case;
use crate::problem::Problem;
use crate::process::Job;
use crate::report::Report;
use crate::text::compare::Comparison;
use crate::verdict::{execute, Outcome, Verdict};
use crate::workspace::source_path;
use crate::Result;
use std::time::{Duration, Instant};

const MOST_WARNINGS: usize = 3;
/// No further case is tried for an overflow after this long.
const OVERFLOW_SEARCH: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Hints {
    has_failed: bool,
    near_misses: Vec<Comparison>,
    wrong_answers: Vec<usize>,
}

impl Hints {
    pub fn note(&mut self, case: usize, outcome: &Outcome) {
        self.has_failed |= !matches!(outcome.verdict(), Verdict::Accepted | Verdict::Unjudged);
        self.near_misses.extend(outcome.would_pass);
        self.wrong_answers.extend((outcome.verdict() == Verdict::WrongAnswer).then_some(case));
    }

    /// `load` gives a noted case again, with its label.
    pub fn give(
        &self,
        workshop: &Workshop,
        problem: &Problem,
        load: &dyn Fn(usize) -> Option<(String, Case)>,
        report: &Report,
    ) -> Result<()> {
        if !self.has_failed {
            return Ok(());
        }
        let (by_tolerance, by_layout): (Vec<Comparison>, _) = self
            .near_misses
            .iter()
            .partition(|other| other.tolerance != problem.comparison.tolerance);
        if let Some(tolerance) =
            by_tolerance.iter().filter_map(|other| other.tolerance).reduce(f64::max)
        {
            report.hint(&format!("the numbers are close; if the judge allows an error, add //! Tolerance: {tolerance:e}"));
        }
        if by_layout.iter().any(|other| other.any_case) {
            report.hint("only letter case or white space differs; if the judge allows that, add //! Compare: words, any case");
        } else if !by_layout.is_empty() {
            report.hint("only white space differs; if the judge allows that (BOJ does not), add //! Compare: words");
        }
        brief_warnings(&problem.warnings).iter().for_each(|line| report.say(line));
        if self.wrong_answers.is_empty() || problem.is_debug {
            return Ok(());
        }
        let Ok(checked) = problem.build_solution(workshop, true)? else {
            return Ok(());
        };
        let start = Instant::now();
        for (label, case) in self.wrong_answers.iter().filter_map(|&case| load(case)) {
            let job = Job { program: &checked.path, ..problem.solution_job(&case.input) };
            let (run, _) = execute(&workshop.runner, problem, &case, &job)?;
            let (stderr, source) =
                (String::from_utf8_lossy(&run.stderr), String::from_utf8_lossy(&problem.source));
            if let Some(overflow) = overflow(&stderr, &source_path(&problem.name), &source) {
                report.hint(&format!("with --debug, {label} panics: {overflow}"));
                break;
            } else if start.elapsed() > OVERFLOW_SEARCH {
                break;
            }
        }
        Ok(())
    }
}

/// What overflowed and where, from a panic in either of Rust's formats.
fn overflow(stderr: &str, path: &str, source: &str) -> Option<String> {
    let panic = &stderr[stderr.rfind("panicked at")?..];
    let (_, attempt) = panic.split_once("attempt to ")?;
    let (operation, _) = attempt.split_once(" with overflow")?;
    let place = panic.split_once(&format!("{path}:")).and_then(|(_, rest)| {
        let number: usize = rest.split(':').next()?.parse().ok()?;
        Some(format!(
            "at {path}:{number}: {:.80}",
            source.lines().nth(number.checked_sub(1)?)?.trim()
        ))
    });
    Some(format!(
        "attempt to {operation} with overflow, {}",
        place.as_deref().unwrap_or("inside a call such as sum or pow")
    ))
}

/// One line for each of the first few.
fn brief_warnings(log: &str) -> Vec<String> {
    let lines = diagnostics(log, "warning");
    let mut brief: Vec<String> = (lines.windows(2))
        .filter(|pair| pair[0].starts_with("warning"))
        .filter_map(|pair| Some(format!("{} ({})", pair[0], pair[1].trim().strip_prefix("--> ")?)))
        .collect();
    if brief.len() > MOST_WARNINGS {
        let more = brief.drain(MOST_WARNINGS..).count();
        brief.push(format!("and {more} more"));
    }
    brief
}

#[test]
fn an_overflow_is_found_in_either_format_and_no_other_panic_is() {
    let found = |stderr| overflow(stderr, "a.rs", "one\n  x * y\n");
    let wanted = Some("attempt to multiply with overflow, at a.rs:2: x * y".to_string());
    assert_eq!(found("panicked at a.rs:2:3:\nattempt to multiply with overflow"), wanted);
    assert_eq!(found("panicked at 'attempt to multiply with overflow', a.rs:2:3"), wanted);
    assert!(found("panicked at /std.rs:9:1:\nattempt to add with overflow")
        .unwrap()
        .contains("sum"));
    assert_eq!(found("panicked at a.rs:2:3:\nattempt to divide by zero"), None);
}
