//! add.sh and new.sh for a problem that has a format. The judge does all but what needs the format.

use crate::format::Format;
use crate::inputs::format::FormatSource;
use crate::reading_code::{self, Reading};
use judge::arguments::Arguments;
use judge::helper_runner::InputCheck;
use judge::problem::cases::read_text;
use judge::report::console::print_error;
use judge::workspace::format_path;
use judge::{Error, Result};

pub fn add(arguments: Arguments) -> Result<u8> {
    judge::add_command::run(arguments, |name| {
        let format = load(name, "the case is not checked against the format")?;
        Some(Box::new(format) as Box<dyn InputCheck>)
    })
}

pub fn new(arguments: Arguments) -> Result<u8> {
    judge::new_command::run(arguments, |name| {
        let source = load(name, "the brute force gets no reading code")?;
        let text = read_text(format_path(name).as_ref()).ok()?;
        let parts = Format::parse_layout(&String::from_utf8_lossy(&text)).ok()?;
        reading_code::brute(&Reading::of(source.format(), parts)).ok()?
    })
}

/// A format that is still being written must not stop either script.
fn load(name: &str, consequence: &str) -> Option<FormatSource> {
    match FormatSource::load(name) {
        Ok(source) => source,
        Err(faults) => {
            print_error(&Error { message: format!("{consequence}:"), items: faults });
            None
        }
    }
}
