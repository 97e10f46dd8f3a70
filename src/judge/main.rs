//! The judge, which judges the cases that a problem has: `judge ROOT VERB [ARGUMENT...]`.
//! It is also the library that the finder uses. docs/development.md says what each folder holds.

pub mod arguments;
pub mod build;
pub mod check;
mod commands;
mod error;
pub mod helper_runner;
pub mod json;
pub mod modules;
pub mod problem;
pub mod report;
pub mod run;
pub mod rust_source;
pub mod scaffold;
pub mod system;
pub mod table;
pub mod text;
pub mod verdict;
pub mod workspace;

// The finder runs these two for a problem that has a format.
pub use commands::{add as add_command, new as new_command};
pub use error::{Context, Error, Result};

use arguments::Arguments;
use report::console;
use run::{own_executable, shutdown, worker};
use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

/// Carries out a verb, and returns the exit code.
pub type RunVerb = fn(&str, Arguments) -> Result<u8>;

// Cargo sees the judge only as a part of the finder, which has its own `main`.
#[allow(dead_code)]
pub fn main() -> ExitCode {
    start(commands::run)
}

/// Runs this process as one of the scripts, or as a worker of one.
pub fn start(run_verb: RunVerb) -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let status = match &arguments[..] {
        [flag, socket] if flag == worker::FLAG => {
            let _ = socket.to_string_lossy().parse().map(worker::serve);
            Ok(0)
        }
        [root, verb, rest @ ..] => {
            run_script(run_verb, root.as_ref(), &verb.to_string_lossy(), rest)
        }
        _ => Err("start this program through scripts/".into()),
    };
    shutdown::wait_if_ending();
    ExitCode::from(status.unwrap_or_else(|error| {
        console::print_error(&error);
        2
    }))
}

fn run_script(run_verb: RunVerb, root: &Path, verb: &str, arguments: &[OsString]) -> Result<u8> {
    console::set_verb(verb);
    shutdown::watch_signals()?;
    own_executable::open()?;
    workspace::enter(root)?;
    run_verb(verb, Arguments::parse(arguments)?)
}
