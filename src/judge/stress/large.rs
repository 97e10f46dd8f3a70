//! Judges inputs at a problem's limits. They may go beyond what the judge has, so a failure
//! counts only if the brute force confirms it.

use super::coverage::Coverage;
use super::reduce::Origin;
use crate::problem::cases::Case;
use crate::problem::Helper;
use crate::report::console::{notice, progress};
use crate::report::wording::word;
use crate::run::Fault;
use crate::trial::{shapes, unless_failed, Tester, Trial};
use crate::verdict::{run_unchecked, Cause};
use crate::Result;

pub enum Judged {
    Passed,
    Unconfirmed,
    Failed(Box<Trial>),
}

/// `input` is valid, and `command` prints it.
pub fn judge_large(
    tester: Tester,
    input: Vec<u8>,
    command: &str,
    coverage: &mut Coverage,
) -> Result<Judged> {
    let bytes = input.len();
    let mut case = Case { input, expected: None };
    let mut outcome = None;
    if coverage.too_large_for_brute.map_or(true, |too_large| bytes < too_large) {
        let trial = tester.try_unvalidated(case)?;
        match &trial.outcome.cause {
            None => {
                coverage.note_bytes(bytes);
                return Ok(Judged::Passed);
            }
            Some(Cause::HelperFailed(
                Helper::Brute,
                Fault::Cpu(_) | Fault::Clock(_) | Fault::Memory(_),
            )) => {
                // Inputs with as many values can be several times shorter.
                coverage.too_large_for_brute = Some(bytes / 8);
            }
            _ if !trial.outcome.blames_solution() => {}
            _ if trial.is_confirmed(tester.problem.limits) => {
                return Ok(Judged::Failed(trial.into()))
            }
            _ => outcome = Some(trial.outcome),
        }
        case = trial.case;
    }
    coverage.unconfirmed += 1;
    if coverage.seen.is_none() {
        let outcome =
            outcome.map_or_else(|| run_unchecked(tester.runner, tester.problem, &case), Ok)?;
        if outcome.blames_solution() {
            coverage.seen = Some(format!(
                "your solution got {} on the input of: {command}",
                word(outcome.verdict())
            ));
        }
    }
    Ok(Judged::Unconfirmed)
}

/// The first failure on the shapes that bench.sh --size measures.
pub fn try_shapes(
    tester: Tester,
    size: u64,
    coverage: &mut Coverage,
) -> Result<Option<(Origin, Trial)>> {
    for shape in shapes::learn(tester, size)? {
        progress(&format!("SIZE {size}, {}", shape.name));
        let (call, input) = shape.generate(tester, size);
        let Some(input) = unless_failed(input)? else {
            progress("");
            let reason = if tester.problem.has(Helper::Validator) {
                "the generator failed or the validator rejects its input"
            } else {
                "the generator failed"
            };
            notice(&format!(
                "the shape \"{}\" was dropped, since {reason}: {}",
                shape.name,
                tester.command(&call)
            ));
            continue;
        };
        match judge_large(tester, input, &tester.command(&call), coverage)? {
            Judged::Passed => coverage.shapes += 1,
            Judged::Unconfirmed => {}
            Judged::Failed(trial) => return Ok(Some((Origin::Generated(call), *trial))),
        }
    }
    Ok(None)
}
