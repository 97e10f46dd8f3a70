//! The programs beside a problem's cases.

use super::header::{self, Header};
use super::templates::is_untouched;
use crate::build::languages::{Language, LANGUAGES};
use crate::build::rustc::{self, Checks};
use crate::build::{BuildError, Builder, Built, Recipe, Source};
use crate::run::{CommandLine, Limits, HELPER_MEMORY_KB};
use crate::system::files::is_executable;
use crate::text::visible::shell_word;
use crate::workspace::{absolute, cases_folder, exists, format_path, list};
use crate::Context;
use std::path::Path;
use std::time::Duration;

/// What a helper may include.
const TOOLS: [&str; 3] = ["src/tools/random.rs", "src/tools/steering.rs", READER];
pub const READER: &str = "src/tools/input.rs";
/// Starts the names of further generators, which get the seed alone.
pub const GENERATOR_PREFIX: &str = "generator_";
/// The first line of a Rust brute force that was imported.
pub const REFERENCE_MARK: &str =
    "// An accepted solution. It is built without overflow checks, and never quoted.\n";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Helper {
    Checker,
    Interactor,
    Generator,
    Brute,
    Validator,
}

/// Where a stress test is to take its inputs from.
#[derive(Clone, Copy, PartialEq)]
pub enum StressInputs {
    OneStoredCase,
    /// The problem's own `gen` must be among the sources.
    GeneratorUpToASize,
    /// `has_bounds` if the validator gives inputs too.
    Any {
        has_bounds: bool,
    },
}

/// A source or an executable in testcases/NAME/.
#[derive(Clone)]
pub struct HelperFile {
    pub helper: Helper,
    pub path: String,
    /// Its name in bin/, if it is compiled.
    pub target: String,
}

impl Helper {
    pub const ALL: [Helper; 5] =
        [Helper::Checker, Helper::Interactor, Helper::Generator, Helper::Brute, Helper::Validator];

    pub fn role(self) -> &'static str {
        match self {
            Helper::Checker => "checker",
            Helper::Interactor => "interactor",
            Helper::Generator => "gen",
            Helper::Brute => "brute",
            Helper::Validator => "validator",
        }
    }

    /// What the reports call it.
    pub fn title(self) -> &'static str {
        match self {
            Helper::Generator => "generator",
            Helper::Brute => "brute force",
            _ => self.role(),
        }
    }

    pub fn rust_path(self, name: &str) -> String {
        format!("{}/{}.rs", cases_folder(name), self.role())
    }

    /// The files that could be the helper of this stem. The first is used.
    pub fn candidates(self, name: &str, stem: &str) -> Vec<HelperFile> {
        let plain = format!("{}/{stem}", cases_folder(name));
        let mut paths = LANGUAGES.map(|(extension, _)| format!("{plain}.{extension}")).to_vec();
        // Without a checker that was meant, verdicts would be false, so even a folder counts.
        let decides_verdicts = matches!(self, Helper::Checker | Helper::Interactor);
        if is_executable(&plain) {
            paths.insert(1, plain);
        } else if decides_verdicts || (stem == self.role() && !Path::new(&plain).is_dir()) {
            paths.push(plain);
        }
        let file = |path| HelperFile { helper: self, path, target: format!("{name}.{stem}") };
        let is_used = |path: &String| *path != self.rust_path(name) || !self.is_template(name);
        paths.into_iter().filter(|path| exists(path) && is_used(path)).map(file).collect()
    }

    /// Then it counts as absent. A generator's template works, so it counts while nothing else makes inputs.
    pub fn is_template(self, name: &str) -> bool {
        let path = self.rust_path(name);
        exists(&path)
            && is_untouched(self, &path)
            && (self != Helper::Generator
                || !self.further_files(name).is_empty()
                || exists(format_path(name)))
    }

    /// Only generators may be several.
    pub fn files(self, name: &str) -> Vec<HelperFile> {
        let own = self.candidates(name, self.role()).into_iter().take(1);
        own.chain(self.further_files(name)).collect()
    }

    fn further_files(self, name: &str) -> Vec<HelperFile> {
        let files = if self == Helper::Generator { list(&cases_folder(name)) } else { Vec::new() };
        let further = files.iter().filter(|file| file.starts_with(GENERATOR_PREFIX));
        let mut stems: Vec<String> =
            further.flat_map(|file| file.split('.').next()).map(String::from).collect();
        stems.sort();
        stems.dedup();
        stems.iter().filter_map(|stem| self.candidates(name, stem).into_iter().next()).collect()
    }

    pub fn is_in(self, name: &str) -> bool {
        !self.files(name).is_empty()
    }

    /// The helpers to build. One that is needed and missing is among them, and fails to build.
    pub fn needed_for_stress(name: &str, inputs: StressInputs) -> Result<Vec<Helper>, BuildError> {
        let has_format = exists(format_path(name));
        let needs_generator = match inputs {
            StressInputs::OneStoredCase => false,
            StressInputs::GeneratorUpToASize => {
                Helper::Generator.require_own(name).map(|_| true)?
            }
            StressInputs::Any { has_bounds } => {
                Helper::Generator.is_in(name) || !(has_format || has_bounds)
            }
        };
        // The template's inputs are of another problem, unless a brute force shows that they suit this one.
        let uses_the_template = is_untouched(Helper::Generator, &Helper::Generator.rust_path(name))
            && !Helper::Generator.is_template(name);
        if needs_generator && uses_the_template && Helper::Brute.is_template(name) {
            Helper::Brute.require(name)?;
        }
        let needs_validator =
            Helper::Validator.is_in(name) || (inputs == StressInputs::OneStoredCase && !has_format);
        let helpers = [
            (Helper::Generator, needs_generator),
            (Helper::Validator, needs_validator),
            (Helper::Brute, Helper::Brute.is_in(name)),
        ];
        Ok(helpers.into_iter().filter(|(_, is_needed)| *is_needed).map(|(it, _)| it).collect())
    }

    /// The first of its files.
    pub fn require(self, name: &str) -> Result<HelperFile, BuildError> {
        self.files(name).into_iter().next().ok_or_else(|| self.why_missing(name))
    }

    /// For a generator, `gen` itself: the further ones take no SIZE.
    pub fn require_own(self, name: &str) -> Result<HelperFile, BuildError> {
        let own = self.candidates(name, self.role()).into_iter().next();
        own.ok_or_else(|| self.why_lacking(name, "generator that takes a SIZE"))
    }

    pub fn why_missing(self, name: &str) -> BuildError {
        if !matches!(self, Helper::Generator | Helper::Validator) || exists(self.rust_path(name)) {
            return self.why_lacking(name, self.title());
        }
        let (title, word) = (self.title(), shell_word(name));
        BuildError::Unusable(format!(
            "a format or a {title} is needed, and there is none; scripts/new.sh --format {word} adds a file for the statement's constraints, and scripts/new.sh {} {word} adds a {title}",
            self.flag()
        ))
    }

    fn why_lacking(self, name: &str, what: &str) -> BuildError {
        let (path, word) = (self.rust_path(name), shell_word(name));
        BuildError::Unusable(if exists(&path) {
            format!("{path} is still the template; fill it in")
        } else if self == Helper::Generator && exists(format_path(name)) {
            format!("a {what} is needed, and there is none; the format's inputs reach the limits without one. To write one, copy scripts/lib/templates/gen.rs to {path}")
        } else {
            format!(
                "a {what} is needed, and there is none; scripts/new.sh {} {word} adds {path}",
                self.flag()
            )
        })
    }

    /// With this, new.sh adds it.
    fn flag(self) -> &'static str {
        match self {
            Helper::Generator | Helper::Brute => "--stress",
            Helper::Validator => "--validator",
            Helper::Checker => "--checker",
            Helper::Interactor => "--interactor",
        }
    }
}

