//! Judges problems on their stored cases, for check.sh, bench.sh and copy.sh.

pub mod hints;

use crate::build::Builder;
use crate::problem::cases::{self, CaseFiles};
use crate::problem::{Options, Problem};
use crate::report::{console::notice, wording::OVERFLOW_NOT_CHECKED, Report};
use crate::run::side_by_side;
use crate::text::visible::{columns, shell_word};
use crate::verdict::{judge_files, Outcome};
use crate::workspace::{cases_folder, store};
use crate::Result;
use hints::Hints;
use std::ops::ControlFlow;

/// Of a problem's failures, the rest get one line each.
const MOST_EXPLAINED: usize = 5;

#[derive(Clone)]
pub struct Target {
    pub name: String,
    /// The label of the one case that is meant.
    pub case: Option<String>,
}

impl Target {
    pub fn whole(name: String) -> Target {
        Target { name, case: None }
    }
}

/// A problem that has passed, with its cases and their outcomes.
pub struct Passed {
    pub problem: Problem,
    pub cases: Vec<CaseFiles>,
    pub outcomes: Vec<Outcome>,
}

/// Builds a few problems at a time, so that all cores work and the report still starts early.
pub fn check_each(
    builder: &Builder,
    targets: &[Target],
    options: &Options,
    report: &mut Report,
    on_pass: &mut dyn FnMut(Passed, &mut Report) -> Result<()>,
) -> Result<()> {
    for batch in targets.chunks(4 * builder.runner.jobs()) {
        let prepared =
            side_by_side(batch, &|target| Problem::prepare(builder, &target.name, options, &[]));
        for (target, prepared) in batch.iter().zip(prepared) {
            let failed_before = report.failed;
            if let Some(problem) = report.problem_if_built(&target.name, prepared)? {
                let cases = find_cases(target, report);
                let outcomes = check_cases(builder, &problem, &cases, report)?;
                if report.failed == failed_before {
                    on_pass(Passed { problem, cases, outcomes }, report)?;
                }
            }
        }
    }
    Ok(())
}

fn find_cases(Target { name, case }: &Target, report: &mut Report) -> Vec<CaseFiles> {
    let folder = cases_folder(name);
    store::remove_abandoned_drafts(&folder);
    let mut listing = cases::list(name);
    if let Some(label) = case {
        listing.cases.retain(|case| case.label == *label);
    } else {
        listing.notices.iter().for_each(|text| notice(text));
        listing.faults.iter().for_each(|fault| report.unjudged(name, fault));
    }
    if listing.cases.is_empty() {
        report.unjudged(name, &format!("no cases: save a sample as {folder}/1.in and 1.out, or paste one into scripts/add.sh"));
    }
    listing.cases
}

fn check_cases(
    builder: &Builder,
    problem: &Problem,
    cases: &[CaseFiles],
    report: &mut Report,
) -> Result<Vec<Outcome>> {
    let mut outcomes = Vec::new();
    let mut failures = Vec::new();
    let mut hints = Hints::default();
    let labels: Vec<String> =
        cases.iter().map(|case| format!("{}/{}", problem.name, case.label)).collect();
    report.width = labels.iter().map(|label| columns(label)).max().unwrap_or(0);
    let judge = |i: usize| judge_files(builder, problem, &cases[i]);
    builder.runner.in_order(cases.len(), &judge, &mut |i, outcome| {
        if failures.len() < MOST_EXPLAINED {
            report.outcome(&labels[i], &outcome);
        } else {
            report.verdict(outcome.verdict(), &labels[i], outcome.usage);
        }
        if outcome.cause.is_some() {
            failures.push(&labels[i]);
        }
        hints.note(i, &outcome);
        outcomes.push(outcome);
        Ok(ControlFlow::Continue(()))
    })?;
    if let Some(next) = failures.get(MOST_EXPLAINED) {
        let command = format!("scripts/check.sh {}", shell_word(next));
        report.say(&format!(
            "only the first {MOST_EXPLAINED} failures are explained; for the next, run {command}"
        ));
    }
    if failures.is_empty()
        && !cases.is_empty()
        && cases.iter().all(CaseFiles::is_meant_to_lack_answer)
    {
        notice(&format!(
            "no answer of {} was checked, since no case here has one; scripts/add.sh adds a sample",
            problem.name
        ));
    }
    if problem.header.wraps_on_purpose && cases.iter().any(CaseFiles::is_meant_to_lack_answer) {
        notice(OVERFLOW_NOT_CHECKED);
    }
    let load =
        |i: usize| Some((Some(labels[i].clone()), cases[i].load(problem.header.comparison).ok()?));
    hints.give(builder, problem, &load, report)?;
    Ok(outcomes)
}
