//! Chooses the reference solution of a folder: the first that builds and passes the samples.

use super::from_folder::Import;
use crate::build::languages::Language;
use crate::problem::helper::REFERENCE_MARK;
use crate::problem::{cases::Case, Helper, Options, Problem, Program};
use crate::text::comparison::{Comparison, Layout};
use crate::verdict::{judge_output, Verdict};
use crate::workspace::{exists, store};
use crate::Result;
use std::fs;

impl Import<'_> {
    pub(super) fn copy_reference(&mut self) -> Result<()> {
        let can_run = |file: &&String| Language::of(file).is_some_and(Language::is_installed);
        let files: Vec<&String> = self.folder.references.iter().filter(can_run).collect();
        for (index, file) in files.iter().enumerate() {
            let mark = if file.ends_with(".rs") { REFERENCE_MARK } else { "" };
            let text = [mark.as_bytes(), &self.read_program(file)?].concat();
            let Some(ours) = self.name_for_reference(file, &text)? else { continue };
            let path = self.our_path(&ours);
            let is_new = !exists(&path);
            if is_new {
                store::create(&[(&path, &text)])?;
            }
            let objection = self.objection_to(&ours, index + 1 == files.len());
            if matches!(objection, Ok(None)) {
                self.copied.extend(is_new.then(|| (path, file.to_string())));
                self.reference = Some(ours);
                break;
            } else if is_new {
                fs::remove_file(&path)?;
                self.leave_out(file, &objection?.unwrap_or_default());
            } else {
                self.summary.push(format!(
                    "delete {path} and import again: {}",
                    objection?.unwrap_or_default()
                ));
            }
        }
        Ok(())
    }

    /// Beside a brute force of the user's it gets another name, and only gives the missing answers.
    fn name_for_reference(&self, file: &str, text: &[u8]) -> Result<Option<String>> {
        let extension = file.rsplit('.').next().unwrap_or_default();
        for (stem, is_free) in [("brute", !Helper::Brute.is_in(&self.name)), ("reference", true)] {
            let ours = format!("{stem}.{extension}");
            let path = self.our_path(&ours);
            match fs::read(&path) {
                Ok(stored) if stored == text => return Ok(Some(ours)),
                // An earlier release copied it without its pin.
                Ok(stored)
                    if self.folder.pins.contains_key(file) && stored == self.read(file)? =>
                {
                    return store::replace(&path, &stored, text).map(|()| Some(ours))
                }
                _ if is_free && !exists(&path) => return Ok(Some(ours)),
                _ => {}
            }
        }
        Ok(None)
    }

    /// The last one stays even if it does not build: it does no harm, and may lack only a library.
    fn objection_to(&mut self, ours: &str, is_last: bool) -> Result<Option<String>> {
        let built = match self.build(ours)? {
            Ok(built) => built,
            Err(reason) if is_last => {
                self.summary.push(reason);
                return Ok(None);
            }
            Err(reason) => return Ok(Some(reason)),
        };
        for sample in self.folder.cases.iter().filter(|case| case.is_sample) {
            let Some(answer) = &sample.answer else { continue };
            let case = Case { input: self.read(&sample.file)?, expected: Some(self.read(answer)?) };
            match self.output_of(&built, &case.input)? {
                Some(printed) if !self.is_wrong(&case, &printed)? => {}
                _ => return Ok(Some(format!("it fails the folder's {}", sample.file))),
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
        let checker = [Program::Helper(Helper::Checker)];
        match Problem::with(self.builder, &self.name, &Options::default(), &checker) {
            Ok(problem) => Ok(judge_output(self.builder.runner, &problem, case, printed)?
                .verdict()
                == Verdict::WrongAnswer),
            Err(_) => Ok(self.folder.page.note.is_none()),
        }
    }
}
