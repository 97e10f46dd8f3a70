//! add.sh: saves one more case, or a table of them.

use super::arguments::{usage, Arguments};
use super::targets;
use crate::build::Workshop;
use crate::cases::{self, CaseFiles};
use crate::console::{notice, read_stdin, Stream};
use crate::header::Header;
use crate::problem::{Helper, Options, Problem};
use crate::process::shutdown;
use crate::report::Report;
use crate::stress::trial::Rig;
use crate::text::compare::{Comparison, Layout};
use crate::text::encoding::plain;
use crate::web::table::{solution_types, Table};
use crate::workspace::{callers_path, cases_folder, source_path};
use crate::{store, Context, Result};
use std::io::{stdin, IsTerminal};

pub fn run(mut arguments: Arguments) -> Result<u8> {
    if arguments.flag("--table") {
        return add_rows(&arguments.one_problem()?).map(|()| 0);
    }
    let operands = arguments.operands()?;
    if !(1..=3).contains(&operands.len()) {
        return Err(usage("expected NAME [INPUT [ANSWER]]"));
    }
    let (name, is_pasted) = (targets::problem(&operands[0])?, operands.len() == 1);
    let input = if is_pasted { read_stdin("the input")? } else { read(&operands[1])? };
    let mut answer = match operands.get(2) {
        Some(path) => Some(read(path)?),
        None if is_pasted && stdin().is_terminal() => {
            Some(read_stdin("the answer, if you have it")?)
                .filter(|text| !text.iter().all(u8::is_ascii_whitespace))
        }
        None => None,
    };
    if input.is_empty() && answer.is_none() {
        return Err("the input is empty and there is no answer, so nothing was saved".into());
    }

    let (mut report, mut note) = (Report::to(Stream::Out), "");
    if answer.is_none() && Helper::Brute.is_in(&name) {
        answer = ask_brute_force(&name, &plain(input.clone())?, &mut report)?;
        note = ", with the brute force's answer";
        // A paste is kept even so, since it is nowhere else.
        if answer.is_none() && !is_pasted {
            return Ok(report.status);
        }
    }
    let label = store::save_numbered(&name, "", &input, answer.as_deref())?;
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
    plain(bytes.clone()).context(format!("cannot read {path}"))?;
    Ok(bytes)
}

/// The solution is not even built.
fn ask_brute_force(name: &str, input: &[u8], report: &mut Report) -> Result<Option<Vec<u8>>> {
    let workshop = Workshop::open(1)?;
    let prepared = Problem::with(&workshop, name, &Options::default(), &[Some(Helper::Brute)])?;
    let Some(problem) = report.admit(name, prepared) else {
        return Ok(None);
    };
    let answer = Rig::new(&workshop.runner, &problem).answer(input)?;
    Ok(answer.map_err(|outcome| report.outcome(name, &outcome)).unwrap_or(None))
}

/// A solution that did not come from a table is taken to print plain words, as the shipped ones do.
fn add_rows(name: &str) -> Result<()> {
    let source =
        String::from_utf8_lossy(&cases::read(source_path(name).as_ref(), true)?).into_owned();
    let layout = Header::read(&source, &[]).context(source_path(name))?.comparison.layout;
    let table = read_table(&solution_types(&source))?;
    save_rows(name, &table.cases(layout != Layout::Values))
}

pub fn read_table(known_types: &[&str]) -> Result<Table> {
    let text = String::from_utf8(plain(read_stdin("the 입출력 예 table")?)?)
        .map_err(|_| "the table is not UTF-8 text")?;
    let table = Table::parse(&text, known_types)?;
    table.notices.iter().for_each(|text| notice(text));
    Ok(table)
}

pub fn save_rows(name: &str, rows: &[[String; 2]]) -> Result<()> {
    let (_hold, known) = (shutdown::hold(), cases::list(name).cases);
    for (number, [input, answer]) in (1..).zip(rows) {
        let has_this_answer = |case: &&CaseFiles| {
            case.load(Comparison::LINES)
                .is_ok_and(|case| case.expected == Some(answer.clone().into()))
        };
        Stream::Out.line(
            &match cases::with_input(&known, input.as_bytes()).filter(has_this_answer) {
                Some(case) => format!("Row {number} is {} already.", case.inputs[0].display()),
                None => {
                    let label =
                        store::save_numbered(name, "", input.as_bytes(), Some(answer.as_bytes()))?;
                    format!("Saved {}/{label}.in and .out.", cases_folder(name))
                }
            },
        );
    }
    Ok(())
}
