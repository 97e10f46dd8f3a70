//! stress.sh: looks for an input on which the solution and the brute force disagree.

use super::arguments::Arguments;
use crate::build::Workshop;
use crate::console::{notice, progress, Stream};
use crate::problem::{Helper, Problem};
use crate::report::{word, Report};
use crate::trial::{Origin, Rig, Trial};
use crate::verdict::Verdict;
use crate::workspace::cases_folder;
use crate::{store, Error, Result};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// A broken helper shows in the first runs. Alone, one that hangs is waited for only once.
const RUNS_ALONE: usize = 4;

pub fn run(mut arguments: Arguments) -> Result<u8> {
    let runs = arguments
        .number("--runs", 1..=1_000_000_000)?
        .unwrap_or(500);
    let seed = arguments
        .number("--seed", 0..=999_999_999_999_999_999)?
        .unwrap_or(1);
    let (options, jobs) = (arguments.judging()?, arguments.jobs()?);
    let name = arguments.one_problem()?;
    let (workshop, mut report) = (Workshop::open(jobs)?, Report::to(Stream::Out));
    let mut helpers = vec![Helper::Generator];
    helpers.extend(
        (Helper::Brute.is_in(&name) || !Helper::Interactor.is_in(&name)).then_some(Helper::Brute),
    );
    let prepared = Problem::prepare(&workshop, &name, &options, &helpers)?;
    if let Some(problem) = report.admit(&name, prepared) {
        let rig = Rig {
            runner: &workshop.runner,
            problem: &problem,
        };
        if let Some(failure) = find_failure(&rig, runs, seed, &mut report)? {
            for trial in shorten(&rig, failure)? {
                report_trial(&rig, &trial, &mut report)?;
            }
        }
    }
    Ok(report.score())
}

fn find_failure(
    rig: &Rig,
    runs: u64,
    first_seed: u64,
    report: &mut Report,
) -> Result<Option<Trial>> {
    let (mut failure, mut any_input) = (None, false);
    let mut any_answer = rig.problem.has(Helper::Checker) || rig.problem.has(Helper::Interactor);
    let starts = (0..=RUNS_ALONE).take_while(|&start| start < runs as usize);
    for start in starts {
        let count = if start < RUNS_ALONE {
            1
        } else {
            runs as usize - start
        };
        let work = |i: usize| {
            let run = (start + i) as u64;
            let origin = Origin {
                seed: first_seed + run,
                size: 1 + 99 * run / (runs - 1).max(1),
            };
            rig.try_input(origin, rig.generate(origin)?)
        };
        rig.runner.in_order(count, &work, &mut |i, trial| {
            if (start + i) % 10 == 0 {
                progress(&format!("run {} of {runs}", start + i + 1));
            }
            if trial.outcome.cause.is_some() {
                failure = Some(trial);
                return Ok(ControlFlow::Break(()));
            }
            any_input |= !trial.case.input.is_empty();
            any_answer |= trial.case.expected.is_some_and(|answer| !answer.is_empty());
            report.passed += 1;
            Ok(ControlFlow::Continue(()))
        })?;
        if failure.is_some() {
            return Ok(failure);
        }
    }
    progress("");
    for (any, helper) in [(any_input, "generator"), (any_answer, "brute force")] {
        if !any {
            report.unjudged(
                &rig.problem.name,
                &format!("the {helper} printed nothing in every run"),
            );
        }
    }
    Ok(None)
}

/// Goes through new seeds, and through the sizes from 1 up, so it also works for a
/// generator that ignores SIZE. Returns the shortest failure, and any ERR that ended the search.
fn shorten(rig: &Rig, mut best: Trial) -> Result<Vec<Trial>> {
    const PATIENCE: u64 = 2000;
    if best.outcome.verdict() == Verdict::Unjudged {
        return Ok(vec![best]);
    }
    progress(&format!(
        "{}; looking for a shorter input",
        word(best.outcome.verdict())
    ));
    let slowness = best.outcome.usage.unwrap_or_default().wall;
    let deadline = Instant::now() + Duration::from_secs(5) + 3 * slowness;
    let (first_seed, mut tries, mut give_up_at) = (best.origin.seed + 1, 0, PATIENCE);
    // Two bytes are one character and a line break.
    while tries < give_up_at && Instant::now() < deadline && best.case.input.len() > 2 {
        let origin = Origin {
            seed: first_seed + tries,
            size: 1 + tries % best.origin.size,
        };
        tries += 1;
        let generated = rig.generate(origin)?;
        if generated
            .as_ref()
            .is_ok_and(|input| input.len() >= best.case.input.len())
        {
            continue;
        }
        let trial = rig.try_input(origin, generated)?;
        match trial.outcome.verdict() {
            Verdict::Accepted => {}
            Verdict::Unjudged => return Ok(vec![best, trial]),
            _ => (best, give_up_at) = (trial, tries + PATIENCE),
        }
    }
    Ok(vec![best])
}

fn report_trial(rig: &Rig, trial: &Trial, report: &mut Report) -> Result<()> {
    progress("");
    let (name, command) = (&rig.problem.name, rig.command(trial.origin));
    if trial.outcome.verdict() == Verdict::Unjudged {
        report.outcome(name, &trial.outcome);
        report.say(&format!("generated by: {command}"));
        return Ok(());
    }
    let expected = trial.case.expected.as_deref().unwrap_or_default();
    let label = store::save_numbered(name, "stress-", &trial.case.input, Some(expected))
        .map_err(|Error(reason)| format!("{reason}; the failing input is that of: {command}"))?;
    report.outcome(&format!("{name}/{label}"), &trial.outcome);
    report.say(&format!("generated by: {command}"));
    report.say(&format!(
        "saved as: {}/{label}.in and .out",
        cases_folder(name)
    ));
    if rig.generate(trial.origin)?.ok().as_ref() != Some(&trial.case.input) {
        notice("the generator gave another input for the same arguments; seed it with SEED");
    }
    Ok(())
}
