//! add.sh: saves one more case.

use super::arguments::{usage, Arguments};
use super::targets;
use crate::build::Workshop;
use crate::console::{read_stdin, Stream};
use crate::problem::{Helper, Options, Problem};
use crate::report::Report;
use crate::stress::trial::Rig;
use crate::text::encoding::plain;
use crate::workspace::{callers_path, cases_folder};
use crate::{store, Context, Result};
use std::io::{stdin, IsTerminal};

pub fn run(arguments: Arguments) -> Result<u8> {
    let operands = arguments.operands()?;
    if !(1..=3).contains(&operands.len()) {
        return Err(usage("expected NAME [INPUT [ANSWER]]"));
    }
    let (name, is_pasted) = (targets::problem(&operands[0])?, operands.len() == 1);
    let input = if is_pasted {
        read_stdin("the input")?
    } else {
        read(&operands[1])?
    };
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
    Ok(answer
        .map_err(|outcome| report.outcome(name, &outcome))
        .unwrap_or(None))
}
