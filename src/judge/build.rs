//! Compiles Rust files as a judge would.

use crate::cache::{self, Record};
use crate::process::{shutdown, Ending, Execution, Job, Limits, Runner, FOREVER};
use crate::workspace::{absolute, callers_path};
use crate::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

const JUDGE_FLAGS: &str = "-O -C strip=debuginfo --color never --crate-name main --crate-type bin";
const DEBUG_FLAGS: &str = "-C overflow-checks=on -C debug-assertions=on";
const EMPTY: (&str, &[u8]) = ("empty.rs", b"fn main() {}");
/// Far more than any one file needs, yet two builds fit a small laptop.
const COMPILER_MEMORY_KB: u64 = 2 << 20;

/// The compiler, and the workers that run it and all that it builds.
pub struct Workshop {
    pub runner: Runner,
    pub compiler: String,
    builds: AtomicUsize,
}

pub struct Recipe<'a> {
    /// Its name in bin/.
    pub target: String,
    /// Paths and contents. The first is the main file.
    pub sources: Vec<(&'a str, &'a [u8])>,
    pub edition: u16,
    pub is_debug: bool,
}

pub struct Built {
    pub path: PathBuf,
    pub warnings: String,
}

pub struct CompileError {
    pub path: String,
    pub log: String,
}

impl Workshop {
    pub fn open(jobs: usize) -> Result<Workshop> {
        cache::tidy().context("cannot write to bin/")?;
        let compiler = crate::compiler::version()?;
        let temporary = std::env::var_os("TMPDIR").filter(|folder| !folder.is_empty());
        let temporary = callers_path(temporary.unwrap_or("/tmp".into()));
        Ok(Workshop {
            runner: Runner::new(jobs, &temporary, &absolute(cache::FOLDER)?)?,
            compiler,
            builds: AtomicUsize::new(0),
        })
    }

    /// The outer error is the machine's fault, the inner one the source's.
    pub fn build(&self, recipe: &Recipe) -> Result<Result<Built, CompileError>> {
        let _hold = shutdown::hold();
        let debug = if recipe.is_debug { DEBUG_FLAGS } else { "" };
        let flags = format!("--edition {} {JUDGE_FLAGS} {debug}", recipe.edition);
        let mut key = vec![self.compiler.as_bytes(), flags.as_bytes()];
        key.extend(recipe.sources.iter().flat_map(|(path, text)| [path.as_bytes(), text]));

        let number = self.builds.fetch_add(1, Ordering::Relaxed);
        let path = self.runner.folder().join(format!("program-{number}"));
        if let Some(Record { warnings, .. }) = cache::fetch(&recipe.target, &key, &path) {
            return Ok(Ok(Built { path, warnings }));
        }
        let record = match self.compile(&recipe.sources, &flags, &path)? {
            Ok(record) => record,
            Err(log) => return Ok(Err(CompileError { path: recipe.sources[0].0.into(), log })),
        };
        cache::keep(&recipe.target, &key, &path, &record)
            .context(format!("cannot write bin/{}", recipe.target))?;
        Ok(Ok(Built { path, warnings: record.warnings }))
    }

    /// What starting a Rust program costs.
    pub fn empty_program(&self) -> Result<PathBuf> {
        let recipe = Recipe {
            target: ".empty".into(),
            sources: vec![EMPTY],
            edition: 2021,
            is_debug: false,
        };
        self.build(&recipe)?
            .map(|built| built.path)
            .map_err(|error| error.log)
            .context("cannot build an empty program")
    }

    fn compile(
        &self,
        sources: &[(&str, &[u8])],
        flags: &str,
        program: &Path,
    ) -> Result<Result<Record, String>> {
        let (main, folder) = (sources[0].0, program.with_extension("build"));
        let run = self.rustc(sources, flags, &folder)?;
        let log = String::from_utf8_lossy(&run.stderr).into_owned();
        if run.ending != Ending::Exit(0) {
            // An error that points at no line is the source's only if another source compiles.
            let points_at_a_line =
                diagnostics(&log, "error").iter().any(|line| line.contains("--> "));
            let control = || self.rustc(&[EMPTY], flags, &folder);
            if points_at_a_line
                || (run.ending == Ending::Exit(1) && control()?.ending == Ending::Exit(0))
            {
                return Ok(Err(log));
            }
            // On a full disk the linker only dies of a signal.
            fs::write(folder.join("probe"), vec![0; 4 << 20]).context("cannot write to bin/")?;
            return Err(
                format!("this machine cannot compile {main}: {}", machine_fault(&log)).into()
            );
        }
        fs::rename(folder.join("program"), program).context("cannot write to bin/")?;
        let inputs = fs::read_to_string(folder.join("inputs"))?;
        let _ = fs::remove_dir_all(&folder);

        // A file reached by a path out of the folder would escape the fingerprint.
        let mut files = inputs
            .lines()
            .filter(|line| !line.starts_with('#'))
            .filter_map(|line| line.strip_suffix(':'));
        if let Some(file) =
            files.find(|file| file.starts_with('/') || file.matches("../").count() > 2)
        {
            return Ok(Err(format!("error: {main} does not compile alone: it reads {file}")));
        }
        let settings = inputs.lines().filter_map(|line| line.strip_prefix("# env-dep:"));
        let variables = settings.flat_map(|setting| setting.split('=').next());
        Ok(Ok(Record { variables: variables.map(String::from).collect(), warnings: log }))
    }

    /// Works on copies, so an edit made meanwhile cannot get another text's fingerprint.
    /// They keep their paths, so messages and panics name the real files.
    fn rustc(&self, sources: &[(&str, &[u8])], flags: &str, folder: &Path) -> Result<Execution> {
        for (path, text) in sources {
            let copy = folder.join(path);
            let made = fs::create_dir_all(copy.parent().unwrap_or(folder));
            made.and_then(|()| fs::write(copy, text)).context("cannot write to bin/")?;
        }
        // Each thread of the linker reserves a whole stack, so that stays the usual size.
        let limits = Limits {
            output_bytes: u64::MAX,
            stack_kb: 8 << 10,
            ..Limits::new(FOREVER, COMPILER_MEMORY_KB)
        };
        let rest = ["--emit", "link=program,dep-info=inputs", sources[0].0];
        self.runner.run(&Job {
            arguments: flags.split_whitespace().chain(rest).map(Into::into).collect(),
            folder: Some(folder),
            ..Job::new(Path::new("rustc"), limits)
        })
    }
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

/// Whether it failed for want of a crate or a module's file, and not of a `use std::…`.
pub fn needs_another_file(log: &str) -> bool {
    let says = |signs: &[&str]| signs.iter().any(|sign| log.contains(sign));
    let mut quoted = log
        .lines()
        .filter_map(|line| line.split_once(" | "))
        .filter(|(number, _)| !number.trim().is_empty());
    let is_import = quoted
        .any(|(_, code)| code.trim_start().starts_with("use ") || code.contains("proconio::"));
    says(&["[E0463]", "[E0583]", "couldn't read", "alone: it reads"])
        || (is_import && says(&["unlinked crate", "missing crate", "undeclared crate"]))
}

/// The most telling line of a failure that is not the source's.
fn machine_fault(log: &str) -> &str {
    let errors = diagnostics(log, "error");
    let signs = ["No space left", "quota", "os error", "signal", "error"];
    let line = signs.iter().find_map(|sign| errors.iter().find(|line| line.contains(sign)));
    line.map_or("rustc was killed, perhaps for lack of memory", |line| line.trim())
}
