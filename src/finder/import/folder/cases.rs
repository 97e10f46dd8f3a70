//! Makes cases from a folder's inputs, its answers and its programs.

use super::read::FolderCase;
use super::Import;
use crate::import::samples::add_samples;
use crate::inputs::generator::{GeneratorCall, Generators};
use crate::trial::answer_check::{AnswerCheck, Doubt};
use judge::build::{if_built, BuildError, Built};
use judge::helper_runner::{unless_failed, HelperRunner};
use judge::problem::cases::Case;
use judge::problem::new_cases::{self, Label, Saved, StoredCases};
use judge::problem::{Helper, HelperFile, Options, Problem, Program};
use judge::run::{Job, Limits};
use judge::text::encoding::plain;
use judge::Result;
use std::time::Duration;

/// For a program that prints one input or one answer, however large.
const TIME_LIMIT: Duration = Duration::from_secs(60);
const MEMORY_LIMIT_KB: u64 = 2 << 20;
/// For a folder with no input: the shortest few, of so many seeds.
const GENERATED_CASES: usize = 3;
const SEEDS_TRIED: u64 = 20;

/// What checks the reference's answers. `None` if there is no reference.
type Judging = Option<(Problem, AnswerCheck)>;

/// An input or an answer.
pub(super) enum CaseText {
    Found(Vec<u8>),
    /// With the reason.
    Lacking(String),
}

