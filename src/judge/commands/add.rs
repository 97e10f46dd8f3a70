//! add.sh: saves one more case, or a table of them.

use crate::arguments::{targets, usage, Arguments};
use crate::build::{start_runner, Builder};
use crate::helper_runner::{HelperRunner, InputCheck};
use crate::problem::header::Header;
use crate::problem::{new_cases, Helper, Options, Problem, Program};
use crate::report::console::{notice, read_stdin, Stream};
use crate::report::{warn_of_templates, Report};
use crate::table::{solution_signature, Table};
use crate::text::{comparison::is_blank_text, encoding::saved_text};
use crate::verdict::Cause;
use crate::workspace::{callers_path, cases_folder, source_path, source_text};
use crate::{Context, Result};
use std::io::{stdin, IsTerminal};

const NOTHING_SAVED: &str = "nothing was saved";

/// Gives the format of the problem with this name, if it has a usable one.
pub type LoadFormat = fn(&str) -> Option<Box<dyn InputCheck>>;

pub fn run(mut arguments: Arguments, load_format: LoadFormat) -> Result<u8> {
    if arguments.flag("--table") {
        return add_rows(&arguments.one_problem()?);
    }
    let mut files = arguments.operands()?;
    let name = targets::take_problem(&mut files, &targets::is_data_file)?;
    if files.len() > 2 {
        return Err(usage("expected [NAME] [INPUT [ANSWER]]"));
    }
    let format = load_format(&name);
    let is_pasted = files.is_empty();
    let input = if is_pasted { read_stdin("the input")? } else { read(&files[0])? };
    let mut answer = match files.get(1) {
        Some(path) => Some(read(path)?),
        None if is_pasted && stdin().is_terminal() => {
            Some(read_stdin("the answer, if you have it")?).filter(|text| !is_blank_text(text))
        }
        None => None,
    };
    if input.is_empty() && answer.is_none() {
        return Err("the input is empty and there is no answer, so nothing was saved".into());
    }

    let mut report = Report::to(Stream::Out);
    if answer.is_none() {
        warn_of_templates(&name, &[Helper::Brute]);
    }
    let needs_brute = answer.is_none() && Helper::Brute.is_in(&name);
    let consulted = consult_helpers(
        &name,
        &[saved_text(input.clone())?],
        format.as_deref(),
        needs_brute,
        &mut report,
    )?;
    match consulted {
        Consulted::Valid(Some(printed)) if is_blank_text(&printed) => {
            report.unjudged(&name, "the brute force printed nothing")
        }
        Consulted::Valid(from_brute) => answer = answer.or(from_brute),
        // A paste is kept even so, since it is nowhere else.
        Consulted::HelperFailed if is_pasted => {}
        Consulted::HelperFailed | Consulted::Invalid => return Err(NOTHING_SAVED.into()),
    }
    let note = if needs_brute { ", with the brute force's answer" } else { "" };
    let number = new_cases::next_number(&name, "");
    let label = new_cases::save(&name, "", number, &input, answer.as_deref())?;
    let stem = format!("{}/{label}", cases_folder(&name));
    Stream::Out.line(&match answer {
        Some(_) => format!("Saved {stem}.in and .out{note}."),
        None if Helper::Interactor.is_in(&name) => format!("Saved {stem}.in."),
        None => format!("Saved {stem}.in. It has no answer yet: write that in {stem}.out."),
    });
    Ok(report.status)
}

/// Byte for byte, once it is known to be readable as a case.
fn read(path: &str) -> Result<Vec<u8>> {
    let bytes = std::fs::read(callers_path(path)).context(format!("cannot read {path}"))?;
    saved_text(bytes.clone()).context(format!("cannot read {path}"))?;
    Ok(bytes)
}

enum Consulted {
    /// With the brute force's answer to the last input, if that was needed.
    Valid(Option<Vec<u8>>),
    Invalid,
    HelperFailed,
}

/// Asks any format and validator, and then the brute force. The solution is not even built.
fn consult_helpers(
    name: &str,
    inputs: &[Vec<u8>],
    format: Option<&dyn InputCheck>,
    needs_brute: bool,
    report: &mut Report,
) -> Result<Consulted> {
    warn_of_templates(name, &[Helper::Validator]);
    let mut programs = Vec::new();
    if Helper::Validator.is_in(name) {
        programs.push(Program::Helper(Helper::Validator));
    }
    if needs_brute {
        programs.push(Program::Helper(Helper::Brute));
    }
    if programs.is_empty() && format.is_none() {
        return Ok(Consulted::Valid(None));
    }
    let runner = start_runner(2)?;
    let builder = Builder::new(&runner, notice)?;
    let prepared = Problem::with(&builder, name, &Options::default(), &programs);
    let Some(problem) = report.problem_if_built(name, prepared)? else {
        return Ok(Consulted::HelperFailed);
    };
    let helpers = HelperRunner { format, ..HelperRunner::new(builder.runner, &problem) };
    let ask = |_, input: &Vec<u8>| helpers.answer(&helpers.validate_pasted(input)?);
    let outcome = match inputs.iter().try_fold(None, ask) {
        Ok(answer) => return Ok(Consulted::Valid(answer.map(|answer| answer.text))),
        Err(error) => error.into_outcome()?,
    };
    report.outcome(name, &outcome);
    Ok(if matches!(outcome.cause, Some(Cause::InvalidInput | Cause::Misfit(_))) {
        Consulted::Invalid
    } else {
        Consulted::HelperFailed
    })
}

/// A solution that did not come from a table is taken to print plain words, as the shipped ones do.
fn add_rows(name: &str) -> Result<u8> {
    let source = source_text(name);
    let types: Vec<&str> = solution_signature(&source).into_iter().map(|(_, kind)| kind).collect();
    let layout = Header::read(&source, &[]).context(source_path(name))?.comparison.layout;
    let table = Table::from_paste(read_stdin(Table::TITLE)?, &types)?;
    table.notices.iter().for_each(|text| notice(text));
    let inputs: Vec<Vec<u8>> =
        table.cases(layout).into_iter().map(|[input, _]| input.into()).collect();
    let mut report = Report::to(Stream::Out);
    if let Consulted::Invalid = consult_helpers(name, &inputs, None, false, &mut report)? {
        return Err(NOTHING_SAVED.into());
    }
    table.save_rows(name, layout, &|line| Stream::Out.line(line))?;
    Ok(report.status)
}
