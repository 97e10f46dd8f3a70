//! The programs beside a problem's cases.

use super::{read, Prepared, Unready};
use crate::build::{Built, Recipe, Workshop};
use crate::workspace::{absolute, cases_folder, exists};
use crate::Result;
use std::fs;
use std::os::unix::fs::PermissionsExt;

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

    /// The executable, and then the source.
    pub fn paths(self, name: &str) -> [String; 2] {
        ["", ".rs"].map(|extension| format!("{}/{}{extension}", cases_folder(name), self.role()))
    }

    pub fn is_in(self, name: &str) -> bool {
        self.paths(name).iter().any(exists)
    }

    pub fn prepare(self, workshop: &Workshop, name: &str) -> Result<Prepared<Built>> {
        let [executable, source] = self.paths(name);
        if exists(&source) {
            let paths = [&source, TOOLS[0], TOOLS[1]];
            let texts: Vec<Vec<u8>> = match paths.into_iter().map(read).collect() {
                Ok(texts) => texts,
                Err(unready) => return Ok(Err(unready)),
            };
            let built = workshop.build(&Recipe {
                target: format!("{name}.{}", self.role()),
                sources: paths.into_iter().zip(texts.iter().map(Vec::as_slice)).collect(),
                edition: 2021,
                // A helper that wraps silently would give wrong expectations.
                is_debug: true,
            })?;
            return Ok(built.map_err(Unready::Helper));
        }
        let runs = |file: fs::Metadata| {
            file.is_file() && file.len() > 0 && file.permissions().mode() & 0o111 != 0
        };
        Ok(if fs::metadata(&executable).is_ok_and(runs) {
            Ok(Built { path: absolute(&executable)?, warnings: String::new() })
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
