//! What to try next, once for a problem that fails. No verdict depends on it.

use crate::build::{rustc::brief_warnings, Builder};
use crate::problem::cases::Case;
use crate::problem::Problem;
use crate::report::Report;
use crate::text::comparison::{Comparison, Layout};
use crate::verdict::{overflow, Outcome, Verdict};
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
        let extra_mb = problem.header.extra_memory_kb >> 10;
        if self.has_used_up_memory && extra_mb > 0 {
            report.say(&format!("that limit includes the {extra_mb} MB that BOJ adds for Rust"));
        }
        let warnings = brief_warnings(&problem.solution.warnings);
        warnings.iter().take(MOST_WARNINGS).for_each(|line| report.say(line));
        if warnings.len() > MOST_WARNINGS {
            report.say(&format!("and {} more", warnings.len() - MOST_WARNINGS));
        }
        let start = Instant::now();
        for (label, case) in self.wrong_answers.iter().filter_map(|&case| load(case)) {
            if let Some(found) = overflow::run_checked(builder, problem, &case)?.overflow() {
                let found = overflow::with_calling_line(builder, problem, &case, found)?;
                let subject = label.map_or(" it".into(), |label| format!(", {label}"));
                report.hint(&format!("with --debug{subject} panics: {}", found.description()));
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
