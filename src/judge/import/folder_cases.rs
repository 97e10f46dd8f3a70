//! Makes cases from a folder's inputs, its answers and its programs.

use super::folder::FolderCase;
use super::from_folder::Import;
use super::samples::add_samples;
use crate::build::Built;
use crate::problem::new_cases::{self, Label, Saved, StoredCases};
use crate::problem::{Helper, HelperFile, Options, Problem, Program};
use crate::run::{Job, Limits};
use crate::text::encoding::plain;
use crate::trial::{unless_failed, GeneratorCall, Tester};
use crate::Result;
use std::time::Duration;

/// For a program that prints one input or one answer, however large.
const TIME_LIMIT: Duration = Duration::from_secs(60);
const MEMORY_LIMIT_KB: u64 = 2 << 20;
/// For a folder with no input: the shortest few, of so many seeds.
const GENERATED_CASES: usize = 3;
const SEEDS_TRIED: u64 = 20;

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
        for FolderCase { label, file, is_program, answer, .. } in cases {
            let input = match file.as_str() {
                "" => Some(Vec::new()),
                // Running it again would take seconds.
                _ if *is_program && new_cases::is_taken(&self.name, label) => None,
                _ if *is_program => self.run_for_case(label, file, b"")?,
                _ => Some(self.read(file)?),
            };
            if let Some(input) = input {
                added += usize::from(self.add_case(label, &input, answer.as_deref())?);
            }
        }
        Ok(added)
    }

    /// With the answer in this file, or else the reference's. Returns whether it was saved.
    fn add_case(&mut self, label: &str, input: &[u8], answer_file: Option<&str>) -> Result<bool> {
        let name = self.name.clone();
        let stored = StoredCases::of(&name);
        let answer = match (answer_file, self.reference.clone()) {
            (Some(file), _) => Some(self.read(file)?),
            _ if !stored.with_input(input).is_empty() => None,
            (None, Some(reference)) => self.run_for_case(label, &reference, input)?,
            (None, None) => self.leave_out(label, "it has no answer"),
        };
        let Some(answer) = answer else { return Ok(false) };
        Ok(matches!(stored.save_if_new(Label::Named(label), input, &answer)?, Saved::New(_)))
    }

    /// Without a case, check.sh and copy.sh could not judge the problem.
    fn add_generated_cases(&mut self) -> Result<()> {
        let helpers = [Helper::Generator, Helper::Validator].into_iter();
        let programs: Vec<Program> =
            helpers.filter(|it| it.is_in(&self.name)).map(Program::Helper).collect();
        let problem = match Problem::with(self.builder, &self.name, &Options::default(), &programs)
        {
            Ok(problem) => problem,
            Err(error) => return error.into_reason().map(|reason| self.summary.push(reason)),
        };
        let tester = Tester::new(self.builder.runner, &problem);
        let mut inputs: Vec<Vec<u8>> = Vec::new();
        for seed in 1..=SEEDS_TRIED {
            let call = GeneratorCall { seed, size: seed, ..GeneratorCall::default() };
            match tester.generate(&call) {
                Ok(input) => inputs.extend(unless_failed(tester.validate(&input))?.map(|()| input)),
                Err(_) => break,
            }
        }
        inputs.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        inputs.dedup();
        let mut added: usize = 0;
        for input in inputs.iter().take(GENERATED_CASES) {
            added +=
                usize::from(self.add_case(&format!("generated_{}", added + 1), input, None)?);
        }
        self.summary.push(format!("short cases added from the generator: {added}"));
        Ok(())
    }

    /// Runs a program that was copied, for the case of this label.
    fn run_for_case(&mut self, label: &str, file: &str, stdin: &[u8]) -> Result<Option<Vec<u8>>> {
        Ok(match self.build(file)? {
            Ok(built) => self
                .output_of(&built, stdin)?
                .or_else(|| self.leave_out(label, &format!("{file} failed"))),
            Err(reason) => self.leave_out(label, &reason),
        })
    }

    /// The inner error says why this copied program does not build.
    pub(super) fn build(&self, file: &str) -> Result<Result<Built, String>> {
        let target = format!("{}.{}", self.name, file.split('.').next().unwrap_or_default());
        let program = HelperFile { helper: Helper::Brute, path: self.our_path(file), target };
        match program.build(self.builder) {
            Ok(built) => Ok(Ok(built)),
            Err(error) => error.into_reason().map(Err),
        }
    }

    /// `None` if the program fails.
    pub(super) fn output_of(&self, program: &Built, stdin: &[u8]) -> Result<Option<Vec<u8>>> {
        let limits = Limits::new(TIME_LIMIT, MEMORY_LIMIT_KB);
        let run = self.builder.runner.run(&Job { stdin, ..Job::new(&program.command, limits) })?;
        Ok(if run.fault().is_some() { None } else { Some(plain(run.stdout)?) })
    }
}
