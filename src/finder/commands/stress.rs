//! stress.sh: finds an input that the solution gets wrong, shrinks it and saves it.

use crate::inputs::{bounds::testlib_validator, load_format};
use crate::stress::{find_failure, shrink_case, Options};
use crate::trial::{answer_check::AnswerCheck, Learned, Tester};
use judge::arguments::{targets, usage, Arguments};
use judge::build::{start_runner, Builder};
use judge::problem::{helper::StressInputs, Helper, Problem};
use judge::report::console::{notice, Stream};
use judge::report::{warn_of_templates, Report};
use judge::rust_source::code;
use judge::workspace::read_lossy;
use judge::Result;

const DEFAULT_RUNS: u64 = 500;
const DEFAULT_SECONDS: u64 = 30;
/// With it, the tests give shrinking more time or none, so that their results do not depend on the machine.
const SHRINK_TIME_FACTOR: &str = "SHRINK_TIME_FACTOR";

pub fn run(mut arguments: Arguments) -> Result<u8> {
    let runs = arguments.number("--runs", 1..=1_000_000_000)?;
    let seconds = arguments.number("--seconds", 1..=1_000_000)?.unwrap_or(DEFAULT_SECONDS);
    let first_seed = arguments.number("--seed", 0..=999_999_999_999_999_999)?.unwrap_or(1);
    let size = arguments.size()?;
    let is_uniform = arguments.flag("--uniform");
    let judging = arguments.judging()?;
    let runner = start_runner(arguments.jobs()?)?;
    let target = arguments.one_target()?;
    if size.is_some() && target.case.is_some() {
        return Err(usage("--size does not go with a CASE"));
    }
    let name = &target.name;
    let builder = Builder::new(&runner, notice)?;
    let mut report = Report::to(Stream::Out);

    let format = match load_format(name) {
        Ok(format) => format,
        Err(error) => return report.not_built(name, error).map(|()| report.score()),
    };
    let factor = std::env::var(SHRINK_TIME_FACTOR).ok().and_then(|it| it.parse::<u8>().ok());
    let options = Options {
        runs: runs.unwrap_or(DEFAULT_RUNS),
        are_runs_explicit: runs.is_some(),
        first_seed,
        is_uniform,
        size,
        seconds,
        shrink_time_factor: factor.unwrap_or(1).into(),
    };
    let inputs = match (&target.case, size) {
        (Some(_), _) => StressInputs::OneStoredCase,
        (None, Some(_)) => StressInputs::GeneratorUpToASize,
        (None, None) => StressInputs::Any { has_bounds: testlib_validator(name).is_some() },
    };
    let prepared = Helper::needed_for_stress(name, inputs)
        .and_then(|helpers| Problem::prepare(&builder, name, &judging, &helpers));
    let Some(problem) = report.problem_if_built(name, prepared)? else {
        return Ok(report.score());
    };
    warn_of_templates(name, &[Helper::Generator, Helper::Brute, Helper::Validator]);
    if code(&read_lossy(&Helper::Brute.rust_path(name))) == code(&problem.source.lossy_text()) {
        notice("the brute force is the same code as the solution, so a pass proves nothing");
    }
    let brute = problem.built(Helper::Brute).next();
    let answer_check = brute.map(|brute| AnswerCheck::of(name, &brute.file));
    let tester = Tester {
        builder: &builder,
        problem: &problem,
        format: format.as_ref(),
        learned: &Learned::default(),
        answer_check: answer_check.as_ref(),
    };
    match &target.case {
        Some(label) => shrink_case(tester, &options, &targets::case(name, label)?, &mut report)?,
        None => find_failure(tester, &options, &mut report)?,
    }
    Ok(report.score())
}
