//! stress.sh: finds an input that the solution gets wrong, shrinks it and saves it.

use crate::inputs::{bounds::testlib_validator, load_format};
use crate::stress::{find_failure, shrink_case, Plan};
use crate::trial::{answer_check::AnswerCheck, Learned, Tester};
use judge::arguments::{targets, usage, Arguments};
use judge::build::{start_runner, BuildError, Builder};
use judge::problem::{templates::is_untouched, Helper, Problem};
use judge::report::console::{notice, Stream};
use judge::report::{warn_of_templates, Report};
use judge::rust_source::code;
use judge::workspace::read_lossy;
use judge::Result;

/// With it, the tests set the deadlines, so that their results do not depend on the machine's speed.
const TIME_FACTOR: &str = "STRESS_TIME_FACTOR";

pub fn run(mut arguments: Arguments) -> Result<u8> {
    let runs = arguments.number("--runs", 1..=1_000_000_000)?.unwrap_or(500);
    let first_seed = arguments.number("--seed", 0..=999_999_999_999_999_999)?.unwrap_or(1);
    let size = arguments.size()?;
    let is_uniform = arguments.flag("--uniform");
    let options = arguments.judging()?;
    let runner = start_runner(arguments.jobs()?)?;
    let target = arguments.one_target()?;
    if size.is_some() && target.case.is_some() {
        return Err(usage("--size does not go with a CASE"));
    }
    let name = &target.name;
    let builder = Builder::new(&runner, notice)?;
    let mut report = Report::to(Stream::Out);

    let format = match load_format(name)? {
        Ok(format) => format,
        Err(reason) => {
            report.unjudged(name, &reason);
            return Ok(report.score());
        }
    };
    let generators = Helper::Generator.files(name).len() as u64;
    let time_factor =
        std::env::var(TIME_FACTOR).ok().and_then(|it| it.parse::<u8>().ok()).unwrap_or(1).into();
    let plan = Plan { runs, first_seed, is_uniform, generators, size, time_factor };
    let prepared = helpers_needed(name, &plan, target.case.is_some(), format.is_some())
        .and_then(|helpers| Problem::prepare(&builder, name, &options, &helpers));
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
        Some(label) => shrink_case(tester, &plan, &targets::case(name, label)?, &mut report)?,
        None => find_failure(tester, &plan, &mut report)?,
    }
    Ok(report.score())
}

fn helpers_needed(
    name: &str,
    plan: &Plan,
    is_stored_case: bool,
    has_format: bool,
) -> Result<Vec<Helper>, BuildError> {
    let mut helpers = Vec::new();
    if plan.size.is_some() {
        Helper::Generator.require_own(name)?;
    }
    let has_other_source = has_format || testlib_validator(name).is_some();
    if !is_stored_case && (plan.generators > 0 || !has_other_source) {
        helpers.push(Helper::Generator);
    }
    // The template's inputs are of another problem, unless a brute force shows that they suit this one.
    let uses_the_template = is_untouched(Helper::Generator, &Helper::Generator.rust_path(name))
        && !Helper::Generator.is_template(name);
    if uses_the_template && !is_stored_case && Helper::Brute.is_template(name) {
        Helper::Brute.require(name)?;
    }
    if Helper::Validator.is_in(name) || (is_stored_case && !has_format) {
        helpers.push(Helper::Validator);
    }
    if Helper::Brute.is_in(name) {
        helpers.push(Helper::Brute);
    }
    Ok(helpers)
}
