//! Stored cases in a stress test.

use super::counterexample::{conflict, report_failure};
use super::coverage::Coverage;
use super::reduce::Origin;
use crate::build::Builder;
use crate::problem::cases::{self, CaseFiles};
use crate::report::{console::notice, Report};
use crate::trial::Tester;
use crate::verdict::{judge_files, Verdict};
use crate::Result;
use std::ops::ControlFlow;

/// The first that the solution fails.
pub fn first_failure(tester: Tester, coverage: &mut Coverage) -> Result<Option<CaseFiles>> {
    let mut cases = cases::list(&tester.problem.name).cases;
    let mut failed: Option<usize> = None;
    let judge = |index: usize| judge_files(tester.runner, tester.problem, &cases[index]);
    tester.runner.in_order(cases.len(), &judge, &mut |index, outcome| {
        if outcome.blames_solution() {
            failed = Some(index);
            return Ok(ControlFlow::Break(()));
        } else if outcome.cause.is_some() {
            notice(&format!("case {} cannot be judged; check.sh says why", cases[index].label));
        } else {
            coverage.stored += 1;
            coverage.note_bytes(cases[index].inputs[0].metadata()?.len() as usize);
        }
        Ok(ControlFlow::Continue(()))
    })?;
    Ok(failed.map(|index| cases.swap_remove(index)))
}

pub fn shrink_case(
    builder: &Builder,
    tester: Tester,
    files: &CaseFiles,
    report: &mut Report,
) -> Result<()> {
    let label = format!("{}/{}", tester.problem.name, files.label);
    let trial = tester.try_stored(files.load(tester.problem.header.comparison)?)?;
    let has_stored_answer = !files.answers.is_empty();
    if !trial.outcome.blames_solution() {
        report.outcome(&label, &trial.outcome);
        report.say("so there is nothing to shrink");
    } else if !has_stored_answer && trial.has_blank_answer() {
        report.unjudged(&label, "the case has no answer, and the brute force printed nothing");
    } else if trial.outcome.verdict() == Verdict::WrongAnswer
        && has_stored_answer
        && tester.brute_contradicts(&trial.case)?
    {
        report.unjudged(&label, &conflict(files));
    } else {
        let path = files.inputs[0].display().to_string();
        report_failure(builder, tester, Origin::Stored(path), trial, report)?;
    }
    Ok(())
}
