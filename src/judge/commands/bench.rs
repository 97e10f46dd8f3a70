//! bench.sh: times each problem's slowest case against an empty program.

use crate::arguments::{targets, usage, Arguments};
use crate::build::{BuildError, Builder};
use crate::check::check_each;
use crate::problem::{cases::CaseFiles, Helper, Options, Problem};
use crate::report::console::{notice, Stream};
use crate::report::{forecast, name_templates, wording::describe, Report};
use crate::run::{CommandLine, Fault, Job, Runner, Usage};
use crate::stress::forecast::{steps_of_worst_shape, Step};
use crate::stress::trial::Tester;
use crate::text::visible::table_row;
use crate::verdict::{Cause, Outcome};
use crate::Result;
use std::time::{Duration, Instant};

pub fn run(mut arguments: Arguments) -> Result<u8> {
    let with_brute = arguments.flag("--brute");
    let options = arguments.judging()?;
    let jobs = arguments.jobs()?;
    if let Some(size) = arguments.number("--size", 1..=1 << 62)? {
        if with_brute {
            return Err(usage("--size does not go with --brute"));
        }
        let name = arguments.one_problem()?;
        return bench_sizes(&Builder::open(jobs, notice)?, &name, &options, size);
    }
    let targets = targets::or_all(arguments.targets()?)?;
    let builder = Builder::open(jobs, notice)?;
    let mut report = Report::to(Stream::Err);
    report.is_quiet = true;
    let empty = builder.empty_program()?;
    Stream::Out
        .line("| Problem | Slowest case | Median time | Peak memory | To an empty program |");
    Stream::Out.line("| --- | --- | ---: | ---: | ---: |");
    check_each(&builder, &targets, &options, &mut report, &mut |passed, report| {
        bench_problem(&builder, &passed.problem, &passed.cases, &empty.command, with_brute, report)
    })?;
    Ok(report.status)
}

fn bench_sizes(builder: &Builder, name: &str, options: &Options, top_size: u64) -> Result<u8> {
    let mut report = Report::to(Stream::Out);
    let mut helpers = vec![Helper::Generator];
    if Helper::Validator.is_in(name) {
        helpers.push(Helper::Validator);
    }
    name_templates(name, &[Helper::Generator, Helper::Validator]);
    let prepared = match Helper::Generator.require(name) {
        Ok(file) if file.gets_seed_alone() => Err(BuildError::Unusable(format!(
            "{} takes no SIZE; scripts/new.sh --stress NAME adds a gen.rs that does",
            file.path
        ))),
        _ => Problem::prepare(builder, name, options, &helpers),
    };
    if let Some(problem) = report.admit(name, prepared)? {
        let tester = Tester::new(&builder.runner, &problem);
        Stream::Out.line(forecast::HEADING);
        let print_row = |step: &Step| forecast::print_row(&problem, step);
        let steps = steps_of_worst_shape(tester, top_size, &print_row, &forecast::print_shape)?;
        forecast::conclude(tester, &steps, top_size, &mut report);
    }
    Ok(report.status)
}

fn bench_problem(
    builder: &Builder,
    problem: &Problem,
    cases: &[CaseFiles],
    empty: &CommandLine,
    with_brute: bool,
    report: &mut Report,
) -> Result<()> {
    let name = &problem.name;
    if problem.has(Helper::Interactor) {
        notice(&format!(
            "{name} gets no row: its time on the clock would include its interactor's"
        ));
        return Ok(());
    }
    let (label, input) = slowest_case(&builder.runner, problem, cases)?;
    let case = format!("{name}/{label}");
    let empty = Job::new(empty, problem.helper_limits());
    let print_row =
        |title: &str, job: &Job| print_row(&builder.runner, [title, label], job, &empty);
    if let Some(fault) = print_row(name, &problem.solution_job(&input))? {
        report.outcome(&case, &Outcome::of(Cause::Fault(fault)));
    }
    if !with_brute {
        return Ok(());
    }
    let brute = match Helper::Brute.require(name).and_then(|file| file.build(builder)) {
        Ok(brute) => brute,
        Err(error) => return report.not_built(name, error),
    };
    let job = problem.brute_job(&brute.command, &input);
    if let Some(fault) = print_row(&format!("{name}, brute force"), &job)? {
        report.outcome(&case, &Outcome::of(Cause::HelperFailed(Helper::Brute, fault)));
    }
    Ok(())
}

/// By the least of a few runs, so that one hiccup does not pick the case.
fn slowest_case<'a>(
    runner: &Runner,
    problem: &Problem,
    cases: &'a [CaseFiles],
) -> Result<(&'a str, Vec<u8>)> {
    let mut slowest = ("", Vec::new());
    let mut longest = Duration::ZERO;
    for files in cases {
        let input = files.load(problem.header.comparison)?.input;
        let mut least = Duration::MAX;
        for _ in 0..5 {
            if least > longest {
                least = least.min(runner.run(&problem.solution_job(&input))?.usage.wall);
            }
        }
        if least > longest {
            slowest = (&files.label, input);
            longest = least;
        }
    }
    Ok(slowest)
}

/// From 101 rounds, or as few as 5 once 2 s are spent. A job that fails gets no row.
fn print_row(runner: &Runner, titles: [&str; 2], job: &Job, empty: &Job) -> Result<Option<Fault>> {
    let start = Instant::now();
    let mut of_job = Vec::new();
    let mut of_empty = Vec::new();
    while of_job.len() < 5 || (of_job.len() < 101 && start.elapsed().as_secs() < 2) {
        let baseline = runner.run(empty)?;
        let run = runner.run(job)?;
        if let Some(fault) = baseline.fault() {
            return Err(format!("the empty program failed: {}", describe(fault)).into());
        } else if run.fault().is_some() {
            return Ok(run.fault());
        }
        of_empty.push(baseline.usage);
        of_job.push(run.usage);
    }
    let median_ms = |mut series: Vec<Usage>| {
        series.sort_by_key(|usage| usage.wall);
        series[(series.len() - 1) / 2].wall.as_secs_f64() * 1000.0
    };
    let mb = of_job.iter().map(|usage| usage.peak_kb).max().unwrap_or(0) as f64 / 1024.0;
    let ms = median_ms(of_job);
    let figures =
        [format!("{ms:.2} ms"), format!("{mb:.1} MB"), format!("{:.2}×", ms / median_ms(of_empty))];
    Stream::Out.line(&table_row(&[&titles.map(String::from)[..], &figures].concat()));
    Ok(None)
}
