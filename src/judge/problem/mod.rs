//! A problem's header, helpers and cases, and the problem built and ready to be judged.

pub mod cases;
pub mod header;
pub mod helper;
pub mod imported;
pub mod lookup;
pub mod new_cases;
mod pairing;
pub mod site;
pub mod templates;

pub use helper::{Helper, HelperFile};

use crate::build::languages::Language;
use crate::build::lazy::LazyBuild;
use crate::build::rustc::{self, Checks};
use crate::build::rustc_version::has_edition;
use crate::build::{BuildError, Builder, Built, Recipe, Source};
use crate::run::{side_by_side, CommandLine, Job, Limits};
use crate::text::comparison::Comparison;
use crate::text::visible::shell_word;
use crate::workspace::{read_lossy, source_path};
use crate::{Context, Result};
use header::{Header, Key, Setting};
use std::sync::OnceLock;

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
    /// A shortened text, to build in place of the file's.
    pub short_source: Option<String>,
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

#[derive(Clone)]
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
    with_overflow_checks: LazyBuild,
    with_backtrace: LazyBuild,
    helpers: Vec<BuiltHelper>,
    further_generators: OnceLock<Vec<BuiltHelper>>,
}

#[derive(Clone)]
pub struct BuiltHelper {
    pub file: HelperFile,
    pub built: Built,
    pub is_imported: bool,
    /// Whether it draws its numbers from random.rs, through which the judge can steer them.
    pub is_steerable: bool,
}

impl BuiltHelper {
    fn new(file: HelperFile, built: Built) -> BuiltHelper {
        let is_steerable =
            file.path.ends_with(".rs") && read_lossy(&file.path).contains("random.rs");
        BuiltHelper { is_imported: imported::is_copy(&file.path), is_steerable, file, built }
    }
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
        let mut problem = Problem::with(builder, name, options, &programs)?;
        let checker = problem.built(Helper::Checker).next().map(|it| it.file.path.clone());
        problem.notices.extend(checker.map(|path| format!("{path} decides the verdicts")));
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
        let mut files = Vec::new();
        for program in programs {
            files.push(match program {
                Program::Solution => None,
                Program::Helper(helper) => Some(helper.require(name)?),
            });
        }
        let results = side_by_side(&files, &|file| match file {
            None if options.is_debug => problem.build_solution(builder, Checks::Debug),
            None => problem.build_solution(builder, Checks::None),
            Some(file) => file.build(builder),
        });
        for (file, built) in files.into_iter().zip(results) {
            match file {
                None => problem.solution = built?,
                Some(file) => problem.helpers.push(BuiltHelper::new(file, built?)),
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

    /// Builds all but the first, side by side.
    pub fn build_further_generators(&self, builder: &Builder) -> Result<(), BuildError> {
        let files = Helper::Generator.files(&self.name).split_off(1);
        let built =
            side_by_side(&files, &|file| Ok(BuiltHelper::new(file.clone(), file.build(builder)?)));
        let built: Vec<BuiltHelper> = built.into_iter().collect::<Result<_, BuildError>>()?;
        self.further_generators.get_or_init(|| built);
        Ok(())
    }

    fn read(builder: &Builder, name: &str, options: &Options) -> Result<Problem, BuildError> {
        let path = source_path(name);
        let source = match &options.short_source {
            Some(text) => Source { path: path.clone(), text: text.clone().into() },
            None => Source::read(&path)?,
        };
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
        for file in Helper::ALL.iter().flat_map(|helper| helper.files(name)) {
            if let [used, unused, ..] = &file.helper.candidates(name, file.stem())[..] {
                // A source beside its own executable is usual.
                if Language::of(&used.path).is_some() {
                    notices
                        .push(format!("{} is not used, since there is {}", unused.path, used.path));
                }
            }
        }
        let mut limits = Limits::new(header.time, header.memory_kb + header.extra_memory_kb);
        if let Some(stack_kb) = header::site_of(&source.lossy_text()).stack_kb {
            limits.stack_kb = stack_kb;
        }
        Ok(Problem {
            name: name.into(),
            source,
            limits,
            header,
            options: options.clone(),
            empty_program_kb: None,
            notices,
            solution: Built::default(),
            with_overflow_checks: LazyBuild::default(),
            with_backtrace: LazyBuild::default(),
            helpers: Vec::new(),
            further_generators: OnceLock::new(),
        })
    }

    fn build_solution(&self, builder: &Builder, checks: Checks) -> Result<Built, BuildError> {
        let cfg = header::cfg_for(&self.source.lossy_text());
        let variants = [
            (self.options.short_source.is_some(), "short"),
            (self.options.is_local && cfg.is_some(), "local"),
            (checks == Checks::Overflow, "overflow"),
            (checks == Checks::Debug, "debug"),
            (checks == Checks::Backtrace, "backtrace"),
        ];
        let words: Vec<&str> = variants.iter().filter(|it| it.0).map(|it| it.1).collect();
        let dot = if words.is_empty() { "" } else { "." };
        let cfg = cfg.filter(|_| !self.options.is_local);
        builder.build(&Recipe {
            target: format!("{}{dot}{}", self.name, words.join("-")),
            sources: vec![self.source.clone()],
            settings: rustc::Settings { edition: self.header.edition, checks, cfg },
        })
    }

    /// A further build of the solution, which panics where the first would wrap.
    pub fn with_checks(&self, builder: &Builder, checks: Checks) -> Result<Built> {
        let kept = match checks {
            Checks::Backtrace => &self.with_backtrace,
            _ => &self.with_overflow_checks,
        };
        let built = kept.get(|| self.build_solution(builder, checks));
        built.or_else(|error| Err(error.into_reason()?).context("with overflow checks"))
    }

    /// Whether an output that differs from the answer may be right, and nothing here can tell.
    pub fn lacks_checker(&self) -> bool {
        let has_own_rule = self.options.is_exact || self.header.comparison.tolerance.is_some();
        !has_own_rule
            && !self.has(Helper::Checker)
            && (self.has_note(header::NEEDS_CHECKER) || imported::has_several_answers(&self.name))
    }

    pub fn has_note(&self, note: &str) -> bool {
        header::has_note(&self.source.lossy_text(), note)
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

    /// Those of this kind that were built.
    pub fn built(&self, helper: Helper) -> impl Iterator<Item = &BuiltHelper> {
        let further = self.further_generators.get().into_iter().flatten();
        self.helpers.iter().chain(further).filter(move |it| it.file.helper == helper)
    }

    /// `None` unless that helper was built.
    pub fn helper_job(&self, helper: Helper) -> Option<Job<'_>> {
        Some(Job::new(&self.built(helper).next()?.built.command, self.helper_limits()))
    }
}
