//! Turns a source file into a command that runs it.

pub mod c_family;
mod cache;
pub mod interpreted;
pub mod languages;
pub mod lazy;
pub mod rustc;
pub mod rustc_version;
mod stopwatch;

use crate::run::{shutdown, CommandLine, Execution, Job, Limits, Runner, FOREVER};
use crate::workspace::{absolute, callers_path};
use crate::{Context, Error, Result};
use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::Arc;
use std::time::Duration;
use stopwatch::Stopwatch;

/// Far more than any one file needs, yet two builds fit a small laptop.
const COMPILER_MEMORY_KB: u64 = 2 << 20;
pub const CANNOT_WRITE: &str = "cannot write to bin/";

pub struct Builder<'a> {
    pub runner: &'a Runner,
    /// What `rustc -V` prints.
    pub rustc_version: String,
    builds: AtomicUsize,
    compiling: Stopwatch,
    /// Tells the user of a build that takes seconds.
    announce: fn(&str),
}

#[derive(Clone)]
pub struct Source {
    pub path: String,
    pub text: Vec<u8>,
}

/// A Rust program.
pub struct Recipe {
    /// Its name in bin/.
    pub target: String,
    /// The main one, and then the others that it may read.
    pub sources: Vec<Source>,
    pub settings: rustc::Settings,
}

#[derive(Clone, Default)]
pub struct Built {
    pub command: CommandLine,
    pub warnings: String,
    /// Keeps the program in the cache while it is in use.
    _lock: Option<Arc<fs::File>>,
}

/// Why there is no program to run.
pub enum BuildError {
    DoesNotCompile {
        path: String,
        log: String,
    },
    /// A file or a setting is at fault, for this reason.
    Unusable(String),
    /// Several such reasons.
    Faults(Vec<String>),
    Machine(Error),
}

impl From<Error> for BuildError {
    fn from(error: Error) -> BuildError {
        BuildError::Machine(error)
    }
}

impl BuildError {
    /// In one line. A fault of the machine stays an error.
    pub fn into_reason(self) -> Result<String> {
        match self {
            BuildError::DoesNotCompile { path, .. } => Ok(format!("{path} does not compile")),
            BuildError::Unusable(reason) => Ok(reason),
            BuildError::Faults(reasons) => Ok(reasons.join("; ")),
            BuildError::Machine(error) => Err(error),
        }
    }
}

/// For a program that can be done without. A fault of the machine stays an error.
pub fn if_built<T>(result: Result<T, BuildError>) -> Result<Option<T>> {
    result.map(Some).or_else(|error| error.into_reason().map(|_| None))
}

impl From<CommandLine> for Built {
    fn from(command: CommandLine) -> Built {
        Built { command, ..Built::default() }
    }
}

impl Source {
    pub fn read(path: &str) -> Result<Source, BuildError> {
        match fs::read(path) {
            Ok(text) => Ok(Source { path: path.into(), text }),
            Err(error) => Err(BuildError::Unusable(format!("cannot read {path}: {error}"))),
        }
    }

    pub fn lossy_text(&self) -> std::borrow::Cow<'_, str> {
        String::from_utf8_lossy(&self.text)
    }
}

/// A runner that keeps its builds beside the cache, so that they can be moved into it.
pub fn start_runner(jobs: usize) -> Result<Runner> {
    cache::tidy().context(CANNOT_WRITE)?;
    let temporary = std::env::var_os("TMPDIR").filter(|folder| !folder.is_empty());
    let temporary = callers_path(temporary.unwrap_or("/tmp".into()));
    Runner::new(jobs, &temporary, &absolute(cache::FOLDER)?)
}

/// Copies a script to bin/TARGET. As a build is, it is removed with its problem.
pub fn keep_script(target: &str, script: &str) -> Result<()> {
    cache::keep_script(target, Path::new(script)).context(CANNOT_WRITE)
}

impl<'a> Builder<'a> {
    pub fn new(runner: &'a Runner, announce: fn(&str)) -> Result<Builder<'a>> {
        let rustc_version = rustc_version::version()?;
        Ok(Builder {
            runner,
            rustc_version,
            builds: AtomicUsize::new(0),
            compiling: Stopwatch::default(),
            announce,
        })
    }

    pub fn build(&self, recipe: &Recipe) -> Result<Built, BuildError> {
        let compiler = [self.rustc_version.as_str(), &recipe.settings.flags()];
        self.cached(&recipe.target, &compiler, &recipe.sources, |folder| {
            rustc::compile(self, recipe, folder)
        })
    }

    /// `compiler` names it and its flags. `compile` leaves `program` in the folder it is given.
    fn cached(
        &self,
        target: &str,
        compiler: &[&str],
        sources: &[Source],
        compile: impl FnOnce(&Path) -> Result<cache::Record, BuildError>,
    ) -> Result<Built, BuildError> {
        let _hold = shutdown::hold();
        let mut key: Vec<&[u8]> = compiler.iter().map(|text| text.as_bytes()).collect();
        for source in sources {
            key.extend([source.path.as_bytes(), &source.text]);
        }
        let number = self.builds.fetch_add(1, Ordering::Relaxed);
        let folder = self.runner.folder().join(number.to_string());
        let entry = match cache::fetch(target, &key, &folder) {
            Some(entry) => entry,
            None => {
                let record = self.compiling.time(|| compile(&folder))?;
                let kept = cache::keep(target, &key, &folder.join("program"), record);
                let _ = fs::remove_dir_all(&folder);
                kept.context(CANNOT_WRITE)?
            }
        };
        let command = CommandLine::of(absolute(entry.program)?);
        Ok(Built { command, warnings: entry.warnings, _lock: Some(entry.lock.into()) })
    }

    pub fn time_spent_compiling(&self) -> Duration {
        self.compiling.total()
    }

    /// What starting a Rust program costs.
    pub fn empty_program(&self) -> Result<Built> {
        let built = self.build(&rustc::empty_recipe());
        built.or_else(|error| Err(error.into_reason()?).context("cannot build an empty program"))
    }

    /// Works on copies, so an edit made meanwhile cannot get another text's fingerprint.
    /// They keep their paths, so messages and panics name the real files.
    fn run_compiler(
        &self,
        compiler: &CommandLine,
        sources: &[Source],
        folder: &Path,
    ) -> Result<Execution> {
        for source in sources {
            let copy = folder.join(&source.path);
            fs::create_dir_all(copy.parent().unwrap_or(folder)).context(CANNOT_WRITE)?;
            fs::write(copy, &source.text).context(CANNOT_WRITE)?;
        }
        // Each thread of the linker reserves a whole stack, so that stays the usual size.
        let limits = Limits {
            output_bytes: u64::MAX,
            stack_kb: 8 << 10,
            ..Limits::new(FOREVER, COMPILER_MEMORY_KB)
        };
        self.runner.run(&Job { folder: Some(folder), ..Job::new(compiler, limits) })
    }
}
