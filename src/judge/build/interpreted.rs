//! Starts Python and JavaScript programs with a deep stack.
//!
//! Both exit with 1 after an uncaught exception, which from a checker would mean WA. So each
//! is started by a few lines that exit with 3, and that quote no source, as it may be a spoiler.

use super::languages::{find_program, pinned_version};
use super::{BuildError, Built, Source};
use crate::run::{CommandLine, HELPER_MEMORY_KB};
use crate::system::machine::stack_cap_kb;
use crate::workspace::absolute;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

/// What they exit with if the program's own text is at fault. Shells use this and the next code so.
pub const CANNOT_RUN: i32 = 126;

pub struct Interpreter {
    program: &'static str,
    /// What starts it as the worker does, for the user to paste.
    pub shell_command: &'static str,
    /// These make it print the path of its own executable.
    locate: [&'static str; 2],
    /// The script's path follows them. `{KB}` stands for the size of the stack.
    arguments: &'static [&'static str],
}

pub const PYTHON: Interpreter = Interpreter {
    program: "python3",
    shell_command: "PYTHONHASHSEED=0 python3",
    locate: ["-c", "import sys; print(sys.executable)"],
    arguments: &["-B", "-X", "utf8", "-c", include_str!("start.py")],
};

const PYPY: Interpreter = Interpreter { program: "pypy3", ..PYTHON };

pub const NODE: Interpreter = Interpreter {
    program: "node",
    shell_command: "node",
    locate: ["-p", "process.execPath"],
    arguments: &["--stack-size={KB}", "-e", include_str!("start.js")],
};

impl Interpreter {
    /// The real executable: a version manager's wrapper would slow down every start.
    pub(super) fn find(&self) -> Result<PathBuf, String> {
        let locate = || {
            let said = Command::new(find_program(self.program)?).args(self.locate).output().ok()?;
            find_program(String::from_utf8_lossy(&said.stdout).trim())
        };
        locate().ok_or(format!("install {}", self.program))
    }

    pub fn command(&self, path: &str) -> Result<Built, BuildError> {
        let unusable = |advice| BuildError::Unusable(format!("cannot run {path}: {advice}"));
        let source = Source::read(path)?;
        if source.lossy_text().trim().is_empty() {
            // It would pass anything.
            return Err(unusable("it is empty".into()));
        }
        let program = match pinned_version(&source).as_deref() {
            Some("pypy3") => PYPY.find().or_else(|_| self.find()),
            _ => self.find(),
        };
        let program = program.map_err(unusable)?;
        let stack_kb =
            (stack_cap_kb().unwrap_or(HELPER_MEMORY_KB).min(HELPER_MEMORY_KB) / 4 * 3).to_string();
        let mut arguments: Vec<OsString> =
            self.arguments.iter().map(|text| text.replace("{KB}", &stack_kb).into()).collect();
        arguments.push(absolute(path)?.into());
        Ok(CommandLine { program, arguments }.into())
    }
}
