//! run.sh: runs a solution once, with its output on the user's own streams.

use crate::arguments::{targets, usage, Arguments};
use crate::build::{start_runner, Builder};
use crate::problem::cases::{self, Case};
use crate::problem::{Helper, Options, Problem, Program};
use crate::report::console::{notice, read_stdin, Stream};
use crate::report::{wording::figures, Report};
use crate::run::{shutdown, Attached, Ending, Job, FOREVER};
use crate::system::SIGINT;
use crate::text::comparison::Comparison;
use crate::verdict::{execute, failure, Outcome};
use crate::workspace::callers_path;
use crate::Result;
use std::io::{stdin, IsTerminal};
use std::time::Duration;

pub fn run(mut arguments: Arguments) -> Result<u8> {
    let options = Options { is_local: true, ..arguments.judging()? };
    let (name, case) = match &arguments.operands()?[..] {
        [] => (targets::last()?, None),
        [operand] => match targets::target(operand) {
            Err(_) if targets::is_data_file(operand) => (targets::last()?, Some(operand.clone())),
            target => target.map(|target| (target.name, target.case))?,
        },
        [name, case] => (targets::problem(name)?, Some(case.clone())),
        _ => return Err(usage("expected [NAME] [CASE]")),
    };
    let mut case = case.map(|case| load(&name, &case)).transpose()?;
    let mut programs = vec![Program::Solution];
    if case.is_some() && Helper::Interactor.is_in(&name) {
        programs.push(Program::Helper(Helper::Interactor));
    }
    let runner = start_runner(1)?;
    let builder = Builder::new(&runner, notice)?;
    let mut report = Report::to(Stream::Err);
    let Some(problem) =
        report.problem_if_built(&name, Problem::with(&builder, &name, &options, &programs))?
    else {
        return Ok(report.status);
    };
    if case.is_none() && problem.header.input_file.is_some() {
        case = Some(Case { input: read_stdin("the input")?, expected: None });
    }

    let mut job: Job = problem.solution_job(case.as_ref().map_or(b"", |case| &case.input));
    job.attached = Attached::Output;
    job.limits.output_bytes = u64::MAX;
    if case.is_none() {
        // It waits for a person, or for whatever feeds the pipe.
        job.attached = Attached::All;
        job.limits.clock = FOREVER;
        job.limits.cpu = if stdin().is_terminal() { FOREVER } else { job.limits.cpu };
    }
    let (run, interactor) = match &case {
        Some(case) => execute(builder.runner, &problem, case, &job)?,
        None => (builder.runner.run(&job)?, None),
    };
    if run.ending == Ending::Signal(SIGINT) {
        // Ctrl-C reaches the solution and the judge together, and is no fault.
        std::thread::sleep(Duration::from_millis(100));
        shutdown::wait_if_ending();
    }
    Stream::Out.raw(run.output());
    Stream::Err.raw(interactor.as_ref().map_or(b"", |run| &run.stderr));
    notice(&figures(run.usage).split_whitespace().collect::<Vec<&str>>().join(" "));
    if let Some(cause) = failure(&run, interactor.as_ref()) {
        report.outcome(&name, &Outcome::of(cause));
    }
    Ok(report.status)
}

/// One of the problem's cases, or else any file.
fn load(name: &str, argument: &str) -> Result<Case> {
    match targets::case(name, argument) {
        Ok(files) => Ok(files.load(Comparison::LINES)?),
        Err(_) if callers_path(argument).is_file() => {
            Ok(Case { input: cases::read_text(&callers_path(argument))?, expected: None })
        }
        Err(error) => Err(error),
    }
}
