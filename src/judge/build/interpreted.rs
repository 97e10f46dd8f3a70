//! Starts Python and JavaScript programs with a deep stack.
//!
//! Both exit with 1 after an uncaught exception, which from a checker would mean WA. So each
//! is started by a few lines that exit with 3, and that quote no source, as it may be a spoiler.

use super::languages::find_program;
use super::{BuildError, Built, Source};
use crate::run::CommandLine;
use crate::system::machine::stack_cap_kb;
use crate::workspace::absolute;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

/// The stack that every helper has, unless the machine caps it.
const STACK_KB: u64 = 1 << 20;

pub struct Interpreter {
    pub program: &'static str,
    /// These make it print the path of its own executable.
    locate: [&'static str; 2],
    /// The script's path follows them. `{KB}` stands for the size of the stack.
    arguments: &'static [&'static str],
}

pub const PYTHON: Interpreter = Interpreter {
    program: "python3",
    locate: ["-c", "import sys; print(sys.executable)"],
    arguments: &["-B", "-X", "utf8", "-c", include_str!("start.py")],
};

pub const NODE: Interpreter = Interpreter {
    program: "node",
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
        if Source::read(path)?.lossy_text().trim().is_empty() {
            // It would pass anything.
            return Err(unusable("it is empty".into()));
        }
        let program = self.find().map_err(unusable)?;
        let stack_kb = (stack_cap_kb().unwrap_or(STACK_KB).min(STACK_KB) / 4 * 3).to_string();
        let mut arguments: Vec<OsString> =
            self.arguments.iter().map(|text| text.replace("{KB}", &stack_kb).into()).collect();
        arguments.push(absolute(path)?.into());
        Ok(CommandLine { program, arguments }.into())
    }
}
