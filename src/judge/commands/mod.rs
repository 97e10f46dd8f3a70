//! One file a verb. Each reads its options, calls down, prints, and returns the exit code.

mod add;
mod arguments;
mod bench;
mod check;
mod copy;
mod foresee;
mod import;
mod new;
mod run;
mod stress;
mod targets;
mod watch;

use crate::process::shutdown;
use crate::{console, workspace, Result};
use arguments::Arguments;
use std::ffi::OsString;
use std::path::Path;

pub fn run(root: &Path, verb: &str, arguments: &[OsString]) -> Result<u8> {
    console::set_verb(verb);
    shutdown::watch_signals()?;
    workspace::enter(root)?;
    let arguments = Arguments::parse(arguments)?;
    match verb {
        "add" => add::run(arguments),
        "bench" => bench::run(arguments),
        "check" => check::run(arguments),
        "copy" => copy::run(arguments),
        "import" => import::run(arguments),
        "new" => new::run(arguments),
        "run" => run::run(arguments),
        "stress" => stress::run(arguments),
        _ => Err("there is no such script".into()),
    }
}
