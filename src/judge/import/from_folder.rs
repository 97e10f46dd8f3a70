//! Turns another collection's folder into a problem of ours, or completes the one that is here.

use super::folder::Folder;
use super::solution::create_unless_present;
use crate::build::{languages::Language, Builder};
use crate::problem::helper::REFERENCE_MARK;
use crate::problem::{cases::read_text, site, Helper};
use crate::run::shutdown;
use crate::scaffold::names::name_for;
use crate::workspace::{cases_folder, exists, store};
use crate::Result;
use std::fs;

const SHARED_TESTLIB: &str = "testcases/testlib.h";

pub struct Import<'a> {
    pub(super) builder: &'a Builder<'a>,
    pub(super) folder: &'a Folder,
    pub name: String,
    /// What was done, and what is missing.
    pub summary: Vec<String>,
    /// Our copy of the reference solution.
    pub(super) reference: Option<String>,
    /// Each file that was copied: its path here, and its name there.
    copied: Vec<(String, String)>,
}

impl<'a> Import<'a> {
    pub fn run(builder: &'a Builder, folder: &'a Folder) -> Result<Import<'a>> {
        let hold = shutdown::hold();
        let page = &folder.page;
        let known_name = site::known_site_name(&page.url, &page.title);
        let name = name_for(page, known_name.unwrap_or(folder.name.clone()));
        let summary = create_unless_present(&name, page)?;
        let mut import = Import { builder, folder, name, summary, reference: None, copied: vec![] };
        let copied = import.copy_reference().and_then(|()| import.copy_other_programs());
        import.write_credits().and(copied)?;
        drop(hold);
        import.add_cases()?;
        import.name_what_is_missing();
        Ok(import)
    }

    pub(super) fn read(&self, file: &str) -> Result<Vec<u8>> {
        Ok(read_text(&self.folder.path.join(file))?)
    }

    pub(super) fn our_path(&self, file: &str) -> String {
        format!("{}/{file}", cases_folder(&self.name))
    }

    pub(super) fn leave_out(&mut self, what: &str, reason: &str) -> Option<Vec<u8>> {
        self.summary.push(format!("{what} is left out: {reason}"));
        None
    }

    fn copy(&mut self, file: &str, text: &[u8], path: String) -> Result<()> {
        if !exists(&path) {
            store::create(&[(&path, text)])?;
            self.copied.push((path, file.into()));
        }
        Ok(())
    }

    /// Beside a brute force of the user's it gets another name, and only gives the missing answers.
    fn copy_reference(&mut self) -> Result<()> {
        let can_run = |file: &&String| Language::of(file).is_some_and(Language::is_installed);
        let Some(file) = self.folder.references.iter().find(can_run) else { return Ok(()) };
        let extension = file.rsplit('.').next().unwrap_or_default();
        let mark = if extension == "rs" { REFERENCE_MARK } else { "" };
        let text = [mark.as_bytes(), &self.read(file)?].concat();
        for (stem, is_free) in [("brute", !Helper::Brute.is_in(&self.name)), ("reference", true)] {
            let ours = format!("{stem}.{extension}");
            if is_free {
                self.copy(file, &text, self.our_path(&ours))?;
            }
            if fs::read(self.our_path(&ours)).is_ok_and(|stored| stored == text) {
                self.reference = Some(ours);
                break;
            }
        }
        Ok(())
    }

    fn copy_other_programs(&mut self) -> Result<()> {
        if let Some(testlib) = self.folder.testlib() {
            self.copy("testlib.h", &read_text(&testlib)?, SHARED_TESTLIB.into())?;
        }
        for (helper, file, ours) in &self.folder.programs {
            let stem = ours.split('.').next().unwrap_or_default();
            if Language::of(file).is_none() {
                self.leave_out(file, "its language does not run here");
            } else if helper.candidates(&self.name, stem).is_empty() {
                self.copy(file, &self.read(file)?, self.our_path(ours))?;
            }
        }
        let files: Vec<&str> =
            self.copied.iter().flat_map(|(path, _)| path.rsplit('/').next()).collect();
        if !files.is_empty() {
            self.summary.push(format!("copied {}", files.join(", ")));
        }
        Ok(())
    }

    /// A later import that copies more gets a note of its own.
    fn write_credits(&self) -> Result<()> {
        if self.copied.is_empty() {
            return Ok(());
        }
        let Folder { name, page, authors, .. } = self.folder;
        let mut text = format!(
            "Imported from the folder {name}, in the format of testcase.ac.\n{}\n\n",
            page.url
        );
        for (path, file) in &self.copied {
            text += &format!("{path} is a copy of {file}\n");
        }
        for (file, author) in authors {
            text += &format!("The listed author of {file}: {author}\n");
        }
        for (subject, path) in self.folder.licences() {
            let licence = fs::read_to_string(path).unwrap_or("It was not found.\n".into());
            text += &format!("\nThe licence of {subject}:\n\n{licence}");
        }
        if self.folder.collection.is_none() {
            text += "\nNo licence was found; see where the folder came from.\n";
        }
        let further = ('b'..='z').map(|letter| format!("SOURCES-{letter}.txt"));
        let mut paths =
            ["SOURCES.txt".into()].into_iter().chain(further).map(|file| self.our_path(&file));
        store::create(&[(&paths.find(|path| !exists(path)).unwrap_or_default(), text.as_bytes())])
    }

    fn name_what_is_missing(&mut self) {
        let Folder { takes_no_input, cases, programs, page, .. } = self.folder;
        let lacks = |helper: Helper| !helper.is_in(&self.name);
        let mut missing = Vec::new();
        if self.reference.is_none() {
            missing.push("no reference in a language that runs here");
        } else if lacks(Helper::Brute) {
            missing.push("no brute force until you put reference.rs in place of brute.rs");
        }
        if !takes_no_input {
            let has_sample = cases.iter().any(|case| case.is_sample);
            if !has_sample {
                missing.push("no sample, so add one with scripts/add.sh");
            }
            if lacks(Helper::Generator) {
                missing.push("no generator");
            }
            if lacks(Helper::Validator) {
                missing.push("no validator");
            }
        }
        if !programs.is_empty() && !exists(SHARED_TESTLIB) {
            missing.push("no testlib.h, so put it in testcases/");
        }
        if page.note.is_some() && lacks(Helper::Checker) {
            missing.push("no checker, though several answers may be right, so a WA may be false");
        }
        self.summary.extend(missing.into_iter().map(String::from));
    }
}
