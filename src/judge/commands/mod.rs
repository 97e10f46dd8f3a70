//! One file a verb. Each reads its options, calls down, prints, and returns the exit code.

pub mod add;
mod check;
mod copy;
pub mod new;
mod run;
mod use_modules;

use crate::arguments::Arguments;
use crate::workspace::{exists, find_problem, format_path, last_saved, problem_names};
use crate::Result;

pub fn run(verb: &str, arguments: Arguments) -> Result<u8> {
    match verb {
        "add" => add::run(arguments, |_| None),
        "check" => check::run(arguments),
        "copy" => copy::run(arguments),
        "has-format" => Ok(u8::from(!has_format(arguments))),
        "new" => new::run(arguments, |_| None),
        "run" => run::run(arguments),
        "use" => use_modules::run(arguments),
        _ => Err("there is no such script".into()),
    }
}

/// Tells add.sh and new.sh whether the problem that their arguments name has a format. It prints nothing.
fn has_format(arguments: Arguments) -> bool {
    let named = arguments.first_operand().and_then(|it| find_problem(it).ok()?);
    named.or_else(|| last_saved(problem_names())).is_some_and(|name| exists(format_path(&name)))
}