impl HelperFile {
    /// Its name, without its folder and its extension.
    pub fn stem(&self) -> &str {
        self.path.rsplit('/').next().and_then(|file| file.split('.').next()).unwrap_or_default()
    }

    pub fn gets_seed_alone(&self) -> bool {
        self.stem().starts_with(GENERATOR_PREFIX)
    }

    pub fn build(&self, builder: &Builder) -> Result<Built, BuildError> {
        let path = &self.path;
        match Language::of(path) {
            Some(Language::Interpreted(interpreter)) => interpreter.command(path),
            Some(_) => self.compile(builder, Source::read(path)?),
            None if is_executable(path) => Ok(CommandLine::of(absolute(path)?).into()),
            None => Err(BuildError::Unusable(format!(
                "{path} must be an executable file (chmod +x) that is not empty"
            ))),
        }
    }

    /// As if the file held this text. It need not exist yet.
    pub fn build_text(&self, builder: &Builder, text: &[u8]) -> Result<Built, BuildError> {
        let Some(Language::Interpreted(interpreter)) = Language::of(&self.path) else {
            return self.compile(builder, Source { path: self.path.clone(), text: text.into() });
        };
        let name = Path::new(&self.path).file_name().unwrap_or_default();
        let draft = builder.runner.folder().join(name);
        std::fs::write(&draft, text).context("cannot write to bin/")?;
        interpreter.command(&draft.to_string_lossy())
    }

    fn compile(&self, builder: &Builder, source: Source) -> Result<Built, BuildError> {
        match Language::of(&self.path) {
            Some(Language::Compiled(compiler)) => compiler.build(builder, &self.target, source),
            _ => self.compile_rust(builder, source),
        }
    }

    fn compile_rust(&self, builder: &Builder, source: Source) -> Result<Built, BuildError> {
        let mut sources = vec![source];
        for path in TOOLS {
            sources.push(Source::read(path)?);
        }
        let text = sources[0].lossy_text();
        let is_reference = text.starts_with(REFERENCE_MARK.trim_end());
        let settings = rustc::Settings {
            // A brute force may be a copy of a solution, with its header.
            edition: Header::read(&text, &[]).unwrap_or_default().edition,
            cfg: header::cfg_for(&text),
            // A helper that wraps silently would give wrong expectations.
            checks: if is_reference { Checks::None } else { Checks::Debug },
        };
        match builder.build(&Recipe { target: self.target.clone(), sources, settings }) {
            Err(BuildError::DoesNotCompile { path, .. }) if is_reference => {
                Err(BuildError::DoesNotCompile { path, log: String::new() })
            }
            built => built,
        }
    }

    /// What starts it, for the user to paste.
    pub fn shell_command(&self) -> String {
        match Language::of(&self.path) {
            Some(Language::Interpreted(it)) => {
                format!("{} {}", it.shell_command, shell_word(&self.path))
            }
            Some(_) => shell_word(&format!("bin/{}", self.target)),
            None => shell_word(&self.path),
        }
    }
}

/// Helpers may be slower and larger than a solution.
pub(super) fn limits_beside(solution: Limits) -> Limits {
    Limits::new(
        (5 * solution.cpu).max(Duration::from_secs(3)),
        solution.memory_kb.max(HELPER_MEMORY_KB),
    )
}

#[test]
fn helpers_get_five_times_the_time_and_at_least_3_s_and_1_gb() {
    let limits = |ms: u64, mb: u64| Limits::new(Duration::from_millis(ms), mb << 10);
    assert_eq!(limits_beside(limits(599, 1023)), limits(3000, 1024));
    assert_eq!(limits_beside(limits(601, 1025)), limits(3005, 1025));
}
