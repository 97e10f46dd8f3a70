//! Makes cases from a folder's inputs, its answers and its programs.

use super::folder::FolderCase;
use super::from_folder::Import;
use super::samples::add_samples;
use crate::problem::new_cases::{self, StoredCases};
use crate::problem::{Helper, HelperFile};
use crate::run::{Job, Limits};
use crate::text::{digest, encoding::plain};
use crate::Result;
use std::time::Duration;

/// For a program that prints one input or one answer, however large.
const TIME_LIMIT: Duration = Duration::from_secs(60);
const MEMORY_LIMIT_KB: u64 = 2 << 20;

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
        Ok(())
    }

    fn add_other_cases(&mut self, cases: &[&FolderCase]) -> Result<usize> {
        let stored = StoredCases::of(&self.name);
        let mut added = Vec::new();
        for FolderCase { label, file, is_program, answer, .. } in cases {
            let is_taken = new_cases::is_taken(&self.name, label);
            let input = match file.as_str() {
                "" => Some(Vec::new()),
                // Running it again would take seconds.
                _ if *is_program && is_taken => None,
                _ if *is_program => self.output_of(file, b"", label)?,
                _ => Some(self.read(file)?),
            };
            let Some(input) = input else { continue };
            if !stored.with_input(&input).is_empty() || added.contains(&digest(&[&input])) {
                continue;
            }
            let answer = match (answer, self.reference.clone()) {
                (Some(file), _) => Some(self.read(file)?),
                (None, Some(reference)) => self.output_of(&reference, &input, label)?,
                (None, None) => self.leave_out(label, "it has no answer"),
            };
            let Some(answer) = answer else { continue };
            if is_taken {
                new_cases::save(&self.name, &format!("{label}-"), 2, &input, Some(&answer))?;
            } else {
                new_cases::save_as(&self.name, label, &input, Some(&answer))?;
            }
            added.push(digest(&[&input]));
        }
        Ok(added.len())
    }

    /// Runs a program that was copied, for the case of this label.
    fn output_of(&mut self, file: &str, stdin: &[u8], label: &str) -> Result<Option<Vec<u8>>> {
        let target = format!("{}.{}", self.name, file.split('.').next().unwrap_or_default());
        let program = HelperFile { helper: Helper::Brute, path: self.our_path(file), target };
        let built = match program.build(self.builder) {
            Ok(built) => built,
            Err(error) => return Ok(self.leave_out(label, &error.into_reason()?)),
        };
        let limits = Limits::new(TIME_LIMIT, MEMORY_LIMIT_KB);
        let run = self.builder.runner.run(&Job { stdin, ..Job::new(&built.command, limits) })?;
        match run.fault() {
            Some(_) => Ok(self.leave_out(label, &format!("{file} failed"))),
            None => Ok(Some(plain(run.stdout)?)),
        }
    }
}
