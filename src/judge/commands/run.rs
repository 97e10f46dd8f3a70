//! run.sh: runs a solution once, with its output on the user's own streams.

use super::arguments::{usage, Arguments};
use super::targets;
use crate::build::Workshop;
use crate::cases::{self, Case};
use crate::console::{notice, read_stdin, Stream};
use crate::problem::{Helper, Problem};
use crate::process::{shutdown, Attached, Ending, Job, FOREVER, SIGINT};
use crate::report::{describe, figures, Report};
use crate::text::compare::Comparison;
use crate::verdict::{execute, Cause, Outcome};
use crate::workspace::callers_path;
use crate::Result;
use std::io::{stdin, IsTerminal};
use std::time::Duration;

pub fn run(mut arguments: Arguments) -> Result<u8> {
    let options = arguments.judging()?;
    let (name, case) = match &arguments.operands()?[..] {
        [target] => targets::target(target).map(|target| (target.name, target.case))?,
        [name, case] => (targets::problem(name)?, Some(case.clone())),
        _ => return Err(usage("expected NAME [CASE]")),
    };
    let mut case = case.map(|case| load(&name, &case)).transpose()?;
    let mut programs = vec![None];
    programs.extend(
        (case.is_some() && Helper::Interactor.is_in(&name)).then_some(Some(Helper::Interactor)),
    );
    let (workshop, mut report) = (Workshop::open(1)?, Report::to(Stream::Err));
    let Some(problem) = report.admit(&name, Problem::with(&workshop, &name, &options, &programs)?)
    else {
        return Ok(report.status);
    };
    if case.is_none() && problem.input_file.is_some() {
        case = Some(Case { input: read_stdin("the input")?, expected: None });
    }

    let mut job: Job = problem.solution_job(case.as_ref().map_or(b"", |case| &case.input));
    (job.attached, job.limits.output_bytes) = (Attached::Output, u64::MAX);
    if case.is_none() {
        // It waits for a person, or for whatever feeds the pipe.
        (job.attached, job.limits.clock) = (Attached::All, FOREVER);
        job.limits.cpu = if stdin().is_terminal() { FOREVER } else { job.limits.cpu };
    }
    let (run, interactor) = match &case {
        Some(case) => execute(&workshop.runner, &problem, case, &job)?,
        None => (workshop.runner.run(&job)?, None),
    };
    if run.ending == Ending::Signal(SIGINT) {
        // Ctrl-C reaches the solution and the judge together, and is no fault.
        std::thread::sleep(Duration::from_millis(100));
        shutdown::give_way();
    }
    Stream::Out.raw(run.output());
    Stream::Err.raw(&interactor.map_or(Vec::new(), |run| run.stderr));
    notice(&figures(run.usage).split_whitespace().collect::<Vec<&str>>().join(" "));
    let Some(fault) = run.fault() else {
        return Ok(0);
    };
    report.verdict(Outcome::of(Cause::Fault(fault)).verdict(), &name, None);
    report.say(&describe(fault));
    Ok(report.status)
}

/// One of the problem's cases, or else any file.
fn load(name: &str, argument: &str) -> Result<Case> {
    match targets::case(name, argument) {
        Ok(files) => Ok(files.load(Comparison::LINES)?),
        Err(_) if callers_path(argument).is_file() => {
            Ok(Case { input: cases::read(&callers_path(argument), true)?, expected: None })
        }
        Err(error) => Err(error),
    }
}
