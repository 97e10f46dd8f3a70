//! Turns another collection's folder into a problem of ours, or completes the one that is here.

use super::folder::{Folder, FolderCase};
use super::scaffold::{add_samples, create_unless_present, name_for};
use crate::build::languages::Language;
use crate::build::Builder;
use crate::problem::helper::REFERENCE_MARK;
use crate::problem::new_cases::{self, StoredCases};
use crate::problem::{cases::read_text, site, Helper, HelperFile, Options, Problem, Program};
use crate::run::{shutdown, Job, Limits};
use crate::stress::trial::{unless_failed, Tester};
use crate::text::{digest, encoding::plain};
use crate::workspace::{cases_folder, exists, store};
use crate::{Context, Result};
use std::fs;
use std::time::Duration;

/// For a program that prints one input, however large.
const PROGRAM_TIME: Duration = Duration::from_secs(60);
const SHARED_TESTLIB: &str = "testcases/testlib.h";

pub struct Import<'a> {
    builder: &'a Builder,
    folder: &'a Folder,
    pub name: String,
    /// What was done, and what is missing.
    pub summary: Vec<String>,
    /// Each file that was copied: its path here, and its name there.
    copied: Vec<(String, String)>,
    /// Built only if an answer is missing.
    with_reference: Option<Result<Problem, String>>,
}

fn can_run(file: &str) -> bool {
    Language::of(file).is_some_and(Language::is_installed)
}

