//! The programs beside a problem's cases.

use crate::build::{rustc, BuildError, Builder, Built, Recipe, Source};
use crate::run::{CommandLine, Limits};
use crate::system::files::is_executable;
use crate::workspace::{absolute, cases_folder, exists};
use std::time::Duration;

/// What a helper may include.
const TOOLS: [&str; 2] = ["src/tools/random.rs", "src/tools/steering.rs"];

/// A program in testcases/NAME/: ROLE.rs, or an executable named ROLE.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Helper {
    Checker,
    Interactor,
    Generator,
    Brute,
}

impl Helper {
    pub const ALL: [Helper; 4] =
        [Helper::Checker, Helper::Interactor, Helper::Generator, Helper::Brute];

    pub fn role(self) -> &'static str {
        match self {
            Helper::Checker => "checker",
            Helper::Interactor => "interactor",
            Helper::Generator => "gen",
            Helper::Brute => "brute",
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

    /// The executable, and then the source.
    pub fn paths(self, name: &str) -> [String; 2] {
        ["", ".rs"].map(|extension| format!("{}/{}{extension}", cases_folder(name), self.role()))
    }

    pub fn is_in(self, name: &str) -> bool {
        self.paths(name).iter().any(exists)
    }

    pub fn build(self, builder: &Builder, name: &str) -> Result<Built, BuildError> {
        let [executable, source] = self.paths(name);
        if exists(&source) {
            builder.build(&Recipe {
                target: format!("{name}.{}", self.role()),
                main: Source::read(&source)?,
                included: TOOLS.into_iter().map(Source::read).collect::<Result<_, _>>()?,
                // A helper that wraps silently would give wrong expectations.
                rust: rustc::Settings { edition: 2021, is_debug: true, cfg: None },
            })
        } else if is_executable(&executable) {
            Ok(CommandLine::of(absolute(&executable)?).into())
        } else if exists(&executable) {
            Err(BuildError::Unusable(format!(
                "{executable} must be an executable file (chmod +x) that is not empty"
            )))
        } else {
            Err(BuildError::Unusable(format!(
                "there is no {source} or {executable}; scripts/new.sh --stress NAME adds templates"
            )))
        }
    }
}

/// Helpers may be slower and larger than a solution.
pub(super) fn limits_beside(solution: Limits) -> Limits {
    Limits::new((5 * solution.cpu).max(Duration::from_secs(3)), solution.memory_kb.max(1 << 20))
}

#[test]
fn helpers_get_five_times_the_time_and_at_least_3_s_and_1_gb() {
    let limits = |ms: u64, mb: u64| Limits::new(Duration::from_millis(ms), mb << 10);
    assert_eq!(limits_beside(limits(599, 1023)), limits(3000, 1024));
    assert_eq!(limits_beside(limits(601, 1025)), limits(3005, 1025));
}
