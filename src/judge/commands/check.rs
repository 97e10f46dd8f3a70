//! check.sh: judges problems on their cases.

use super::arguments::Arguments;
use super::targets::{named_or_all, targets, Target};
use super::watch;
use crate::build::Workshop;
use crate::cases::{self, CaseFiles};
use crate::console::{notice, Stream};
use crate::hints::Hints;
use crate::problem::{Options, Problem};
use crate::process::side_by_side;
use crate::report::Report;
use crate::text::visible::{columns, shell_word};
use crate::verdict::judge_files;
use crate::workspace::cases_folder;
use crate::Result;
use std::ops::ControlFlow;

/// Of a problem's failures, the rest get one line each.
const MOST_EXPLAINED: usize = 5;

/// What to do with a problem that has passed, and its cases.
pub type OnPass<'a> = &'a mut dyn FnMut(&Problem, &[CaseFiles], &mut Report) -> Result<()>;

pub fn run(mut arguments: Arguments) -> Result<u8> {
    let (options, jobs) = (arguments.judging()?, arguments.jobs()?);
    let (is_quiet, is_watching) = (arguments.flag("--quiet"), arguments.flag("--watch"));
    let operands = arguments.operands()?;
    match is_watching {
        true => watch::run(&targets(&operands)?, &options, jobs, is_quiet),
        false => check_all(&named_or_all(&operands)?, &options, jobs, is_quiet),
    }
}

pub fn check_all(targets: &[Target], options: &Options, jobs: usize, is_quiet: bool) -> Result<u8> {
    let mut report = Report::to(Stream::Out);
    report.is_quiet = is_quiet;
    check_each(&Workshop::open(jobs)?, targets, options, &mut report, &mut |_, _, _| Ok(()))?;
    Ok(report.score())
}

/// Builds a few problems at a time, so that all cores work and the report still starts early.
pub fn check_each(
    workshop: &Workshop,
    targets: &[Target],
    options: &Options,
    report: &mut Report,
    on_pass: OnPass,
) -> Result<()> {
    for batch in targets.chunks(4 * workshop.runner.jobs()) {
        let prepared =
            side_by_side(batch, &|target| Problem::prepare(workshop, &target.name, options, &[]));
        for (target, prepared) in batch.iter().zip(prepared) {
            let failed_before = report.failed;
            if let Some(problem) = report.admit(&target.name, prepared?) {
                let cases = find_cases(target, report);
                check_cases(workshop, &problem, &cases, report)?;
                if report.failed == failed_before {
                    on_pass(&problem, &cases, report)?;
                }
            }
        }
    }
    Ok(())
}

fn find_cases(Target { name, case }: &Target, report: &mut Report) -> Vec<CaseFiles> {
    let mut listing = cases::list(name);
    if let Some(label) = case {
        listing.cases.retain(|case| case.label == *label);
    } else {
        listing.notices.iter().for_each(|text| notice(text));
        listing.faults.iter().for_each(|fault| report.unjudged(name, fault));
    }
    if listing.cases.is_empty() {
        report.unjudged(
            name,
            &format!("no cases: save a sample as {}/1.in and 1.out", cases_folder(name)),
        );
    }
    listing.cases
}

fn check_cases(
    workshop: &Workshop,
    problem: &Problem,
    cases: &[CaseFiles],
    report: &mut Report,
) -> Result<()> {
    let (runner, mut failures, mut hints) = (&workshop.runner, Vec::new(), Hints::default());
    let labels: Vec<String> =
        cases.iter().map(|case| format!("{}/{}", problem.name, case.label)).collect();
    report.width = labels.iter().map(|label| columns(label)).max().unwrap_or(0);
    runner.in_order(
        cases.len(),
        &|i| judge_files(runner, problem, &cases[i]),
        &mut |i, outcome| {
            match failures.len() < MOST_EXPLAINED {
                true => report.outcome(&labels[i], &outcome),
                false => report.verdict(outcome.verdict(), &labels[i], outcome.usage),
            }
            failures.extend(outcome.cause.is_some().then_some(&labels[i]));
            hints.note(i, &outcome);
            Ok(ControlFlow::Continue(()))
        },
    )?;
    if let Some(next) = failures.get(MOST_EXPLAINED) {
        let command = format!("scripts/check.sh {}", shell_word(next));
        report.say(&format!(
            "only the first {MOST_EXPLAINED} failures are explained; for the next, run {command}"
        ));
    }
    hints.give(
        workshop,
        problem,
        &|i| Some((labels[i].clone(), cases[i].load(problem.comparison).ok()?)),
        report,
    )
}
