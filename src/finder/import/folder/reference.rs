//! Chooses a folder's reference solutions: the first two that pass every case with an answer.

use super::{cases::CaseText, Import};
use judge::build::if_built;
use judge::build::languages::Language;
use judge::build::Built;
use judge::problem::helper::REFERENCE_MARK;
use judge::problem::imported::SECOND_REFERENCE;
use judge::problem::{cases::Case, Helper};
use judge::text::comparison::{Comparison, Layout};
use judge::verdict::{judge_output, Verdict};
use judge::workspace::exists;
use judge::Result;
use std::fs;

impl Import<'_> {
    pub(super) fn copy_references(&mut self) -> Result<()> {
        let can_run = |file: &&String| Language::of(file).is_some_and(Language::is_installed);
        let given_cases = self.given_cases()?;
        for file in self.folder.references.iter().filter(can_run) {
            let mark = if file.ends_with(".rs") { REFERENCE_MARK } else { "" };
            let text = [mark.as_bytes(), &self.read_program(file)?].concat();
            let Some(ours) = self.name_for_reference(file, &text) else { continue };
            let path = self.our_path(&ours);
            match self.objection_to(&ours, &text, &given_cases)? {
                Some(objection) if exists(&path) => {
                    self.summary.push(format!("delete {path} and import again: {objection}"))
                }
                Some(objection) => self.leave_out(file, &objection),
                None => {
                    self.copy_with_credit(file, &text, path)?;
                    if self.reference.is_some() {
                        break;
                    }
                    self.reference = Some(ours);
                }
            }
        }
        Ok(())
    }

    /// Beside a brute force of the user's it gets another name, and only gives the missing answers.
    fn name_for_reference(&self, file: &str, text: &[u8]) -> Option<String> {
        let extension = file.rsplit('.').next().unwrap_or_default();
        let stems: &[&str] =
            if self.reference.is_some() { &[SECOND_REFERENCE] } else { &["brute", "reference"] };
        stems.iter().find_map(|stem| {
            let ours = format!("{stem}.{extension}");
            let path = self.our_path(&ours);
            let is_free = !exists(&path) && Helper::Brute.candidates(&self.name, stem).is_empty();
            (is_free || fs::read(&path).is_ok_and(|stored| stored == text)).then_some(ours)
        })
    }

    /// The folder's cases that have an answer, each with the name of its input.
    fn given_cases(&mut self) -> Result<Vec<(String, Case)>> {
        let mut cases: Vec<(String, Case)> = Vec::new();
        for case in &self.folder.cases {
            let Some(answer) = &case.answer else { continue };
            if let CaseText::Found(input) = self.input_of(case)? {
                cases.push((case.file.clone(), Case { input, expected: Some(self.read(answer)?) }));
            }
        }
        Ok(cases)
    }

    /// The text is tested before it has a file, so that a killed import leaves no untested one.
    fn objection_to(
        &self,
        ours: &str,
        text: &[u8],
        cases: &[(String, Case)],
    ) -> Result<Option<String>> {
        let built: Built = match self.program(ours).build_text(self.builder, text) {
            Ok(built) => built,
            Err(error) => {
                let reason = error.into_reason()?;
                return Ok(Some(reason.replace(&self.our_path(ours), "it")));
            }
        };
        for (file, case) in cases {
            match self.output_of(&built, &case.input)? {
                Some(printed) if !self.is_wrong(case, &printed)? => {}
                _ => return Ok(Some(format!("it fails the folder's {file}"))),
            }
        }
        Ok(None)
    }

    /// Where several answers are right, only a checker can tell.
    fn is_wrong(&self, case: &Case, printed: &[u8]) -> Result<bool> {
        let words = Comparison { layout: Layout::Words, ..Comparison::LINES };
        if words.accepts(case.expected.as_deref().unwrap_or_default(), printed) {
            return Ok(false);
        }
        match if_built(self.with_helpers(&[Helper::Checker]))? {
            Some(problem) if problem.has(Helper::Checker) => {
                let outcome = judge_output(self.builder.runner, &problem, case, printed)?;
                Ok(outcome.verdict() == Verdict::WrongAnswer)
            }
            _ => Ok(self.folder.page.note.is_none()),
        }
    }
}
