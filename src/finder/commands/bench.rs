//! bench.sh: times each problem's slowest case, or one problem on growing inputs.

use crate::bench::shapes::Shapes;
use crate::bench::sizes::{Bench, Step};
use crate::bench::timing::Timed;
use crate::bench::{forecast::Forecast, report as tables, timing};
use crate::inputs::generator::{GeneratorSource, Generators};
use crate::inputs::{load_format, wanted::Size};
use crate::trial::saved_failure;
use judge::arguments::{targets, usage, Arguments};
use judge::build::{start_runner, Builder};
use judge::check::{check_each, Passed, Target};
use judge::helper_runner::{HelperRunner, InputCheck};
use judge::problem::{cases, cases::Case, Helper, Options, Problem};
use judge::report::console::{notice, Stream};
use judge::report::{warn_of_templates, wording::no_shapes, Report};
use judge::run::{CommandLine, Job};
use judge::verdict::{Cause, Outcome};
use judge::workspace::{exists, format_path};
use judge::Result;

pub fn run(mut arguments: Arguments) -> Result<u8> {
    let with_brute = arguments.flag("--brute");
    let options = arguments.judging()?;
    let runner = start_runner(arguments.jobs()?)?;
    let builder = Builder::new(&runner, notice)?;
    if let Some(size) = arguments.size()? {
        if with_brute {
            return Err(usage("--size does not go with --brute"));
        }
        return bench_sizes(&builder, &arguments.one_problem()?, &options, Some(size));
    }
    let named = arguments.targets()?;
    match &named[..] {
        [Target { name, case: None }] if !with_brute && exists(format_path(name)) => {
            if !cases::list(name).cases.is_empty() {
                match bench_cases(&builder, &named, &options, false)? {
                    0 => Stream::Out.line(""),
                    status => return Ok(status),
                }
            }
            bench_sizes(&builder, name, &options, None)
        }
        _ => bench_cases(&builder, &targets::or_all(named)?, &options, with_brute),
    }
}

fn bench_cases(
    builder: &Builder,
    targets: &[Target],
    options: &Options,
    with_brute: bool,
) -> Result<u8> {
    let mut report = Report::to(Stream::Err);
    report.is_quiet = true;
    let empty = builder.empty_program()?;
    tables::print_timing_heading();
    check_each(builder, targets, options, &mut report, &mut |passed, report| {
        bench_problem(builder, &passed, &empty.command, with_brute, report)
    })?;
    Ok(report.status)
}

/// With a SIZE the inputs come from the generator, unless there is only a format.
fn bench_sizes(builder: &Builder, name: &str, options: &Options, size: Option<u64>) -> Result<u8> {
    let mut report = Report::to(Stream::Out);
    let format = match load_format(name) {
        Ok(format) => format,
        Err(error) => return report.not_built(name, error).map(|()| report.status),
    };
    let generator = Helper::Generator.require_own(name);
    let source = format.as_ref().filter(|_| size.is_none() || generator.is_err());
    let mut needed = Vec::from_iter(source.is_none().then_some(Helper::Generator));
    needed.extend(Helper::Validator.is_in(name).then_some(Helper::Validator));
    warn_of_templates(name, &[Helper::Validator]);
    let prepared = match generator {
        Err(error) if source.is_none() => Err(error),
        _ => Problem::prepare(builder, name, options, &needed),
    };
    let Some(problem) = report.problem_if_built(name, prepared)? else {
        return Ok(report.status);
    };
    let format = format.as_ref().map(|source| source as &dyn InputCheck);
    let helpers = HelperRunner { format, ..HelperRunner::new(builder.runner, &problem) };
    if let Some(source) = source {
        if let Some((label, outcome)) = helpers.first_misfit() {
            report.outcome(&format!("{name}/{label}"), &outcome);
            return Ok(report.status);
        }
        let highest = source.format().highest_count();
        let top_size = size.map_or(highest, |size| size.min(highest));
        let top = if top_size == highest { Size::Limits } else { Size::UpTo(top_size) };
        return bench_source(
            builder,
            &Bench { helpers, shapes: Shapes::Planned(source), top_size, top },
        );
    }
    let top_size = size.unwrap_or(1);
    let source = GeneratorSource::learn(Generators::of(helpers), top_size)?;
    if !source.has_shapes() {
        notice(&no_shapes(name));
    }
    bench_source(
        builder,
        &Bench { helpers, shapes: Shapes::Listed(&source), top_size, top: Size::Limits },
    )
}

fn bench_source(builder: &Builder, bench: &Bench) -> Result<u8> {
    let (problem, top_size) = (bench.helpers.problem, bench.top_size);
    let (is_from_generator, promises) = match bench.shapes {
        Shapes::Listed(_) => (true, &[][..]),
        Shapes::Planned(source) => (false, source.unchecked_promises(problem)),
    };
    Stream::Out.line(tables::SIZE_HEADING);
    let print_size = |step: &Step| tables::print_size(problem, step, top_size);
    let forecast =
        Forecast::from(bench.steps_of_worst_shape(&print_size, &tables::print_shape)?, top_size);
    tables::print_forecast(problem, &forecast, top_size);
    if is_from_generator && forecast.has_stopped_growing && forecast.last.outcome.cause.is_none() {
        notice("the input has stopped growing with SIZE: see that the generator reaches the judge's largest");
    }
    let Step { failing_input, outcome, .. } = forecast.last;
    if let Some(input) = failing_input {
        let case = Case { input, expected: None };
        if !promises.is_empty() {
            let mut report = Report::to(Stream::Out);
            report.unjudged(&problem.name, "that input may be invalid");
            saved_failure::set_aside(problem, &case, &outcome, promises, &report)?;
            return Ok(report.status);
        }
        let saved = saved_failure::save(builder, problem, &case, &outcome)?;
        Stream::Out.line(&format!("That input is {}", saved.description));
        if !bench.helpers.can_validate() {
            Stream::Out.line("If the problem forbids it, delete the case and add a validator.");
        }
    }
    Stream::Out
        .line("Answers were not checked; stress.sh checks them. Another input may be slower.");
    Ok(outcome.verdict().exit_code())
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
    let runner = builder.runner;
    let brute = match with_brute.then(|| Helper::Brute.require(name)?.build(builder)).transpose() {
        Ok(brute) => brute,
        Err(error) => {
            report.not_built(name, error)?;
            None
        }
    };
    // The brute force's time tells the cases apart where the solution's is all start-up.
    let (label, input) = timing::slowest_case(problem, cases, &|input| {
        let of_brute = brute.iter().map(|brute| problem.brute_job(&brute.command, input));
        let jobs = of_brute.chain([problem.solution_job(input)]);
        jobs.map(|job| Ok(runner.run(&job)?.usage.wall)).sum()
    })?;
    let case = format!("{name}/{label}");
    let empty = Job::new(empty, problem.helper_limits());
    match timing::time(builder.runner, &problem.solution_job(&input), &empty)? {
        Timed::Measured(timing) => tables::print_timing(name, label, &timing),
        Timed::Failed(fault) => report.outcome(&case, &Outcome::of(Cause::Fault(fault))),
    }
    let Some(brute) = brute else { return Ok(()) };
    match timing::time(builder.runner, &problem.brute_job(&brute.command, &input), &empty)? {
        Timed::Measured(timing) => {
            tables::print_timing(&format!("{name}, brute force"), label, &timing)
        }
        Timed::Failed(fault) => {
            report.outcome(&case, &Outcome::of(Cause::HelperFailed(Helper::Brute, fault)))
        }
    }
    Ok(())
}
