//! A problem, read and built, ready to be judged.

use crate::build::{CompileError, Recipe, Workshop};
use crate::header::Header;
use crate::process::{side_by_side, Job, Limits};
use crate::text::compare::Comparison;
use crate::workspace::{absolute, cases_folder, exists, source_path};
use crate::Result;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const DEFAULT_TIME: Duration = Duration::from_secs(2);
pub const DEFAULT_MEMORY_KB: u64 = 256 << 10;
const RANDOM: &str = "src/tools/random.rs";

/// What the command line changes about judging.
#[derive(Default)]
pub struct Options {
    /// The limits that override the header's.
    pub flags: Header,
    pub is_debug: bool,
    pub is_exact: bool,
}

/// A program in testcases/NAME/: ROLE.rs, or an executable named ROLE.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Helper {
    Checker,
    Generator,
    Brute,
}

impl Helper {
    pub const ALL: [Helper; 3] = [Helper::Checker, Helper::Generator, Helper::Brute];

    pub fn role(self) -> &'static str {
        match self {
            Helper::Checker => "checker",
            Helper::Generator => "gen",
            Helper::Brute => "brute",
        }
    }

    /// The executable, and then the source.
    pub fn paths(self, name: &str) -> [String; 2] {
        ["", ".rs"].map(|extension| format!("{}/{}{extension}", cases_folder(name), self.role()))
    }

    pub fn is_in(self, name: &str) -> bool {
        self.paths(name).iter().any(exists)
    }

    pub fn prepare(self, workshop: &Workshop, name: &str) -> Result<Prepared<PathBuf>> {
        let [executable, source] = self.paths(name);
        if exists(&source) {
            let (text, random) = match (read(&source), read(RANDOM)) {
                (Ok(text), Ok(random)) => (text, random),
                (Err(unready), _) | (_, Err(unready)) => return Ok(Err(unready)),
            };
            let built = workshop.build(&Recipe {
                target: format!("{name}.{}", self.role()),
                sources: vec![(&source, &text), (RANDOM, &random)],
                // A helper that wraps silently would give wrong expectations.
                is_debug: true,
            })?;
            return Ok(built.map_err(Unready::Helper));
        }
        let runs = |file: fs::Metadata| {
            file.is_file() && file.len() > 0 && file.permissions().mode() & 0o111 != 0
        };
        Ok(if fs::metadata(&executable).is_ok_and(runs) {
            Ok(absolute(&executable)?)
        } else if exists(&executable) {
            Err(Unready::Unusable(format!(
                "{executable} must be an executable file (chmod +x) that is not empty"
            )))
        } else {
            Err(Unready::Unusable(format!(
                "there is no {source} or {executable}; scripts/new.sh --stress NAME adds templates"
            )))
        })
    }
}

/// Why a problem cannot be judged.
pub enum Unready {
    Solution(CompileError),
    Helper(CompileError),
    Unusable(String),
}

pub type Prepared<T> = Result<T, Unready>;

fn read(path: &str) -> Prepared<Vec<u8>> {
    fs::read(path).map_err(|error| Unready::Unusable(format!("cannot read {path}: {error}")))
}

pub struct Problem {
    pub name: String,
    pub source: Vec<u8>,
    pub limits: Limits,
    pub comparison: Comparison,
    /// What is passed over, and the user should know of.
    pub notices: Vec<String>,
    solution: PathBuf,
    helpers: Vec<(Helper, PathBuf)>,
}

impl Problem {
    /// Builds the solution, its checker if it has one, and the helpers asked for.
    pub fn prepare(
        workshop: &Workshop,
        name: &str,
        options: &Options,
        wanted: &[Helper],
    ) -> Result<Prepared<Problem>> {
        let mut problem = match Problem::read(name, options) {
            Ok(problem) => problem,
            unready => return Ok(unready),
        };
        let has_checker = !options.is_exact && Helper::Checker.is_in(name);
        let helpers = has_checker
            .then_some(Helper::Checker)
            .into_iter()
            .chain(wanted.iter().copied());
        let programs: Vec<Option<Helper>> = [None].into_iter().chain(helpers.map(Some)).collect();
        let built = side_by_side(&programs, &|program| match program {
            None => problem.build_solution(workshop, options.is_debug),
            Some(helper) => helper.prepare(workshop, name),
        });
        for (program, path) in programs.into_iter().zip(built) {
            match (program, path?) {
                (_, Err(unready)) => return Ok(Err(unready)),
                (None, Ok(path)) => problem.solution = path,
                (Some(helper), Ok(path)) => problem.helpers.push((helper, path)),
            }
        }
        Ok(Ok(problem))
    }

    fn read(name: &str, options: &Options) -> Prepared<Problem> {
        let path = source_path(name);
        let source = read(&path)?;
        let header = Header::read(&String::from_utf8_lossy(&source));
        let header = header.map_err(|reason| Unready::Unusable(format!("{path}: {reason}")))?;
        let time = options.flags.time.or(header.time).unwrap_or(DEFAULT_TIME);
        let memory_kb = options
            .flags
            .memory_kb
            .or(header.memory_kb)
            .unwrap_or(DEFAULT_MEMORY_KB);
        let mut notices = Vec::new();
        for [executable, source] in Helper::ALL.map(|helper| helper.paths(name)) {
            if exists(&source) && Path::new(&executable).is_file() {
                notices.push(format!("{executable} is not used, since there is {source}"));
            }
        }
        Ok(Problem {
            name: name.into(),
            source,
            limits: Limits::new(time, memory_kb),
            comparison: match header.tolerance {
                _ if options.is_exact => Comparison::Bytes,
                Some(tolerance) => Comparison::Tolerance(tolerance),
                None => Comparison::Lines,
            },
            notices,
            solution: PathBuf::new(),
            helpers: Vec::new(),
        })
    }

    fn build_solution(&self, workshop: &Workshop, is_debug: bool) -> Result<Prepared<PathBuf>> {
        let built = workshop.build(&Recipe {
            target: format!("{}{}", self.name, if is_debug { ".debug" } else { "" }),
            sources: vec![(&source_path(&self.name), &self.source)],
            is_debug,
        })?;
        Ok(built.map_err(Unready::Solution))
    }

    pub fn solution_job<'a>(&'a self, input: &'a [u8]) -> Job<'a> {
        Job {
            stdin: input,
            ..Job::new(&self.solution, self.limits)
        }
    }

    /// Helpers may be slower and larger than a solution.
    pub fn helper_limits(&self) -> Limits {
        let time = (5 * self.limits.cpu).max(Duration::from_secs(3));
        Limits::new(time, self.limits.memory_kb.max(1 << 20))
    }

    /// Nothing unless that helper was prepared.
    pub fn helper_job(&self, helper: Helper) -> Option<Job<'_>> {
        let (_, program) = self.helpers.iter().find(|(other, _)| *other == helper)?;
        Some(Job::new(program, self.helper_limits()))
    }
}
