//! A problem's header, helpers and cases, and the problem built and ready to be judged.

pub mod cases;
pub mod header;
mod helper;
pub mod new_cases;
mod pairing;
pub mod site;

pub use helper::Helper;

use crate::build::rustc_version::has_edition;
use crate::build::{rustc, BuildError, Builder, Built, Recipe, Source};
use crate::comparison::Comparison;
use crate::run::{side_by_side, CommandLine, Job, Limits};
use crate::text::visible::shell_word;
use crate::workspace::{exists, source_path};
use crate::Result;
use header::{Header, Key, Setting};
use std::path::Path;

/// Under a memory limit this low, even an empty program may fail.
const TIGHT_MEMORY_KB: u64 = 8 << 10;

/// What the command line changes about judging.
#[derive(Clone, Default)]
pub struct Options {
    /// The limits that override the header's.
    pub flags: Vec<(Key, Setting)>,
    pub is_debug: bool,
    pub is_exact: bool,
    /// Leaves out the site's `--cfg`, so that debug output shows.
    pub is_local: bool,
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

#[derive(Clone, Copy)]
pub enum Program {
    Solution,
    Helper(Helper),
}

pub struct Problem {
    pub name: String,
    pub source: Source,
    /// With the command line's changes.
    pub header: Header,
    pub limits: Limits,
    pub options: Options,
    /// What an empty program takes, if that is over the memory limit.
    pub empty_program_kb: Option<u64>,
    /// What is passed over, and the user should know of.
    pub notices: Vec<String>,
    pub solution: Built,
    helpers: Vec<(Helper, Built)>,
}

impl Problem {
    /// Builds the solution, any checker and interactor, and the helpers asked for.
    pub fn prepare(
        builder: &Builder,
        name: &str,
        options: &Options,
        wanted: &[Helper],
    ) -> Result<Problem, BuildError> {
        let mut programs = vec![Program::Solution];
        programs.extend(options.judges(name).iter().chain(wanted).copied().map(Program::Helper));
        let problem = Problem::with(builder, name, options, &programs)?;
        if problem.has_note(header::INTERACTIVE) && !problem.has(Helper::Interactor) {
            let command = format!("scripts/new.sh --interactor {}", shell_word(name));
            let reason = format!("it is interactive and has no interactor; {command} adds one");
            return Err(BuildError::Unusable(reason));
        }
        Ok(problem)
    }

    /// Builds just these programs, side by side.
    pub fn with(
        builder: &Builder,
        name: &str,
        options: &Options,
        programs: &[Program],
    ) -> Result<Problem, BuildError> {
        let mut problem = Problem::read(builder, name, options)?;
        let results = side_by_side(programs, &|program| match program {
            Program::Solution => problem.build_solution(builder, options.is_debug),
            Program::Helper(helper) => helper.build(builder, name),
        });
        for (program, built) in programs.iter().zip(results) {
            match program {
                Program::Solution => problem.solution = built?,
                Program::Helper(helper) => problem.helpers.push((*helper, built?)),
            }
        }
        if problem.limits.memory_kb <= TIGHT_MEMORY_KB {
            let empty = builder.empty_program()?;
            let run = builder.runner.run(&Job::new(&empty.command, problem.helper_limits()))?;
            problem.empty_program_kb =
                Some(run.usage.peak_kb).filter(|&kb| kb > problem.limits.memory_kb);
        }
        Ok(problem)
    }

    fn read(builder: &Builder, name: &str, options: &Options) -> Result<Problem, BuildError> {
        let path = source_path(name);
        let source = Source::read(&path)?;
        let unusable = |reason: String| BuildError::Unusable(format!("{path}: {reason}"));
        let mut header = Header::read(&source.lossy_text(), &options.flags).map_err(unusable)?;
        let version = &builder.rustc_version;
        if !has_edition(version, header.edition) {
            return Err(unusable(format!("edition 2024 needs Rust 1.85, and this is {version}")));
        }
        if options.is_exact {
            header.comparison = Comparison::BYTES;
        }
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
            header,
            options: options.clone(),
            empty_program_kb: None,
            notices,
            solution: Built::default(),
            helpers: Vec::new(),
        })
    }

    pub fn build_solution(&self, builder: &Builder, is_debug: bool) -> Result<Built, BuildError> {
        let cfg = self.site_cfg(&self.source);
        let suffix = match (is_debug, self.options.is_local && cfg.is_some()) {
            (false, false) => "",
            (true, false) => ".debug",
            (false, true) => ".local",
            (true, true) => ".local-debug",
        };
        let cfg = cfg.filter(|_| !self.options.is_local);
        builder.build(&Recipe {
            target: format!("{}{suffix}", self.name),
            main: self.source.clone(),
            included: Vec::new(),
            rust: rustc::Settings { edition: self.header.edition, is_debug, cfg },
        })
    }

    /// The `--cfg` of the problem's site, if this source mentions it.
    fn site_cfg(&self, source: &Source) -> Option<&'static str> {
        let url = header::field(&self.source.lossy_text(), "Source:")?;
        site::of(&url).cfg.filter(|name| source.lossy_text().contains(name))
    }

    pub fn has_note(&self, note: &str) -> bool {
        header::field(&self.source.lossy_text(), &format!("Note: {note}")).is_some()
    }

    pub fn has(&self, helper: Helper) -> bool {
        self.helper_job(helper).is_some()
    }

    pub fn solution_job<'a>(&'a self, input: &'a [u8]) -> Job<'a> {
        Job {
            stdin: if self.header.input_file.is_some() { b"" } else { input },
            files: self.header.input_file.iter().map(|name| (name.as_str(), input)).collect(),
            result_file: self.header.output_file.as_deref(),
            ..Job::new(&self.solution.command, self.limits)
        }
    }

    /// A brute force may use the named files, or the standard streams.
    pub fn brute_job<'a>(&'a self, command: &'a CommandLine, input: &'a [u8]) -> Job<'a> {
        Job { command, limits: self.helper_limits(), stdin: input, ..self.solution_job(input) }
    }

    pub fn helper_limits(&self) -> Limits {
        helper::limits_beside(self.limits)
    }

    /// Nothing unless that helper was built.
    pub fn helper_job(&self, helper: Helper) -> Option<Job<'_>> {
        let (_, built) = self.helpers.iter().find(|(other, _)| *other == helper)?;
        Some(Job::new(&built.command, self.helper_limits()))
    }
}
