//! A problem, read and built, ready to be judged.

mod helper;

pub use helper::Helper;

use crate::build::{Built, CompileError, Recipe, Workshop};
use crate::compiler::has_edition;
use crate::header::{self, Header, Key, Setting};
use crate::process::{side_by_side, Job, Limits};
use crate::text::compare::Comparison;
use crate::text::visible::shell_word;
use crate::workspace::{exists, source_path};
use crate::Result;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Under a memory limit this low, even an empty program may fail.
const TIGHT_MEMORY_KB: u64 = 8 << 10;

/// What the command line changes about judging.
#[derive(Default)]
pub struct Options {
    /// The limits that override the header's.
    pub flags: Vec<(Key, Setting)>,
    pub is_debug: bool,
    pub is_exact: bool,
}

impl Options {
    /// The helpers that decide this problem's verdicts, in place of a comparison.
    pub fn judges(&self, name: &str) -> Vec<Helper> {
        // In a dialogue there are no bytes to compare in the checker's place.
        let skips_checker = self.is_exact && !Helper::Interactor.is_in(name);
        let is_used =
            |helper: &Helper| helper.is_in(name) && !(skips_checker && *helper == Helper::Checker);
        [Helper::Checker, Helper::Interactor].into_iter().filter(is_used).collect()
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
    pub edition: u16,
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    /// What an empty program takes, if that is over the memory limit.
    pub empty_program_kb: Option<u64>,
    /// What is passed over, and the user should know of.
    pub notices: Vec<String>,
    pub is_debug: bool,
    /// rustc's, about the solution.
    pub warnings: String,
    is_interactive: bool,
    solution: PathBuf,
    helpers: Vec<(Helper, PathBuf)>,
}

impl Problem {
    /// Builds the solution, any checker and interactor, and the helpers asked for.
    pub fn prepare(
        workshop: &Workshop,
        name: &str,
        options: &Options,
        wanted: &[Helper],
    ) -> Result<Prepared<Problem>> {
        let judges = options.judges(name).into_iter();
        let programs: Vec<Option<Helper>> =
            [None].into_iter().chain(judges.chain(wanted.iter().copied()).map(Some)).collect();
        let prepared = Problem::with(workshop, name, options, &programs)?;
        if prepared.as_ref().is_ok_and(|it| it.is_interactive && !it.has(Helper::Interactor)) {
            let command = format!("scripts/new.sh --interactor {}", shell_word(name));
            let reason = format!("it is interactive and has no interactor; {command} adds one");
            return Ok(Err(Unready::Unusable(reason)));
        }
        Ok(prepared)
    }

    /// Builds just these programs, side by side. `None` is the solution.
    pub fn with(
        workshop: &Workshop,
        name: &str,
        options: &Options,
        programs: &[Option<Helper>],
    ) -> Result<Prepared<Problem>> {
        let mut problem = match Problem::read(workshop, name, options) {
            Ok(problem) => problem,
            unready => return Ok(unready),
        };
        let built = side_by_side(programs, &|program| match program {
            None => problem.build_solution(workshop, options.is_debug),
            Some(helper) => helper.prepare(workshop, name),
        });
        for (program, built) in programs.iter().zip(built) {
            match (program, built?) {
                (_, Err(unready)) => return Ok(Err(unready)),
                (None, Ok(built)) => {
                    (problem.solution, problem.warnings) = (built.path, built.warnings)
                }
                (Some(helper), Ok(built)) => problem.helpers.push((*helper, built.path)),
            }
        }
        if problem.limits.memory_kb <= TIGHT_MEMORY_KB {
            let empty = workshop
                .runner
                .run(&Job::new(&workshop.empty_program()?, problem.helper_limits()))?;
            problem.empty_program_kb =
                Some(empty.usage.peak_kb).filter(|&kb| kb > problem.limits.memory_kb);
        }
        Ok(Ok(problem))
    }

    fn read(workshop: &Workshop, name: &str, options: &Options) -> Prepared<Problem> {
        let path = source_path(name);
        let source = read(&path)?;
        let text = String::from_utf8_lossy(&source);
        let unusable = |reason: String| Unready::Unusable(format!("{path}: {reason}"));
        let header = Header::read(&text, &options.flags).map_err(unusable)?;
        if !has_edition(&workshop.compiler, header.edition) {
            return Err(unusable(format!(
                "edition 2024 needs Rust 1.85, and this is {}",
                workshop.compiler
            )));
        }
        let is_interactive =
            header::field(&text, &format!("Note: {}", header::INTERACTIVE)).is_some();
        let mut notices: Vec<String> =
            header.notices.iter().map(|notice| format!("{path}: {notice}")).collect();
        for [executable, source] in Helper::ALL.map(|helper| helper.paths(name)) {
            if exists(&source) && Path::new(&executable).is_file() {
                notices.push(format!("{executable} is not used, since there is {source}"));
            }
        }
        Ok(Problem {
            name: name.into(),
            source,
            limits: Limits::new(header.time, header.memory_kb),
            comparison: if options.is_exact { Comparison::BYTES } else { header.comparison },
            edition: header.edition,
            input_file: header.input_file,
            output_file: header.output_file,
            empty_program_kb: None,
            notices,
            is_debug: options.is_debug,
            warnings: String::new(),
            is_interactive,
            solution: PathBuf::new(),
            helpers: Vec::new(),
        })
    }

    pub fn build_solution(&self, workshop: &Workshop, is_debug: bool) -> Result<Prepared<Built>> {
        let built = workshop.build(&Recipe {
            target: format!("{}{}", self.name, if is_debug { ".debug" } else { "" }),
            sources: vec![(&source_path(&self.name), &self.source)],
            edition: self.edition,
            is_debug,
        })?;
        Ok(built.map_err(Unready::Solution))
    }

    pub fn has(&self, helper: Helper) -> bool {
        self.helper_job(helper).is_some()
    }

    pub fn solution_job<'a>(&'a self, input: &'a [u8]) -> Job<'a> {
        Job {
            stdin: if self.input_file.is_some() { b"" } else { input },
            files: self.input_file.iter().map(|name| (name.as_str(), input)).collect(),
            result_file: self.output_file.as_deref(),
            ..Job::new(&self.solution, self.limits)
        }
    }

    /// A brute force may use the named files, or the standard streams.
    pub fn brute_job<'a>(&'a self, program: &'a Path, input: &'a [u8]) -> Job<'a> {
        Job { program, limits: self.helper_limits(), stdin: input, ..self.solution_job(input) }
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
