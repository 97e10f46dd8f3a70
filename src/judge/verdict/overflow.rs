//! Finds an overflow with a second build of the solution, which has overflow checks.

use super::{execute, judge, Cause};
use crate::build::rustc::Checks;
use crate::build::{Builder, Built};
use crate::problem::cases::{self, Case};
use crate::problem::Problem;
use crate::run::{Execution, Fault, Job};
use crate::text::panic;
use crate::Result;

#[derive(Clone, Debug, PartialEq)]
pub struct Overflow {
    /// Such as `add`.
    pub operation: String,
    /// The panic's file and line, such as `src/bin/a.rs:3`. For a call such as `sum`, it is in std.
    pub place: String,
    /// The solution's line, with its code, if that is known.
    pub quoted_line: Option<String>,
}

impl Overflow {
    pub fn is_in_std(&self) -> bool {
        !self.quoted_line.as_ref().is_some_and(|line| line.starts_with(&self.place))
    }

    pub fn description(&self) -> String {
        let place = self.quoted_line.as_ref().map(|line| format!("at {line}"));
        let place = place.as_deref().unwrap_or("inside a call such as sum or pow");
        format!("attempt to {} with overflow, {place}", self.operation)
    }
}

/// How the build with overflow checks ended on one input.
pub enum CheckedRun {
    /// It ran to its end, or the problem does without that build.
    Finished,
    Overflowed(Overflow),
    /// It stopped for another reason: this fault, or else a panic in a thread.
    Stopped(Option<Fault>),
}

pub fn run_checked(builder: &Builder, problem: &Problem, case: &Case) -> Result<CheckedRun> {
    // With --debug the solution has the checks itself.
    if problem.options.is_debug || problem.header.wraps_on_purpose {
        return Ok(CheckedRun::Finished);
    }
    let checked = problem.with_checks(builder, Checks::Overflow)?;
    let run = run_untimed(builder, problem, case, &checked, Vec::new())?;
    Ok(match in_panic(&run.stderr, &problem.source.path, &problem.source.lossy_text()) {
        Some(overflow) => CheckedRun::Overflowed(overflow),
        None if run.fault().is_some() || panic::has_happened(&run.stderr) => {
            CheckedRun::Stopped(run.fault())
        }
        None => CheckedRun::Finished,
    })
}

impl CheckedRun {
    pub fn overflow(&self) -> Option<&Overflow> {
        match self {
            CheckedRun::Overflowed(overflow) => Some(overflow),
            _ => None,
        }
    }

    /// Why an input without an answer has not passed. A build that stopped has not seen the rest.
    pub fn cause(
        &self,
        wraps_on_a_right_answer: &dyn Fn(&str) -> Result<bool>,
    ) -> Result<Option<Cause>> {
        Ok(match self {
            CheckedRun::Finished => None,
            CheckedRun::Overflowed(overflow) if wraps_on_a_right_answer(&overflow.place)? => {
                Some(Cause::OverflowMayBeMeant(overflow.clone()))
            }
            CheckedRun::Overflowed(overflow) => Some(Cause::Overflow(overflow.clone())),
            CheckedRun::Stopped(fault) => Some(Cause::CheckedBuildStopped(*fault)),
        })
    }
}

/// Whether that place also wraps on a stored case that the solution answers rightly, as a hash does.
pub fn wraps_on_a_passing_case(builder: &Builder, problem: &Problem, place: &str) -> Result<bool> {
    for files in cases::list(&problem.name).cases {
        let loaded = files.load(problem.header.comparison);
        let Some(case) = loaded.ok().filter(|case| case.expected.is_some()) else { continue };
        let checked = run_checked(builder, problem, &case)?;
        let is_at_place = checked.overflow().is_some_and(|overflow| overflow.place == place);
        if is_at_place && judge(builder.runner, problem, &case)?.cause.is_none() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// For a place in std, the line that made the call. Only a build that is not optimised shows it.
pub fn with_calling_line(
    builder: &Builder,
    problem: &Problem,
    case: &Case,
    overflow: &Overflow,
) -> Result<Overflow> {
    if overflow.quoted_line.is_some() {
        return Ok(overflow.clone());
    }
    let unoptimised = problem.with_checks(builder, Checks::Backtrace)?;
    let run = run_untimed(builder, problem, case, &unoptimised, vec!["RUST_BACKTRACE=1".into()])?;
    let (path, source) = (&problem.source.path, problem.source.lossy_text());
    let quoted_line =
        panic::first_line_in(path, &run.stderr).and_then(|it| quote(path, &source, it));
    Ok(Overflow { quoted_line, ..overflow.clone() })
}

/// Such a build gets a helper's limits.
fn run_untimed(
    builder: &Builder,
    problem: &Problem,
    case: &Case,
    built: &Built,
    variables: Vec<String>,
) -> Result<Execution> {
    let job = Job {
        command: &built.command,
        limits: problem.helper_limits(),
        is_timeout_final: true,
        variables,
        ..problem.solution_job(&case.input)
    };
    Ok(execute(builder.runner, problem, case, &job)?.0)
}

fn in_panic(stderr: &[u8], path: &str, source: &str) -> Option<Overflow> {
    let (place, message) = panic::place_and_message(stderr)?;
    let first_line = message.lines().next()?;
    let (operation, _) = first_line.strip_prefix("attempt to ")?.split_once(" with overflow")?;
    let (place, _column) = place.rsplit_once(':')?;
    let number = place.strip_prefix(&format!("{path}:")).and_then(|number| number.parse().ok());
    let quoted_line = number.and_then(|number| quote(path, source, number));
    Some(Overflow { operation: operation.into(), place: place.into(), quoted_line })
}

fn quote(path: &str, source: &str, number: usize) -> Option<String> {
    let line = source.lines().nth(number.checked_sub(1)?)?.trim();
    Some(format!("{path}:{number}: {line:.80}"))
}

#[test]
fn an_overflow_is_found_in_either_format_and_no_other_panic_is() {
    let found =
        |stderr: &str| in_panic(format!("thread {stderr}").as_bytes(), "a.rs", "one\n  x * y\n");
    for stderr in [
        "panicked at a.rs:2:3:\nattempt to multiply with overflow",
        "panicked at 'attempt to multiply with overflow', a.rs:2:3",
    ] {
        let overflow = found(stderr).unwrap();
        assert_eq!(overflow.place, "a.rs:2");
        assert_eq!(overflow.description(), "attempt to multiply with overflow, at a.rs:2: x * y");
    }
    let in_std = found("panicked at /std.rs:9:1:\nattempt to add with overflow").unwrap();
    assert!(in_std.description().contains("sum"));
    assert_eq!(found("panicked at a.rs:2:3:\nattempt to divide by zero"), None);
}
