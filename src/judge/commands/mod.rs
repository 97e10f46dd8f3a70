//! One file a verb. Each reads its options, calls down, prints, and returns the exit code.

mod add;
mod check;
mod copy;
mod new;
mod run;
mod use_modules;

use crate::arguments::Arguments;
use crate::Result;

pub fn run(verb: &str, arguments: Arguments) -> Result<u8> {
    match verb {
        "add" => add::run(arguments),
        "check" => check::run(arguments),
        "copy" => copy::run(arguments),
        "new" => new::run(arguments),
        "run" => run::run(arguments),
        "use" => use_modules::run(arguments),
        _ => Err("there is no such script".into()),
    }
}
