//! stress.sh: finds an input that the solution gets wrong, shrinks it and saves it.

use crate::arguments::{targets, Arguments};
use crate::build::{start_runner, Builder};
use crate::problem::{cases::CaseFiles, Helper, Options, Problem};
use crate::report::console::{notice, progress, Stream};
use crate::report::{warn_of_templates, Report};
use crate::rust_source::code;
use crate::stress::counterexample::{report_broken, report_failure};
use crate::stress::reduce::Origin;
use crate::stress::search::{search, Findings, Plan};
use crate::trial::Tester;
use crate::verdict::Verdict;
use crate::workspace::read_lossy;
use crate::Result;

pub fn run(mut arguments: Arguments) -> Result<u8> {
    let runs = arguments.number("--runs", 1..=1_000_000_000)?.unwrap_or(500);
    let first_seed = arguments.number("--seed", 0..=999_999_999_999_999_999)?.unwrap_or(1);
    let is_uniform = arguments.flag("--uniform");
    let options = arguments.judging()?;
    let jobs = arguments.jobs()?;
    let target = arguments.one_target()?;
    let name = &target.name;
    let runner = start_runner(jobs)?;
    let builder = Builder::new(&runner, notice)?;
    let mut report = Report::to(Stream::Out);

    let helpers = helpers_needed(name, &options, target.case.is_some());
    let prepared = Problem::prepare(&builder, name, &options, &helpers);
    let Some(problem) = report.problem_if_built(name, prepared)? else {
        return Ok(report.score());
    };
    warn_of_templates(name, &[Helper::Generator, Helper::Brute, Helper::Validator]);
    if code(&read_lossy(&Helper::Brute.rust_path(name))) == code(&problem.source.lossy_text()) {
        notice("the brute force is the same code as the solution, so a pass proves nothing");
    }
    if !problem.has(Helper::Brute) && problem.has(Helper::Checker) {
        notice("there is no brute force, so the checker's answer file is empty");
    }
    match &target.case {
        Some(label) => shrink_case(&builder, &problem, &targets::case(name, label)?, &mut report)?,
        None => {
            let generators = Helper::Generator.files(name).len() as u64;
            let plan = Plan { runs, first_seed, is_uniform, generators };
            find_failure(&builder, problem, &plan, &mut report)?
        }
    }
    Ok(report.score())
}

fn helpers_needed(name: &str, options: &Options, is_stored_case: bool) -> Vec<Helper> {
    let mut helpers = Vec::new();
    if !is_stored_case {
        helpers.push(Helper::Generator);
    }
    if Helper::Validator.is_in(name) || is_stored_case {
        helpers.push(Helper::Validator);
    }
    if Helper::Brute.is_in(name) || options.judges(name).is_empty() {
        helpers.push(Helper::Brute);
    }
    helpers
}

fn shrink_case(
    builder: &Builder,
    problem: &Problem,
    files: &CaseFiles,
    report: &mut Report,
) -> Result<()> {
    let tester = Tester::new(builder.runner, problem);
    let trial = tester.try_stored(files.load(problem.header.comparison)?)?;
    if !trial.outcome.blames_solution() {
        report.outcome(&format!("{}/{}", problem.name, files.label), &trial.outcome);
        report.say("so there is nothing to shrink");
        return Ok(());
    }
    let origin = files.inputs[0].display().to_string();
    report_failure(builder, tester, Origin::Stored(origin), trial, report)
}

fn find_failure(
    builder: &Builder,
    mut problem: Problem,
    plan: &Plan,
    report: &mut Report,
) -> Result<()> {
    let name = problem.name.clone();
    let on_run = |run: u64| {
        if run % 10 == 0 {
            progress(&format!("run {} of {}", run + 1, plan.runs))
        }
    };
    let mut found = Findings::default();
    if plan.generators > 1 {
        search(Tester::new(builder.runner, &problem), plan, plan.turn(), &mut found, &on_run)?;
        progress("");
        if found.failure.is_none() {
            if let Err(error) = problem.add_helpers(builder, &Helper::Generator.files(&name)[1..]) {
                return report.not_built(&name, error);
            }
        }
    }
    let tester = Tester::new(builder.runner, &problem);
    search(tester, plan, plan.runs, &mut found, &on_run)?;
    progress("");
    report.passed = found.passed as usize;
    if found.dropped > 0 {
        notice(&format!("{} biased inputs were dropped, as they were invalid or a helper could not handle them; uniform ones ran in their place", found.dropped));
    }
    let has_judge = problem.has(Helper::Checker) || problem.has(Helper::Interactor);
    match found.failure {
        None => doubt_the_passes(&name, &found, has_judge, report),
        Some((call, trial)) if trial.outcome.verdict() == Verdict::Unjudged => {
            report_broken(&tester, &call, &trial, report)
        }
        Some((call, trial)) => {
            report_failure(builder, tester, Origin::Generated(call), trial, report)?
        }
    }
    Ok(())
}

fn doubt_the_passes(name: &str, found: &Findings, has_judge: bool, report: &mut Report) {
    for (has_printed, helper) in
        [(found.has_input, "generator"), (found.has_answer || has_judge, "brute force")]
    {
        if !has_printed {
            report.unjudged(name, &format!("the {helper} printed nothing in every run"));
        }
    }
    if found.has_input && !found.inputs_vary && found.passed > 1 {
        notice(&format!("the generator gave the same input in all {} runs, so only one was tested; seed it with SEED", found.passed));
    }
}
