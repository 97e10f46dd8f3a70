//! The work on text that shell tools do slowly, or differently on each system.
//!
//!     text compare RULE EXPECTED PRINTED   exit 1 with a short diff if they differ;
//!                                          RULE is `lines`, `bytes` or a tolerance
//!     text excerpt FILE                    both ends, with invisible characters shown
//!     text plain FILE                      the file as UTF-8 with LF
//!     text utf16 FILE                      the file as Windows' clipboard takes it
//!
//! A file that cannot be used is exit 2.

mod compare;
mod diff;
#[path = "../encoding.rs"]
mod encoding;
mod visible;

use compare::Rule;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Write};
use std::process::ExitCode;

fn read_plain(path: &OsStr) -> io::Result<Vec<u8>> {
    let mut plain = Vec::new();
    encoding::copy_plain(File::open(path)?, &mut plain)?;
    Ok(plain)
}

/// What to print, and the exit code.
fn run(arguments: &[OsString]) -> io::Result<(Vec<u8>, u8)> {
    let usage = || {
        io::Error::new(
            io::ErrorKind::InvalidInput,
            "wrong usage of the text helper",
        )
    };
    let (verb, rest) = arguments.split_first().ok_or_else(usage)?;
    Ok(match (verb.to_str(), rest) {
        (Some("compare"), [rule, expected, printed]) => {
            let rule = rule.to_str().and_then(Rule::parse).ok_or_else(usage)?;
            let expected = match rule {
                Rule::Bytes => fs::read(expected)?,
                _ => read_plain(expected)?,
            };
            match diff::explain(rule, &expected, &fs::read(printed)?) {
                Some(report) => (report.into_bytes(), 1),
                None => (Vec::new(), 0),
            }
        }
        (Some("excerpt"), [path]) => (visible::excerpt(&fs::read(path)?).into_bytes(), 0),
        (Some("plain"), [path]) => (read_plain(path)?, 0),
        (Some("utf16"), [path]) => {
            let text = fs::read_to_string(path)?;
            let marked = format!("\u{feff}{}", text.trim_start_matches('\u{feff}'));
            (
                marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                0,
            )
        }
        _ => return Err(usage()),
    })
}

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let print = |(text, code): (Vec<u8>, u8)| {
        let mut stdout = io::stdout();
        stdout.write_all(&text).and(stdout.flush()).map(|()| code)
    };
    ExitCode::from(run(&arguments).and_then(print).unwrap_or_else(|error| {
        eprintln!("{error}");
        2
    }))
}
