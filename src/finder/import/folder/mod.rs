//! Turns another collection's folder into a problem of ours, or completes the one that is here.

mod cases;
mod read;
mod reference;

pub use read::Folder;

use super::solution::create_unless_present;
use judge::build::{
    languages::{pin_line, Language},
    Builder,
};
use judge::problem::imported::{several_answers_line, CREDITS_STEM, IS_A_COPY_OF};
use judge::problem::{site, Helper};
use judge::run::shutdown;
use judge::scaffold::names::name_for;
use judge::workspace::{cases_folder, exists, store};
use judge::Result;
use read::read_plain;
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
    pub(super) copied: Vec<(String, String)>,
    /// The path and the text of the credits that this import has written.
    credits: Option<(String, String)>,
}

impl<'a> Import<'a> {
    pub fn run(builder: &'a Builder, folder: &'a Folder) -> Result<Import<'a>> {
        let hold = shutdown::hold();
        let page = &folder.page;
        let known_name = site::known_site_name(&page.url, &page.title);
        let name = name_for(page, known_name.unwrap_or(folder.name.clone()));
        let summary = create_unless_present(&name, page, None)?;
        let mut import = Import {
            builder,
            folder,
            name,
            summary,
            reference: None,
            copied: Vec::new(),
            credits: None,
        };
        // The checker judges the reference, and only the credits tell that it is an imported one.
        for copy in [Import::copy_other_programs, Import::copy_references] {
            let copied = copy(&mut import);
            import.write_credits().and(copied)?;
        }
        drop(hold);
        let files: Vec<&str> =
            import.copied.iter().flat_map(|(path, _)| path.rsplit('/').next()).collect();
        if !files.is_empty() {
            import.summary.push(format!("copied {}", files.join(", ")));
        }
        import.add_cases()?;
        import.name_what_is_missing();
        Ok(import)
    }

    pub(super) fn read(&self, file: &str) -> Result<Vec<u8>> {
        read_plain(&self.folder.path.join(file))
    }

    pub(super) fn our_path(&self, file: &str) -> String {
        format!("{}/{file}", cases_folder(&self.name))
    }

    pub(super) fn leave_out(&mut self, what: &str, reason: &str) {
        self.summary.push(format!("{what} is left out: {reason}"));
    }

    fn copy(&mut self, file: &str, text: &[u8], path: String) -> Result<()> {
        if !exists(&path) {
            store::create(&[(&path, text)])?;
            self.copied.push((path, file.into()));
        }
        Ok(())
    }

    /// The credit comes first: without it, a reference would be taken for the user's own brute force.
    pub(super) fn copy_with_credit(&mut self, file: &str, text: &[u8], path: String) -> Result<()> {
        if !exists(&path) {
            self.copied.push((path.clone(), file.into()));
            self.write_credits()?;
            store::create(&[(&path, text)])?;
        }
        Ok(())
    }

    /// A program's text, under the line that its pin needs.
    pub(super) fn read_program(&self, file: &str) -> Result<Vec<u8>> {
        let pin = self.folder.pins.get(file).filter(|_| !file.ends_with(".rs"));
        let first_line = pin.map_or(String::new(), |version| pin_line(file, version));
        Ok([first_line.as_bytes(), &self.read(file)?].concat())
    }

    fn copy_other_programs(&mut self) -> Result<()> {
        if let Some(testlib) = self.folder.testlib() {
            self.copy("testlib.h", &read_plain(&testlib)?, SHARED_TESTLIB.into())?;
        }
        for (helper, file, ours) in &self.folder.programs {
            let stem = ours.split('.').next().unwrap_or_default();
            if Language::of(file).is_none() {
                self.leave_out(file, "its language does not run here");
            } else if helper.candidates(&self.name, stem).is_empty() {
                self.copy(file, &self.read_program(file)?, self.our_path(ours))?;
            }
        }
        Ok(())
    }

    /// A later import that copies more gets a note of its own.
    fn write_credits(&mut self) -> Result<()> {
        if self.copied.is_empty() {
            return Ok(());
        }
        let Folder { name, page, authors, .. } = self.folder;
        let mut text = format!(
            "Imported from the folder {name}, in the format of testcase.ac.\n{}\n\n",
            page.url
        );
        for (path, file) in &self.copied {
            text += &format!("{path}{IS_A_COPY_OF}{file}\n");
        }
        if page.note.is_some() {
            text += &format!("{}\n", several_answers_line());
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
        if let Some((path, old_text)) = &mut self.credits {
            store::replace(path, old_text.as_bytes(), text.as_bytes())?;
            *old_text = text;
            return Ok(());
        }
        let further = ('b'..='z').map(|letter| format!("{CREDITS_STEM}-{letter}.txt"));
        let mut paths = [format!("{CREDITS_STEM}.txt")]
            .into_iter()
            .chain(further)
            .map(|file| self.our_path(&file));
        let path = paths.find(|path| !exists(path)).unwrap_or_default();
        store::create(&[(&path, text.as_bytes())])?;
        self.credits = Some((path, text));
        Ok(())
    }

    fn name_what_is_missing(&mut self) {
        let Folder { takes_no_input, cases, programs, page, .. } = self.folder;
        let lacks = |helper: Helper| !helper.is_in(&self.name);
        let mut missing = Vec::new();
        if self.reference.is_none() {
            missing.push("no reference that works here, so stress.sh needs a brute force of yours to compare answers");
        } else if lacks(Helper::Brute) {
            missing.push("no brute force until you put reference.rs in place of brute.rs");
        }
        if !takes_no_input {
            let has_sample = cases.iter().any(|case| case.is_sample);
            if !has_sample {
                missing.push("the folder has no sample; you can add one with scripts/add.sh");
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
            missing.push(
                "no checker, though several answers may be right, so an output that differs is ERR",
            );
        }
        self.summary.extend(missing.into_iter().map(String::from));
    }
}
