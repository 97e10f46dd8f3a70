//! What to try next, once for a problem that fails. No verdict depends on it.

use crate::build::{rustc::brief_warnings, Builder};
use crate::problem::cases::Case;
use crate::problem::{header::NEEDS_CHECKER, Helper, Problem};
use crate::report::Report;
use crate::run::Job;
use crate::rust_source::code;
use crate::text::comparison::{Comparison, Layout};
use crate::text::panic;
use crate::verdict::{execute, Outcome, Verdict};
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
    has_used_up_memory: bool,
}

impl Hints {
    pub fn note(&mut self, case: usize, outcome: &Outcome) {
        self.has_failed |= outcome.blames_solution();
        self.has_used_up_memory |= outcome.verdict() == Verdict::MemoryLimit;
        self.near_misses.extend(outcome.would_pass);
        if outcome.verdict() == Verdict::WrongAnswer {
            self.wrong_answers.push(case);
        }
    }

    /// `load` gives a noted case again, with its label if there are several.
    pub fn give(
        &self,
        builder: &Builder,
        problem: &Problem,
        load: &dyn Fn(usize) -> Option<(Option<String>, Case)>,
        report: &Report,
    ) -> Result<()> {
        if !self.has_failed {
            return Ok(());
        }
        self.name_looser_comparison(problem.header.comparison, report);
        name_unused_files(problem, report);
        let extra_mb = problem.header.extra_memory_kb >> 10;
        if self.has_used_up_memory && extra_mb > 0 {
            report.say(&format!("that limit includes the {extra_mb} MB that BOJ adds for Rust"));
        }
        if !self.wrong_answers.is_empty()
            && problem.has_note(NEEDS_CHECKER)
            && !problem.has(Helper::Checker)
        {
            report.hint(&format!(
                "{NEEDS_CHECKER}, so this WA may be false; scripts/new.sh --checker adds a checker"
            ));
        }
        let warnings = brief_warnings(&problem.solution.warnings);
        warnings.iter().take(MOST_WARNINGS).for_each(|line| report.say(line));
        if warnings.len() > MOST_WARNINGS {
            report.say(&format!("and {} more", warnings.len() - MOST_WARNINGS));
        }
        if self.wrong_answers.is_empty() || problem.options.is_debug {
            return Ok(());
        }
        let Ok(checked) = problem.build_solution(builder, true) else {
            return Ok(());
        };
        let start = Instant::now();
        for (label, case) in self.wrong_answers.iter().filter_map(|&case| load(case)) {
            let job = Job { command: &checked.command, ..problem.solution_job(&case.input) };
            let (run, _) = execute(builder.runner, problem, &case, &job)?;
            if let Some(overflow) =
                overflow(&run.stderr, &problem.source.path, &problem.source.lossy_text())
            {
                let subject = label.map_or(" it".into(), |label| format!(", {label}"));
                report.hint(&format!("with --debug{subject} panics: {overflow}"));
                break;
            } else if start.elapsed() > OVERFLOW_SEARCH {
                break;
            }
        }
        Ok(())
    }

    fn name_looser_comparison(&self, used: Comparison, report: &Report) {
        let (by_tolerance, by_layout): (Vec<Comparison>, _) =
            self.near_misses.iter().partition(|other| other.tolerance != used.tolerance);
        let tolerances = by_tolerance.iter().filter_map(|other| other.tolerance);
        if let Some(tolerance) = tolerances.reduce(f64::max) {
            report.hint(&format!("the numbers are close; if the judge allows an error, add //! Tolerance: {tolerance:e}"));
        }
        if by_layout.iter().any(|other| other.any_case) {
            report.hint("only letter case or white space differs; if the judge allows that, add //! Compare: words, any case");
        } else if !by_layout.is_empty() && used.layout == Layout::Boj {
            report.hint("only white space differs; BOJ takes one blank and one line break as the same, but not two blanks, an empty line or a leading blank");
        } else if !by_layout.is_empty() {
            report
                .hint("only white space differs; if the judge allows that, add //! Compare: words");
        }
    }
}

/// The first release took such a line for a plain comment.
fn name_unused_files(problem: &Problem, report: &Report) {
    let header = &problem.header;
    let code = code(&problem.source.lossy_text()).concat();
    for (side, file) in [("Input", &header.input_file), ("Output", &header.output_file)] {
        if let Some(name) = file.as_ref().filter(|name| !code.contains(*name)) {
            report.hint(&format!("the comment \"{side} file: {name}\" is a setting; deleting that line restores stdin and stdout"));
        }
    }
}

/// What overflowed and where.
fn overflow(stderr: &[u8], path: &str, source: &str) -> Option<String> {
    let (place, message) = panic::place_and_message(stderr)?;
    let (operation, _) = message.strip_prefix("attempt to ")?.split_once(" with overflow")?;
    let place = place.strip_prefix(&format!("{path}:")).and_then(|rest| {
        let number: usize = rest.split(':').next()?.parse().ok()?;
        let line = source.lines().nth(number.checked_sub(1)?)?.trim();
        Some(format!("at {path}:{number}: {line:.80}"))
    });
    let place = place.as_deref().unwrap_or("inside a call such as sum or pow");
    Some(format!("attempt to {operation} with overflow, {place}"))
}

#[test]
fn an_overflow_is_found_in_either_format_and_no_other_panic_is() {
    let found =
        |stderr: &str| overflow(format!("thread {stderr}").as_bytes(), "a.rs", "one\n  x * y\n");
    let wanted = Some("attempt to multiply with overflow, at a.rs:2: x * y".to_string());
    assert_eq!(found("panicked at a.rs:2:3:\nattempt to multiply with overflow"), wanted);
    assert_eq!(found("panicked at 'attempt to multiply with overflow', a.rs:2:3"), wanted);
    assert!(found("panicked at /std.rs:9:1:\nattempt to add with overflow")
        .unwrap()
        .contains("sum"));
    assert_eq!(found("panicked at a.rs:2:3:\nattempt to divide by zero"), None);
}
