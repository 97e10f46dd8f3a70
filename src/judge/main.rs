//! The program behind every script: `judge ROOT VERB [ARGUMENT...]`.
//! docs/development.md follows one case through it.

mod build;
mod cache;
mod cases;
mod commands;
mod compiler;
mod console;
mod growth;
mod header;
mod hints;
mod pairing;
mod problem;
mod process;
mod report;
mod scaffold;
mod shrink;
mod store;
mod stress;
mod text;
mod verdict;
mod web;
mod workspace;

#[rustfmt::skip]
#[path = "../tools/random.rs"]
mod random;

use process::{shutdown, worker};
use std::ffi::OsString;
use std::fmt::Display;
use std::process::ExitCode;

/// Wrong usage, or a fault of the machine: one line on stderr, and exit 2.
#[derive(Debug, PartialEq)]
pub struct Error(pub String);

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl<E: Display> From<E> for Error {
    fn from(error: E) -> Error {
        Error(error.to_string())
    }
}

pub trait Context<T> {
    fn context(self, what: impl Display) -> Result<T>;
}

impl<T, E: Display> Context<T> for Result<T, E> {
    fn context(self, what: impl Display) -> Result<T> {
        self.map_err(|error| Error(format!("{what}: {error}")))
    }
}

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let status = match &arguments[..] {
        [flag, socket] if flag == worker::FLAG => {
            let _ = socket.to_string_lossy().parse().map(worker::serve);
            Ok(0)
        }
        [root, verb, rest @ ..] => commands::run(root.as_ref(), &verb.to_string_lossy(), rest),
        _ => Err("start the judge through scripts/".into()),
    };
    shutdown::give_way();
    ExitCode::from(status.unwrap_or_else(|Error(message)| {
        console::notice(&message);
        2
    }))
}
