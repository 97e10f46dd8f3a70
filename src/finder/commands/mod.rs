//! One file a verb. Each reads its options, calls down, prints, and returns the exit code.

mod bench;
mod import;
mod print_input;
mod stress;
mod with_format;

use judge::arguments::Arguments;
use judge::Result;

pub fn run(verb: &str, arguments: Arguments) -> Result<u8> {
    match verb {
        "add" => with_format::add(arguments),
        "bench" => bench::run(arguments),
        "import" => import::run(arguments),
        "new" => with_format::new(arguments),
        "print-input" => print_input::run(arguments),
        "stress" => stress::run(arguments),
        _ => Err("there is no such script".into()),
    }
}
