//! Makes inputs from a testlib validator, by compiling it against our own testlib.h.

use super::coverage::Coverage;
use super::large::{judge_large, Judged};
use super::reduce::Origin;
use crate::build::languages::CPP;
use crate::build::{BuildError, Builder, Built, Source};
use crate::problem::{Helper, HelperFile};
use crate::report::console::{notice, progress};
use crate::run::{side_by_side, Ending, Job, Limits};
use crate::text::{digest, visible::shell_word};
use crate::trial::{unless_failed, Tester, Trial};
use crate::workspace::{cases_folder, list, read_lossy};
use crate::Result;
use std::collections::HashSet;
use std::time::{Duration, Instant};

const HEADERS: &str = "scripts/lib/bounds";
/// Each kind of input, with the time after which no more of it is started.
const KINDS: [(&str, Duration); 2] =
    [("small", Duration::from_secs(5)), ("large", Duration::from_secs(10))];
/// For each helper, or twice the time limit if that is more.
const HELPER_TIME: Duration = Duration::from_secs(4);
/// Then the validator is taken to refuse this kind of input.
const MOST_FAILURES_IN_A_ROW: usize = 15;
/// How the program ends when it is asked for a number past its last input.
const NO_MORE_INPUTS: Ending = Ending::Exit(2);

enum Made {
    /// With the lines that tell how near it came to each bound.
    Input(Vec<u8>, String),
    /// The format has no input of this shape.
    Skipped,
    Failed,
    NoMore,
}

pub fn testlib_validator(name: &str) -> Option<HelperFile> {
    let is_testlib = |file: &HelperFile| {
        file.path.ends_with(".cpp") && read_lossy(&file.path).contains("registerValidation")
    };
    Helper::Validator.files(name).into_iter().find(is_testlib)
}

/// Our headers stand beside the validator, so they are found before the real one.
fn build(builder: &Builder, name: &str, path: &str) -> Result<Built, BuildError> {
    let mut sources = vec![Source::read(path)?];
    for header in list(HEADERS) {
        let text = Source::read(&format!("{HEADERS}/{header}"))?.text;
        sources.push(Source { path: format!("{}/{header}", cases_folder(name)), text });
    }
    CPP.compile(
        builder,
        &format!("{name}.bounds"),
        &sources,
        "-O1",
        &format!("a generator from {path}"),
    )
}

/// The first failure.
pub fn try_bounds(
    builder: &Builder,
    tester: Tester,
    coverage: &mut Coverage,
) -> Result<Option<(Origin, Trial)>> {
    let name = &tester.problem.name;
    let Some(HelperFile { path, .. }) = testlib_validator(name) else { return Ok(None) };
    let program = match build(builder, name, &path) {
        Ok(program) => program,
        Err(BuildError::Machine(error)) => return Err(error),
        Err(_) => {
            notice(&format!("no input was made from the bounds in {path}: it uses a part of testlib that is not supported"));
            return Ok(None);
        }
    };
    let time = HELPER_TIME.max(2 * tester.problem.limits.cpu);
    let quick = Tester { limits: Limits::new(time, tester.limits.memory_kb), ..tester };
    let start = Instant::now();
    let mut tried: HashSet<u64> = HashSet::new();
    for (kind, time_allowed) in KINDS {
        let mut failures_in_a_row: usize = 0;
        // Two are made side by side, and judged alone, so that no timeout needs a second run.
        let pairs = (1..).step_by(2).map(|first: usize| [first, first + 1]);
        let all = pairs.flat_map(|pair| {
            pair.into_iter()
                .zip(side_by_side(&pair, &|number| make(quick, &program, kind, *number)))
        });
        for (number, made) in all {
            progress(&format!("{kind} input {number} from the validator's bounds"));
            match made? {
                Made::NoMore => break,
                Made::Failed => failures_in_a_row += 1,
                Made::Input(input, bounds) if tried.insert(digest(&[&input])) => {
                    failures_in_a_row = 0;
                    let command =
                        format!("{} {kind} {number}", shell_word(&format!("bin/{name}.bounds")));
                    let judged = judge_large(quick, input, &command, coverage)?;
                    coverage.note_bounds(&bounds, matches!(judged, Judged::Passed));
                    if let Judged::Failed(trial) = judged {
                        return Ok(Some((Origin::Bounds(command), *trial)));
                    }
                }
                _ => {}
            }
            if failures_in_a_row == MOST_FAILURES_IN_A_ROW || start.elapsed() > time_allowed {
                break;
            }
        }
    }
    if tried.is_empty() {
        progress("");
        notice(&format!(
            "no input was made from the bounds in {path}: none passed its other checks"
        ));
    }
    Ok(None)
}

fn make(tester: Tester, program: &Built, kind: &str, number: usize) -> Result<Made> {
    let arguments = vec![kind.into(), number.to_string().into(), "report".into()];
    let limits = Limits::new(HELPER_TIME, tester.limits.memory_kb);
    let run = tester.runner.run(&Job { arguments, ..Job::new(&program.command, limits) })?;
    Ok(if run.ending == NO_MORE_INPUTS {
        Made::NoMore
    } else if run.fault().is_none() && run.stdout.is_empty() {
        Made::Skipped
    } else if run.fault().is_some() || unless_failed(tester.validate(&run.stdout))?.is_none() {
        Made::Failed
    } else {
        Made::Input(run.stdout, String::from_utf8_lossy(&run.stderr).into())
    })
}
