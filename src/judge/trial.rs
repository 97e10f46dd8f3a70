//! One run of a stress test: an input from the generator, its answer from the
//! brute force, and the solution's verdict.

use crate::cases::Case;
use crate::problem::{Helper, Problem};
use crate::process::{Job, Runner};
use crate::text::encoding::plain;
use crate::text::visible::shell_word;
use crate::verdict::{judge, Cause, Outcome};
use crate::workspace::exists;
use crate::Result;

/// The generator's arguments.
#[derive(Clone, Copy)]
pub struct Origin {
    pub seed: u64,
    pub size: u64,
}

pub struct Trial {
    pub origin: Origin,
    pub case: Case,
    pub outcome: Outcome,
}

pub struct Rig<'a> {
    pub runner: &'a Runner,
    pub problem: &'a Problem,
}

impl Rig<'_> {
    /// What prints that input, for the user to paste.
    pub fn command(&self, origin: Origin) -> String {
        let name = &self.problem.name;
        let [executable, source] = Helper::Generator.paths(name);
        let program = if exists(source) {
            format!("bin/{name}.gen")
        } else {
            executable
        };
        format!("{} {} {}", shell_word(&program), origin.seed, origin.size)
    }

    /// What the helper printed, as plain text; or the ERR that it earns.
    fn ask(
        &self,
        helper: Helper,
        arguments: &[u64],
        stdin: &[u8],
    ) -> Result<Result<Vec<u8>, Outcome>> {
        let run = self.runner.run(&Job {
            arguments: arguments
                .iter()
                .map(|number| number.to_string().into())
                .collect(),
            stdin,
            ..self
                .problem
                .helper_job(helper)
                .ok_or("a helper was not built")?
        })?;
        if let Some(fault) = run.fault() {
            self.runner.require_disk_space()?;
            return Ok(Err(
                Outcome::helper_failed(helper, fault, &run).showing("input", stdin)
            ));
        }
        Ok(plain(run.stdout).map_err(|reason| Outcome::of(Cause::Unusable(reason.into()))))
    }

    pub fn generate(&self, origin: Origin) -> Result<Result<Vec<u8>, Outcome>> {
        self.ask(Helper::Generator, &[origin.seed, origin.size], b"")
    }

    pub fn try_input(&self, origin: Origin, generated: Result<Vec<u8>, Outcome>) -> Result<Trial> {
        let mut case = Case {
            input: Vec::new(),
            expected: None,
        };
        let outcome = match generated {
            Err(outcome) => outcome,
            Ok(input) => {
                case.input = input;
                match self.ask(Helper::Brute, &[], &case.input)? {
                    Err(outcome) => outcome,
                    Ok(answer) => {
                        case.expected = Some(answer);
                        judge(self.runner, self.problem, &case)?
                    }
                }
            }
        };
        Ok(Trial {
            origin,
            case,
            outcome,
        })
    }
}