impl Import<'_> {
    pub(super) fn add_cases(&mut self) -> Result<()> {
        let mut samples = Vec::new();
        let mut others = Vec::new();
        for case in &self.folder.cases {
            match case.answer.as_ref().filter(|_| case.is_sample) {
                Some(answer) => samples.push([self.read(&case.file)?, self.read(answer)?]),
                None => others.push(case),
            }
        }
        if !samples.is_empty() {
            self.summary.extend(add_samples(&self.name, &samples)?);
        }
        if !others.is_empty() {
            let added = self.add_other_cases(&others)?;
            self.summary.push(format!("other cases added: {added}"));
        }
        if StoredCases::of(&self.name).is_empty()
            && self.reference.is_some()
            && Helper::Generator.is_in(&self.name)
        {
            self.add_generated_cases()?;
        }
        Ok(())
    }

    fn add_other_cases(&mut self, cases: &[&FolderCase]) -> Result<usize> {
        let mut added: usize = 0;
        let judging = self.for_answer_checks()?;
        for case in cases {
            // Running it again would take seconds.
            if case.is_program && new_cases::is_taken(&self.name, &case.label) {
                continue;
            }
            match self.input_of(case)? {
                CaseText::Found(input) => {
                    added += usize::from(self.add_case(
                        &case.label,
                        &input,
                        case.answer.as_deref(),
                        &judging,
                    )?)
                }
                CaseText::Lacking(reason) => self.leave_out(&case.label, &reason),
            }
        }
        Ok(added)
    }

    pub(super) fn input_of(&self, case: &FolderCase) -> Result<CaseText> {
        match case.file.as_str() {
            "" => Ok(CaseText::Found(Vec::new())),
            file if case.is_program => self.run_copy(file, b""),
            file => self.read(file).map(CaseText::Found),
        }
    }

    /// With the answer in this file, or else the reference's. Returns whether it was saved.
    fn add_case(
        &mut self,
        label: &str,
        input: &[u8],
        answer_file: Option<&str>,
        judging: &Judging,
    ) -> Result<bool> {
        let name = self.name.clone();
        let stored = StoredCases::of(&name);
        let answer = match answer_file {
            Some(file) => CaseText::Found(self.read(file)?),
            None if !stored.with_input(input).is_empty() => return Ok(false),
            None => self.checked_answer(input, judging)?,
        };
        match answer {
            CaseText::Found(answer) => Ok(matches!(
                stored.save_if_new(Label::Named(label), input, &answer)?,
                Saved::New(_)
            )),
            CaseText::Lacking(reason) => {
                self.leave_out(label, &reason);
                Ok(false)
            }
        }
    }

    fn for_answer_checks(&self) -> Result<Judging> {
        let Some(reference) = &self.reference else { return Ok(None) };
        let problem = self.with_helpers(&[Helper::Checker]).or_else(|_| self.with_helpers(&[]));
        Ok(if_built(problem)?
            .map(|problem| (problem, AnswerCheck::of(&self.name, &self.program(reference)))))
    }

    /// The reference's, if it can be trusted.
    fn checked_answer(&self, input: &[u8], judging: &Judging) -> Result<CaseText> {
        let (Some(reference), Some((problem, check))) = (&self.reference, judging) else {
            return Ok(CaseText::Lacking("it has no answer".into()));
        };
        let answer = match self.run_copy(reference, input)? {
            CaseText::Found(answer) => answer,
            failed => return Ok(failed),
        };
        let case = Case { input: plain(input.into())?, expected: Some(answer.clone()) };
        Ok(match check.doubt(self.builder, problem, &case)? {
            None => CaseText::Found(answer),
            Some(Doubt::Overflows) => {
                CaseText::Lacking(format!("a signed integer overflows in {reference}"))
            }
            Some(Doubt::SecondReferenceDiffers) => {
                CaseText::Lacking("the folder's reference solutions give different answers".into())
            }
        })
    }

    /// Without a case, check.sh and copy.sh could not judge the problem.
    fn add_generated_cases(&mut self) -> Result<()> {
        let problem = match self.with_helpers(&[Helper::Generator, Helper::Validator]) {
            Ok(problem) => problem,
            Err(error) => {
                self.summary.push(error.into_reason()?);
                return Ok(());
            }
        };
        let helpers = HelperRunner::new(self.builder.runner, &problem);
        let mut inputs: Vec<Vec<u8>> = Vec::new();
        for seed in 1..=SEEDS_TRIED {
            let call = GeneratorCall { seed, size: seed, ..GeneratorCall::default() };
            match Generators::of(helpers).generate(&call) {
                Ok(input) => {
                    inputs.extend(unless_failed(helpers.validate(&input))?.map(|()| input))
                }
                Err(_) => break,
            }
        }
        inputs.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        inputs.dedup();
        let mut added: usize = 0;
        let judging = self.for_answer_checks()?;
        for input in inputs.iter().take(GENERATED_CASES) {
            added += usize::from(self.add_case(
                &format!("generated_{}", added + 1),
                input,
                None,
                &judging,
            )?);
        }
        self.summary.push(format!("short cases added from the generator: {added}"));
        Ok(())
    }

    /// With those of these helpers that it has.
    pub(super) fn with_helpers(&self, helpers: &[Helper]) -> Result<Problem, BuildError> {
        let present = helpers.iter().filter(|helper| helper.is_in(&self.name));
        let programs: Vec<Program> = present.copied().map(Program::Helper).collect();
        Problem::with(self.builder, &self.name, &Options::default(), &programs)
    }

    /// Our copy of this name.
    pub(super) fn program(&self, file: &str) -> HelperFile {
        let target = format!("{}.{}", self.name, file.split('.').next().unwrap_or_default());
        HelperFile { helper: Helper::Brute, path: self.our_path(file), target }
    }

    /// What a program that was copied prints.
    fn run_copy(&self, file: &str, stdin: &[u8]) -> Result<CaseText> {
        match self.program(file).build(self.builder) {
            Ok(built) => Ok(match self.output_of(&built, stdin)? {
                Some(output) => CaseText::Found(output),
                None => CaseText::Lacking(format!("{file} failed")),
            }),
            Err(error) => error.into_reason().map(CaseText::Lacking),
        }
    }

    /// `None` if the program fails.
    pub(super) fn output_of(&self, program: &Built, stdin: &[u8]) -> Result<Option<Vec<u8>>> {
        let limits = Limits::new(TIME_LIMIT, MEMORY_LIMIT_KB);
        let run = self.builder.runner.run(&Job { stdin, ..Job::new(&program.command, limits) })?;
        Ok(if run.fault().is_some() { None } else { Some(plain(run.stdout)?) })
    }
}
