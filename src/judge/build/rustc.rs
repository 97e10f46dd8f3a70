//! Compiles Rust as a judge would, and reads rustc's messages.

use super::cache::Record;
use super::{BuildError, Builder, Recipe, Source, CANNOT_WRITE};
use crate::run::{CommandLine, Ending, Execution};
use crate::{Context, Error, Result};
use std::fs;
use std::path::Path;

const JUDGE_FLAGS: &str = "--color never --crate-name main --crate-type bin";
const ANALYSIS_FOLDER: &str = "analysis";

#[derive(Clone, Copy, PartialEq)]
pub enum Checks {
    None,
    Overflow,
    /// Overflow checks and debug assertions.
    Debug,
    /// Overflow checks in a build that is not optimised, so that a backtrace has every line.
    Backtrace,
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub edition: u16,
    pub checks: Checks,
    pub cfg: Option<&'static str>,
}

impl Settings {
    pub(super) fn flags(self) -> String {
        let checks = match self.checks {
            Checks::None => "",
            Checks::Overflow => "-C overflow-checks=on",
            Checks::Debug => "-C overflow-checks=on -C debug-assertions=on",
            Checks::Backtrace => "-C overflow-checks=on -C debug-assertions=off",
        };
        let code = match self.checks {
            Checks::Backtrace => "-C opt-level=0 -C debuginfo=1",
            _ => "-O -C strip=debuginfo",
        };
        format!("{} {code} {JUDGE_FLAGS} {checks}", self.language_flags())
    }

    fn language_flags(self) -> String {
        let cfg = self.cfg.map_or(String::new(), |name| format!("--cfg {name}"));
        format!("--edition {} {cfg}", self.edition)
    }
}

pub(super) fn empty_recipe() -> Recipe {
    Recipe {
        target: ".empty".into(),
        sources: vec![Source { path: "empty.rs".into(), text: b"fn main() {}".to_vec() }],
        settings: Settings { edition: 2021, checks: Checks::None, cfg: None },
    }
}

/// Leaves `program` in the folder.
pub(super) fn compile(
    builder: &Builder,
    recipe: &Recipe,
    folder: &Path,
) -> Result<Record, BuildError> {
    let path = recipe.sources[0].path.clone();
    let run = run_rustc(builder, recipe, folder)?;
    let log = String::from_utf8_lossy(&run.stderr).into_owned();
    if run.ending != Ending::Exit(0) {
        // An error that points at no line is the source's only if another source compiles.
        let points_at_a_line = diagnostics(&log, "error").iter().any(|line| line.contains("--> "));
        if points_at_a_line
            || (run.ending == Ending::Exit(1)
                && run_rustc(builder, &empty_recipe(), folder)?.ending == Ending::Exit(0))
        {
            return Err(BuildError::DoesNotCompile { path, log });
        }
        // On a full disk the linker only dies of a signal.
        fs::write(folder.join("probe"), vec![0; 4 << 20]).context(CANNOT_WRITE)?;
        let reason = format!("this machine cannot compile {path}: {}", machine_fault(&log));
        return Err(Error::from(reason).into());
    }

    // A file reached by a path out of the folder would escape the fingerprint.
    let inputs = fs::read_to_string(folder.join("inputs")).context(CANNOT_WRITE)?;
    let rules = inputs.lines().filter(|line| !line.starts_with('#'));
    let mut files = rules.filter_map(|line| line.strip_suffix(':'));
    if let Some(file) = files.find(|file| file.starts_with('/') || file.matches("../").count() > 2)
    {
        let log = format!("error: {path} does not compile alone: it reads {file}");
        return Err(BuildError::DoesNotCompile { path, log });
    }
    let settings = inputs.lines().filter_map(|line| line.strip_prefix("# env-dep:"));
    let variables = settings.flat_map(|setting| setting.split('=').next());
    Ok(Record { variables: variables.map(String::from).collect(), warnings: log })
}

fn run_rustc(builder: &Builder, recipe: &Recipe, folder: &Path) -> Result<Execution> {
    let flags = recipe.settings.flags();
    let rest = ["--emit", "link=program,dep-info=inputs", &recipe.sources[0].path];
    let arguments = flags.split_whitespace().chain(rest).map(Into::into).collect();
    builder.run_compiler(
        &CommandLine { program: "rustc".into(), arguments },
        &recipe.sources,
        folder,
    )
}

