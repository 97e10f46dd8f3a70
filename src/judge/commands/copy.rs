//! copy.sh: puts a solution that passes on the clipboard.

use super::arguments::Arguments;
use super::check::check_each;
use super::targets::Target;
use crate::build::Workshop;
use crate::console::{notice, Stream};
use crate::report::Report;
use crate::text::source::calls_of;
use crate::workspace::source_path;
use crate::{Context, Result};
use std::io::{self, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::process::{Command, Stdio};

const TOOLS: [(&str, &[&str]); 5] = [
    ("pbcopy", &[]),
    ("wl-copy", &["--type", "text/plain"]),
    ("xclip", &["-selection", "clipboard"]),
    ("xsel", &["--clipboard", "--input"]),
    ("clip.exe", &[]),
];

pub fn run(mut arguments: Arguments) -> Result<u8> {
    let (is_forced, options, jobs) =
        (arguments.flag("--force"), arguments.judging()?, arguments.jobs()?);
    let name = arguments.one_problem()?;
    let path = source_path(&name);
    let read = || std::fs::read(&path).context(format!("cannot read {path}"));
    let source = read()?;
    if !is_forced {
        let (workshop, mut report) = (Workshop::open(jobs)?, Report::to(Stream::Err));
        let mut checked = Vec::new();
        check_each(
            &workshop,
            &[Target::whole(name)],
            &options,
            &mut report,
            &mut |problem, _, _| {
                checked = problem.source.clone();
                Ok(())
            },
        )?;
        if report.score() != 0 {
            notice("nothing was copied; --force copies without checking");
            return Ok(report.status);
        } else if checked != source || read()? != source {
            return Err(format!("nothing was copied: {path} changed while it was checked").into());
        }
    }
    let calls = calls_of("dbg", &String::from_utf8_lossy(&source));
    if let Some(line) = calls.first() {
        let more =
            if calls.len() > 1 { format!(", and {} more", calls.len() - 1) } else { String::new() };
        notice(&format!("{path}:{line} still has a dbg!{more}; printing to stderr can cost a TLE"));
    }
    // Pasted below anything, a BOM does not compile.
    let source = source.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&source);
    let unchecked = if is_forced { ", unchecked" } else { "" };
    for (tool, arguments) in TOOLS {
        match send(tool, arguments, source) {
            Ok(()) => {
                notice(&format!("copied {path} with {tool}{unchecked}"));
                return Ok(0);
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => notice(&format!("{tool} failed: {error}")),
        }
    }
    notice(&format!("no usable clipboard tool, so {path} goes to stdout{unchecked}"));
    Stream::Out.raw(source);
    Ok(0)
}

fn send(tool: &str, arguments: &[&str], source: &[u8]) -> io::Result<()> {
    let (mut command, mut bytes) = (Command::new(tool), source.to_vec());
    if tool == "pbcopy" {
        // It garbles Hangul unless the locale is UTF-8.
        command.env("LC_ALL", "en_US.UTF-8");
    } else if tool == "clip.exe" {
        // It reads anything but UTF-16 in a legacy code page, and would keep a BOM as text.
        let text = String::from_utf8_lossy(source);
        bytes = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    }
    // Some tools stay behind to serve the clipboard, so their stderr never ends.
    let (mut complaints, stderr) = UnixStream::pair()?;
    complaints.set_nonblocking(true)?;
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::null());
    let mut child = command.stderr(OwnedFd::from(stderr)).spawn()?;
    let written = child.stdin.take().map_or(Ok(()), |mut stdin| stdin.write_all(&bytes));
    let status = child.wait()?;
    if status.success() {
        return written;
    }
    let mut said = Vec::new();
    let _ = complaints.read_to_end(&mut said);
    let first_line = String::from_utf8_lossy(&said).lines().next().map(String::from);
    Err(io::Error::new(io::ErrorKind::Other, first_line.unwrap_or(status.to_string())))
}
