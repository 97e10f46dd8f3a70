//! bench.sh: times each problem's slowest case against an empty program.

use super::arguments::{usage, Arguments};
use super::check::check_each;
use super::targets::named_or_all;
use crate::build::Workshop;
use crate::cases::CaseFiles;
use crate::console::{notice, Stream};
use crate::problem::{Helper, Problem};
use crate::process::{Fault, Job, Runner, Usage};
use crate::report::{describe, Report};
use crate::text::visible::table_row;
use crate::verdict::{Cause, Outcome};
use crate::Result;
use std::path::Path;
use std::time::{Duration, Instant};

pub fn run(mut arguments: Arguments) -> Result<u8> {
    let (with_brute, options, jobs) =
        (arguments.flag("--brute"), arguments.judging()?, arguments.jobs()?);
    if let Some(size) = arguments.number("--size", 1..=1 << 62)? {
        if with_brute {
            return Err(usage("--size does not go with --brute"));
        }
        let name = arguments.one_problem()?;
        return super::foresee::run(&Workshop::open(jobs)?, &name, &options, size);
    }
    let targets = named_or_all(&arguments.operands()?)?;
    let (workshop, mut report) = (Workshop::open(jobs)?, Report::to(Stream::Err));
    report.is_quiet = true;
    let empty = workshop.empty_program()?;
    Stream::Out
        .line("| Problem | Slowest case | Median time | Peak memory | To an empty program |");
    Stream::Out.line("| --- | --- | ---: | ---: | ---: |");
    check_each(&workshop, &targets, &options, &mut report, &mut |problem, cases, report| {
        bench_problem(&workshop, problem, cases, &empty, with_brute, report)
    })?;
    Ok(report.status)
}

fn bench_problem(
    workshop: &Workshop,
    problem: &Problem,
    cases: &[CaseFiles],
    empty: &Path,
    with_brute: bool,
    report: &mut Report,
) -> Result<()> {
    let (name, runner) = (&problem.name, &workshop.runner);
    if problem.has(Helper::Interactor) {
        notice(&format!(
            "{name} gets no row: its time on the clock would include its interactor's"
        ));
        return Ok(());
    }
    let (label, input) = slowest_case(runner, problem, cases)?;
    let empty = Job::new(empty, problem.helper_limits());
    let add_row = |title: &str, job: &Job, blame: fn(Fault) -> Cause, report: &mut Report| {
        match measure(runner, job, &empty)? {
            Ok(figures) => Stream::Out
                .line(&table_row(&[[title, label].map(String::from).to_vec(), figures].concat())),
            Err(fault) => report.outcome(&format!("{name}/{label}"), &Outcome::of(blame(fault))),
        }
        Result::<()>::Ok(())
    };
    add_row(name, &problem.solution_job(&input), Cause::Fault, report)?;
    if with_brute {
        match Helper::Brute.prepare(workshop, name)? {
            Err(unready) => report.unready(name, &unready),
            Ok(brute) => {
                let job = problem.brute_job(&brute.path, &input);
                let blame = |fault| Cause::HelperFailed(Helper::Brute, fault);
                add_row(&format!("{name}, brute force"), &job, blame, report)?;
            }
        }
    }
    Ok(())
}

/// By the least of a few runs, so that one hiccup does not pick the case.
fn slowest_case<'a>(
    runner: &Runner,
    problem: &Problem,
    cases: &'a [CaseFiles],
) -> Result<(&'a str, Vec<u8>)> {
    let (mut slowest, mut longest) = (("", Vec::new()), Duration::ZERO);
    for files in cases {
        let (input, mut least) = (files.load(problem.comparison)?.input, Duration::MAX);
        for _ in 0..5 {
            if least > longest {
                least = least.min(runner.run(&problem.solution_job(&input))?.usage.wall);
            }
        }
        if least > longest {
            (slowest, longest) = ((files.label.as_str(), input), least);
        }
    }
    Ok(slowest)
}

/// The time, the memory and the ratio, from 101 rounds, or as few as 5 once 2 s are spent.
fn measure(runner: &Runner, job: &Job, empty: &Job) -> Result<Result<Vec<String>, Fault>> {
    let (start, mut own, mut yardstick) = (Instant::now(), Vec::new(), Vec::new());
    while own.len() < 5 || (own.len() < 101 && start.elapsed().as_secs() < 2) {
        let (baseline, run) = (runner.run(empty)?, runner.run(job)?);
        if let Some(fault) = baseline.fault() {
            return Err(format!("the empty program failed: {}", describe(fault)).into());
        } else if let Some(fault) = run.fault() {
            return Ok(Err(fault));
        }
        yardstick.push(baseline.usage);
        own.push(run.usage);
    }
    let median_ms = |series: &mut Vec<Usage>| {
        series.sort_by_key(|usage| usage.wall);
        series[(series.len() - 1) / 2].wall.as_secs_f64() * 1000.0
    };
    let peak_kb = own.iter().map(|usage| usage.peak_kb).max().unwrap_or(0);
    Ok(Ok(vec![
        format!("{:.2} ms", median_ms(&mut own)),
        format!("{:.1} MB", peak_kb as f64 / 1024.0),
        format!("{:.2}×", median_ms(&mut own) / median_ms(&mut yardstick)),
    ]))
}