/// One message a line, whatever lints the source allows or denies. `None` if it does not compile.
pub fn unused_code_as_json(
    builder: &Builder,
    source: &str,
    settings: Settings,
) -> Result<Option<String>> {
    let flags = "--force-warn dead_code --force-warn unused_imports --force-warn unused_macros \
        --error-format json --emit metadata";
    let run = analyse(builder, source, settings, flags)?;
    Ok(run.map(|run| String::from_utf8_lossy(&run.stderr).into()))
}

/// rustc's intermediate form of every function, as text. `None` if the source does not compile.
pub fn mir(builder: &Builder, source: &str, settings: Settings) -> Result<Option<String>> {
    if analyse(builder, source, settings, "--emit mir")?.is_none() {
        return Ok(None);
    }
    let path = builder.runner.folder().join(ANALYSIS_FOLDER).join("main.mir");
    fs::read_to_string(path).map(Some).context("cannot read what rustc wrote")
}

/// Each call of std that is newer than this version of Rust, as clippy words it, with its line.
/// There are none if clippy is not installed.
pub fn calls_newer_than(
    builder: &Builder,
    version: &str,
    source: &Source,
    settings: Settings,
) -> Result<Vec<String>> {
    // Otherwise clippy would read the workspace's own clippy.toml.
    let flags = format!(
        "CLIPPY_CONF_DIR=. clippy-driver {} --cap-lints allow --force-warn clippy::incompatible_msrv \
         --color never --crate-name main --emit metadata",
        settings.language_flags()
    );
    let arguments = flags.split_whitespace().chain([&*source.path]).map(Into::into).collect();
    let command = CommandLine { program: "env".into(), arguments };
    let text = format!("msrv = {version:?}").into();
    let sources = [source.clone(), Source { path: "clippy.toml".into(), text }];
    let run =
        builder.run_compiler(&command, &sources, &builder.runner.folder().join(ANALYSIS_FOLDER))?;
    let warnings = brief_warnings(&String::from_utf8_lossy(&run.stderr));
    Ok(warnings.iter().filter_map(|line| Some(line.split_once(" but ")?.1.into())).collect())
}

/// Runs rustc without making a program. `None` if the source does not compile.
fn analyse(
    builder: &Builder,
    source: &str,
    settings: Settings,
    flags: &str,
) -> Result<Option<Execution>> {
    let flags = format!("{} --cap-lints allow {flags} main.rs", settings.language_flags());
    let arguments = flags.split_whitespace().map(Into::into).collect();
    let command = CommandLine { program: "rustc".into(), arguments };
    let sources = [Source { path: "main.rs".into(), text: source.into() }];
    let run =
        builder.run_compiler(&command, &sources, &builder.runner.folder().join(ANALYSIS_FOLDER))?;
    Ok((run.ending == Ending::Exit(0)).then_some(run))
}

/// The lines of rustc's messages of one kind, "error" or "warning".
pub fn diagnostics<'a>(log: &'a str, kind: &str) -> Vec<&'a str> {
    let mut current = "error";
    let is_of_kind = |line: &&str| {
        current = ["error", "warning"].into_iter().find(|k| line.starts_with(k)).unwrap_or(current);
        current == kind
    };
    log.lines().filter(is_of_kind).collect()
}

/// Each warning as one line, with its place.
pub fn brief_warnings(log: &str) -> Vec<String> {
    let brief = |lines: &[&str]| {
        let place = lines[1].trim().strip_prefix("--> ")?;
        lines[0].starts_with("warning").then(|| format!("{} ({place})", lines[0]))
    };
    diagnostics(log, "warning").windows(2).filter_map(brief).collect()
}

/// Whether it failed for want of a crate or a module's file, and not of a `use std::…`.
pub fn needs_another_file(log: &str) -> bool {
    let says = |signs: &[&str]| signs.iter().any(|sign| log.contains(sign));
    let mut quoted = log
        .lines()
        .filter_map(|line| line.split_once(" | "))
        .filter(|(number, _)| !number.trim().is_empty());
    let is_import = quoted.any(|(_, code)| {
        code.trim_start().starts_with("use ")
            || code.contains("proconio::")
            || code.contains("ac_library::")
    });
    says(&["[E0463]", "[E0583]", "couldn't read", "alone: it reads"])
        || (is_import && says(&["unlinked crate", "missing crate", "undeclared crate"]))
}

/// The most useful line of a failure that is not the source's.
fn machine_fault(log: &str) -> &str {
    let errors = diagnostics(log, "error");
    let signs = ["No space left", "quota", "os error", "signal", "error"];
    let line = signs.iter().find_map(|sign| errors.iter().find(|line| line.contains(sign)));
    line.map_or("rustc was killed, perhaps for lack of memory", |line| line.trim())
}
