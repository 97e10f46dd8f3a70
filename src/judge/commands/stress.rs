//! stress.sh: finds an input that the solution gets wrong, shrinks it and saves it.

use crate::arguments::{targets, Arguments};
use crate::build::rust_source::code;
use crate::build::Builder;
use crate::check::hints::Hints;
use crate::problem::{cases::CaseFiles, new_cases, Helper, Options, Problem};
use crate::random::steering::Mode;
use crate::report::console::{notice, progress, Stream};
use crate::report::name_templates;
use crate::report::{wording::word, Report};
use crate::run::shutdown;
use crate::stress::reduce::{is_flaky, Origin, Reduction};
use crate::stress::search::{search, Findings, Plan};
use crate::stress::trial::{GeneratorCall, Tester, Trial};
use crate::verdict::Verdict;
use crate::workspace::{cases_folder, read_lossy};
use crate::Result;

pub fn run(mut arguments: Arguments) -> Result<u8> {
    let runs = arguments.number("--runs", 1..=1_000_000_000)?.unwrap_or(500);
    let first_seed = arguments.number("--seed", 0..=999_999_999_999_999_999)?.unwrap_or(1);
    let is_uniform = arguments.flag("--uniform");
    let options = arguments.judging()?;
    let jobs = arguments.jobs()?;
    let target = arguments.one_target()?;
    let name = &target.name;
    let builder = Builder::open(jobs, notice)?;
    let mut report = Report::to(Stream::Out);

    let helpers = helpers_needed(name, &options, target.case.is_some());
    let prepared = Problem::prepare(&builder, name, &options, &helpers);
    let Some(problem) = report.admit(name, prepared)? else {
        return Ok(report.score());
    };
    name_templates(name, &[Helper::Generator, Helper::Brute, Helper::Validator]);
    if code(&read_lossy(&Helper::Brute.rust_path(name))) == code(&problem.source.lossy_text()) {
        notice("the brute force is the same code as the solution, so a pass proves nothing");
    }
    if !problem.has(Helper::Brute) && problem.has(Helper::Checker) {
        notice("there is no brute force, so the checker's answer file is empty");
    }
    match &target.case {
        Some(label) => shrink_case(&builder, &problem, &targets::case(name, label)?, &mut report)?,
        None => {
            let generators = Helper::Generator.files(name).len().max(1) as u64;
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
    let tester = Tester::new(&builder.runner, problem);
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
        search(Tester::new(&builder.runner, &problem), plan, plan.turn(), &mut found, &on_run)?;
        progress("");
        if found.failure.is_none() {
            if let Err(error) = problem.add_helpers(builder, &Helper::Generator.files(&name)[1..]) {
                return report.not_built(&name, error);
            }
        }
    }
    let tester = Tester::new(&builder.runner, &problem);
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

fn report_broken(tester: &Tester, call: &GeneratorCall, trial: &Trial, report: &mut Report) {
    report.outcome(&tester.problem.name, &trial.outcome);
    report.say(&format!("generated by: {}", tester.command(call)));
}

fn report_failure(
    builder: &Builder,
    tester: Tester,
    origin: Origin,
    first: Trial,
    report: &mut Report,
) -> Result<()> {
    // Ctrl-C ends the shrinking, and waits until the best failure so far is saved and shown.
    let hold = shutdown::hold();
    progress(&format!("{}; looking for a smaller input", word(first.outcome.verdict())));
    let reduction = Reduction::of(tester, origin, first);
    progress("");
    let label = save_and_show(&tester, &reduction, report)?;
    drop(hold);
    if let Some(error) = reduction.error {
        return Err(error);
    }

    let Trial { case, outcome, .. } = &reduction.best;
    if is_flaky(&tester, &reduction.best)? {
        let cause = match outcome.verdict() {
            Verdict::TimeLimit | Verdict::MemoryLimit => "it is close to the limit",
            _ => "the usual cause is the order of a HashMap or HashSet",
        };
        report.say(&format!("flaky: the same input does not always fail; {cause}"));
    }
    let mut hints = Hints::default();
    hints.note(0, outcome);
    hints.give(builder, tester.problem, &|_| Some((label.clone(), case.clone())), report)?;
    let is_biased =
        matches!(&reduction.origin, Origin::Generated(call) if call.mode != Mode::Uniform);
    if is_biased && !tester.problem.has(Helper::Validator) {
        report.hint(
            "if the problem forbids this input, make the generator rule it out, or pass --uniform",
        );
    }
    if let Some((call, trial)) = &reduction.broken {
        report_broken(&tester, call, trial, report);
    }
    if reduction.is_generator_unseeded {
        notice("the generator gave another input for the same arguments; seed it with SEED");
    }
    Ok(())
}

/// Returns the case's label.
fn save_and_show(tester: &Tester, reduction: &Reduction, report: &mut Report) -> Result<String> {
    let Trial { case, outcome, .. } = &reduction.best;
    let name = &tester.problem.name;
    let (command, unshrunk) = match &reduction.origin {
        Origin::Generated(call) => (tester.command(call), "generated by"),
        Origin::Stored(path) => (path.clone(), "found nothing smaller than"),
    };
    let stored = new_cases::StoredCases::of(name);
    let old = stored.with_input(&case.input).first();
    let expected =
        case.expected.as_deref().or((!tester.problem.has(Helper::Interactor)).then_some(b""));
    let (label, saved) = match old {
        Some(old) => (old.label.clone(), format!("already saved as: {}", old.inputs[0].display())),
        None => {
            let number = new_cases::next_number(name, "stress-");
            let label = new_cases::save(name, "stress-", number, &case.input, expected).map_err(
                |error| format!("{}; a failing input is that of: {command}", error.message),
            )?;
            let answer = if expected.is_some() { " and .out" } else { "" };
            (label.clone(), format!("saved as: {}/{label}.in{answer}", cases_folder(name)))
        }
    };
    let label = format!("{name}/{label}");
    report.outcome(&label, outcome);
    let cut = if reduction.is_cut_short() { ", as far as time allowed," } else { "" };
    let [now, before] = [&case.input, &reduction.original].map(Vec::len);
    report.say(&match case.input == reduction.original {
        true => format!("{unshrunk}: {command}"),
        false => format!("shrunk to {now} bytes{cut} from the {before} of: {command}"),
    });
    report.say(&saved);
    if let Some((old, answer)) = old.zip(case.expected.as_deref()) {
        name_conflict(tester.problem, old, answer, report);
    }
    Ok(label)
}

fn name_conflict(problem: &Problem, old: &CaseFiles, answer: &[u8], report: &Report) {
    // With a checker, two answers may both be right.
    let conflicts =
        !problem.has(Helper::Checker) && !old.has_answer(problem.header.comparison, answer);
    match old.answers.last().map(|path| path.display()) {
        None => report.say(&format!("that case has {}", old.missing_answer())),
        Some(path) if conflicts => report.say(&format!("conflict: {path} holds another answer than the brute force gives, so one of them is wrong")),
        Some(_) => {}
    }
}
