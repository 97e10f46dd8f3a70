//! The program behind every script: `judge ROOT VERB [ARGUMENT...]`.
//! docs/development.md says what each folder holds.

mod arguments;
mod build;
mod check;
mod commands;
mod comparison;
mod error;
mod import;
mod problem;
mod report;
mod run;
mod stress;
mod system;
mod text;
mod verdict;
mod workspace;

#[rustfmt::skip]
#[path = "../tools/random.rs"]
mod random;

use error::{Context, Error, Result};
use run::{shutdown, worker};
use std::ffi::OsString;
use std::process::ExitCode;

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
    shutdown::wait_if_ending();
    ExitCode::from(status.unwrap_or_else(|error| {
        report::console::print_error(&error);
        2
    }))
}
