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
    fn ask(&self, helper: Helper, job: &Job) -> Result<Result<Vec<u8>, Outcome>> {
        let run = self.runner.run(job)?;
        if let Some(fault) = run.fault() {
            self.runner.require_disk_space()?;
            return Ok(Err(
                Outcome::helper_failed(helper, fault, &run).showing("input", job.stdin)
            ));
        }
        Ok(
            plain(run.output().into())
                .map_err(|reason| Outcome::of(Cause::Unusable(reason.into()))),
        )
    }

    pub fn generate(&self, origin: Origin) -> Result<Result<Vec<u8>, Outcome>> {
        let mut job = self
            .problem
            .helper_job(Helper::Generator)
            .ok_or("there is no generator")?;
        job.arguments = vec![
            origin.seed.to_string().into(),
            origin.size.to_string().into(),
        ];
        self.ask(Helper::Generator, &job)
    }

    /// Nothing if there is no brute force.
    pub fn answer(&self, input: &[u8]) -> Result<Result<Option<Vec<u8>>, Outcome>> {
        let Some(brute) = self.problem.helper_job(Helper::Brute) else {
            return Ok(Ok(None));
        };
        Ok(self
            .ask(Helper::Brute, &self.problem.brute_job(brute.program, input))?
            .map(Some))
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
                match self.answer(&case.input)? {
                    Err(outcome) => outcome,
                    Ok(answer) => {
                        case.expected = answer;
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
