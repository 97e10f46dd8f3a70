//! bench.sh: times each problem's slowest case, or one problem on growing inputs.

use crate::arguments::{targets, usage, Arguments};
use crate::bench::sizes::{steps_of_worst_shape, Step};
use crate::bench::{forecast::Forecast, timing};
use crate::build::{start_runner, Builder};
use crate::check::{check_each, Passed};
use crate::problem::{Helper, Options, Problem};
use crate::report::console::{notice, Stream};
use crate::report::{bench, warn_of_templates, Report};
use crate::run::{CommandLine, Job};
use crate::trial::Tester;
use crate::verdict::{Cause, Outcome};
use crate::Result;

pub fn run(mut arguments: Arguments) -> Result<u8> {
    let with_brute = arguments.flag("--brute");
    let options = arguments.judging()?;
    let runner = start_runner(arguments.jobs()?)?;
    let builder = Builder::new(&runner, notice)?;
    if let Some(size) = arguments.size()? {
        if with_brute {
            return Err(usage("--size does not go with --brute"));
        }
        return bench_sizes(&builder, &arguments.one_problem()?, &options, size);
    }
    let targets = targets::or_all(arguments.targets()?)?;
    let mut report = Report::to(Stream::Err);
    report.is_quiet = true;
    let empty = builder.empty_program()?;
    bench::print_timing_heading();
    check_each(&builder, &targets, &options, &mut report, &mut |passed, report| {
        bench_problem(&builder, &passed, &empty.command, with_brute, report)
    })?;
    Ok(report.status)
}

fn bench_sizes(builder: &Builder, name: &str, options: &Options, top_size: u64) -> Result<u8> {
    let mut report = Report::to(Stream::Out);
    let mut helpers = vec![Helper::Generator];
    if Helper::Validator.is_in(name) {
        helpers.push(Helper::Validator);
    }
    warn_of_templates(name, &[Helper::Validator]);
    let prepared = Helper::Generator
        .require_own(name)
        .and_then(|_| Problem::prepare(builder, name, options, &helpers));
    let Some(problem) = report.problem_if_built(name, prepared)? else {
        return Ok(report.status);
    };
    let tester = Tester::new(builder.runner, &problem);
    Stream::Out.line(bench::SIZE_HEADING);
    let print_size = |step: &Step| bench::print_size(&problem, step, top_size);
    let steps = steps_of_worst_shape(tester, top_size, &print_size, &bench::print_shape)?;
    let forecast = Forecast::from(steps, top_size);
    bench::print_forecast(tester, &forecast, top_size);
    Ok(forecast.last.outcome.verdict().exit_code())
}

fn bench_problem(
    builder: &Builder,
    Passed { problem, cases, .. }: &Passed,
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
    let (label, input) = timing::slowest_case(builder.runner, problem, cases)?;
    let case = format!("{name}/{label}");
    let empty = Job::new(empty, problem.helper_limits());
    match timing::time(builder.runner, &problem.solution_job(&input), &empty)? {
        Ok(timing) => bench::print_timing(name, label, &timing),
        Err(fault) => report.outcome(&case, &Outcome::of(Cause::Fault(fault))),
    }
    if !with_brute {
        return Ok(());
    }
    let brute = match Helper::Brute.require(name).and_then(|file| file.build(builder)) {
        Ok(brute) => brute,
        Err(error) => return report.not_built(name, error),
    };
    match timing::time(builder.runner, &problem.brute_job(&brute.command, &input), &empty)? {
        Ok(timing) => bench::print_timing(&format!("{name}, brute force"), label, &timing),
        Err(fault) => {
            report.outcome(&case, &Outcome::of(Cause::HelperFailed(Helper::Brute, fault)))
        }
    }
    Ok(())
}
