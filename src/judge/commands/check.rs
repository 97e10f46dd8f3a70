//! check.sh: judges problems on their cases.

use super::arguments::{self, Arguments};
use crate::build::Workshop;
use crate::cases::{self, CaseFiles};
use crate::console::{notice, Stream};
use crate::problem::{Options, Problem};
use crate::process::side_by_side;
use crate::report::Report;
use crate::text::visible::columns;
use crate::verdict::judge_files;
use crate::workspace::cases_folder;
use crate::Result;
use std::ops::ControlFlow;

pub fn run(mut arguments: Arguments) -> Result<u8> {
    let (options, jobs) = (arguments.judging()?, arguments.jobs()?);
    let names = arguments::problems(&arguments.operands()?)?;
    let (workshop, mut report) = (Workshop::open(jobs)?, Report::to(Stream::Out));
    for_each_problem(
        &workshop,
        &names,
        &options,
        &mut report,
        &mut |problem, report| check_problem(&workshop, &problem, report).map(drop),
    )?;
    Ok(report.score())
}

/// Builds a few problems at a time, so that all cores work and the report still starts early.
pub fn for_each_problem(
    workshop: &Workshop,
    names: &[String],
    options: &Options,
    report: &mut Report,
    action: &mut dyn FnMut(Problem, &mut Report) -> Result<()>,
) -> Result<()> {
    for batch in names.chunks(4 * workshop.runner.jobs()) {
        let prepared = side_by_side(batch, &|name| {
            Problem::prepare(workshop, name, options, &[])
        });
        for (name, prepared) in batch.iter().zip(prepared) {
            if let Some(problem) = report.admit(name, prepared?) {
                action(problem, report)?;
            }
        }
    }
    Ok(())
}

/// Reports each case, and returns them all if all passed.
pub fn check_problem(
    workshop: &Workshop,
    problem: &Problem,
    report: &mut Report,
) -> Result<Option<Vec<CaseFiles>>> {
    let (name, runner, failed_before) = (&problem.name, &workshop.runner, report.failed);
    let cases::Listing {
        cases,
        notices,
        faults,
    } = cases::list(name);
    notices.iter().for_each(|text| notice(text));
    faults.iter().for_each(|fault| report.unjudged(name, fault));
    if cases.is_empty() && faults.is_empty() {
        report.unjudged(
            name,
            &format!(
                "no cases: save a sample as {}/1.in and 1.out",
                cases_folder(name)
            ),
        );
    }
    let labels: Vec<String> = cases
        .iter()
        .map(|case| format!("{name}/{}", case.label))
        .collect();
    report.width = labels.iter().map(|label| columns(label)).max().unwrap_or(0);
    runner.in_order(
        cases.len(),
        &|i| judge_files(runner, problem, &cases[i]),
        &mut |i, outcome| {
            report.outcome(&labels[i], &outcome);
            Ok(ControlFlow::Continue(()))
        },
    )?;
    Ok((report.failed == failed_before).then_some(cases))
}