impl<'a> Import<'a> {
    pub fn run(builder: &'a Builder, folder: &'a Folder) -> Result<Import<'a>> {
        let hold = shutdown::hold();
        let page = &folder.page;
        let name = name_for(
            page,
            site::known_site_name(&page.url, &page.title).unwrap_or(folder.name.clone()),
        );
        let summary = create_unless_present(&name, page)?;
        let mut import =
            Import { builder, folder, name, summary, copied: Vec::new(), with_reference: None };
        let copied = import.copy_helpers();
        import.write_credits().and(copied)?;
        drop(hold);
        import.add_cases()?;
        import.name_what_is_missing();
        Ok(import)
    }

    fn read(&self, file: &str) -> Result<Vec<u8>> {
        Ok(read_text(&self.folder.path.join(file))?)
    }

    fn our_path(&self, file: &str) -> String {
        format!("{}/{file}", cases_folder(&self.name))
    }

    fn copy(&mut self, file: &str, ours: &str, first_line: &str) -> Result<()> {
        let path = self.our_path(ours);
        if !exists(&path) {
            store::create(&[(&path, &[first_line.as_bytes(), &self.read(file)?].concat())])?;
            self.copied.push((path, file.into()));
        }
        Ok(())
    }

    fn copy_helpers(&mut self) -> Result<()> {
        let folder = self.folder;
        if let Some(testlib) = folder.testlib().filter(|_| !exists(SHARED_TESTLIB)) {
            store::create(&[(
                SHARED_TESTLIB,
                &fs::read(testlib).context("cannot read testlib.h")?,
            )])?;
            self.copied.push((SHARED_TESTLIB.into(), "testlib.h".into()));
        }
        let reference = folder.references.iter().find(|file| can_run(file));
        if let Some(file) = reference.filter(|_| !Helper::Brute.is_in(&self.name)) {
            let extension = file.rsplit('.').next().unwrap_or_default();
            let mark = if extension == "rs" { REFERENCE_MARK } else { "" };
            if extension == "rs" && Helper::Brute.is_template(&self.name) {
                self.leave_out(file, "delete the unfilled brute.rs, and import again")?;
            }
            self.copy(file, &format!("brute.{extension}"), mark)?;
        }
        for (helper, file, ours) in &folder.helpers {
            let stem = ours.split('.').next().unwrap_or_default();
            if Language::of(file).is_none() {
                self.leave_out(file, "its language does not run here")?;
            } else if helper.candidates(&self.name, stem).is_empty() {
                self.copy(file, ours, "")?;
            }
        }
        for case in
            folder.cases.iter().filter(|case| case.is_program && Language::of(&case.file).is_some())
        {
            self.copy(&case.file, &case.file, "")?;
        }
        let files: Vec<&str> =
            self.copied.iter().flat_map(|(path, _)| path.rsplit('/').next()).collect();
        self.summary.extend((!files.is_empty()).then(|| format!("copied {}", files.join(", "))));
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

    fn add_cases(&mut self) -> Result<()> {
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
        let no_input = FolderCase { label: "no_input".into(), ..FolderCase::default() };
        others.extend(self.folder.takes_no_input.then_some(&no_input));
        self.add_other_cases(&others)
    }

    fn add_other_cases(&mut self, cases: &[&FolderCase]) -> Result<()> {
        let stored = StoredCases::of(&self.name);
        let mut added = Vec::new();
        for case in cases {
            let label = &case.label;
            let is_taken = new_cases::is_taken(&self.name, label);
            // Running its program again would take seconds.
            if case.is_program && is_taken {
                continue;
            }
            let input = match case.file.as_str() {
                "" => Some(Vec::new()),
                _ if case.is_program => self.run_program(case)?,
                file => Some(self.read(file)?),
            };
            let is_new = |input: &Vec<u8>| {
                stored.with_input(input).is_empty() && !added.contains(&digest(input))
            };
            let Some(input) = input.filter(is_new) else { continue };
            let answer = match &case.answer {
                Some(file) => Some(self.read(file)?),
                None => self.ask_reference(label, &input)?,
            };
            let Some(answer) = answer else { continue };
            if is_taken {
                new_cases::save(&self.name, &format!("{label}-"), 2, &input, Some(&answer))?;
            } else {
                new_cases::save_as(&self.name, label, &input, Some(&answer))?;
            }
            added.push(digest(&input));
        }
        self.summary
            .extend((!cases.is_empty()).then(|| format!("other cases added: {}", added.len())));
        Ok(())
    }

    fn leave_out(&mut self, label: &str, reason: &str) -> Result<Option<Vec<u8>>> {
        self.summary.push(format!("{label} is left out: {reason}"));
        Ok(None)
    }

    fn run_program(
        &mut self,
        FolderCase { label, file, .. }: &FolderCase,
    ) -> Result<Option<Vec<u8>>> {
        if Language::of(file).is_none() {
            return self.leave_out(file, "its language does not run here");
        }
        let target = format!("{}.{}", self.name, label.replace('.', "_"));
        let program = HelperFile { helper: Helper::Generator, path: self.our_path(file), target };
        let built = match program.build(self.builder) {
            Ok(built) => built,
            Err(error) => return self.leave_out(label, &error.into_reason()?),
        };
        let run = self
            .builder
            .runner
            .run(&Job::new(&built.command, Limits::new(PROGRAM_TIME, 2 << 20)))?;
        match run.fault() {
            Some(_) => self.leave_out(label, "its program failed"),
            None => Ok(Some(plain(run.stdout)?)),
        }
    }

    fn ask_reference(&mut self, label: &str, input: &[u8]) -> Result<Option<Vec<u8>>> {
        if !Helper::Brute.is_in(&self.name) {
            return self.leave_out(label, "it has no answer");
        }
        let programs = [Program::Helper(Helper::Brute)];
        let prepared = match self.with_reference.take() {
            Some(prepared) => prepared,
            None => match Problem::with(self.builder, &self.name, &Options::default(), &programs) {
                Ok(problem) => Ok(problem),
                Err(error) => Err(error.into_reason()?),
            },
        };
        let answer = match &prepared {
            Ok(problem) => {
                match unless_failed(Tester::new(&self.builder.runner, problem).answer(input))? {
                    Some(answer) => Ok(answer),
                    None => self.leave_out(label, "the brute force failed on it"),
                }
            }
            Err(reason) => self.leave_out(label, reason),
        };
        self.with_reference = Some(prepared);
        answer
    }

    fn name_what_is_missing(&mut self) {
        let takes_input = !self.folder.takes_no_input;
        let has = |helper: Helper| helper.is_in(&self.name);
        let has_sample = self.folder.cases.iter().any(|case| case.is_sample);
        for (is_missing, text) in [
            (takes_input && !has_sample, "no sample, so add one with scripts/add.sh"),
            (
                !has(Helper::Brute) && !self.folder.references.iter().any(|file| can_run(file)),
                "no reference in a language that runs here",
            ),
            (takes_input && !has(Helper::Generator), "no generator"),
            (takes_input && !has(Helper::Validator), "no validator"),
            (
                !self.folder.helpers.is_empty() && !exists(SHARED_TESTLIB),
                "no testlib.h, so put it in testcases/",
            ),
            (
                self.folder.page.note.is_some() && !has(Helper::Checker),
                "no checker, though several answers may be right, so a WA may be false",
            ),
        ] {
            self.summary.extend(is_missing.then(|| text.into()));
        }
    }
}
