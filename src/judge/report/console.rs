//! All printing and prompting. A user's text stays text, and a failed write ends the run.

use crate::run::shutdown;
use crate::system::TERMINAL_LINE_BYTES;
use crate::text::visible::harmless;
use crate::{Context, Error, Result};
use std::io::{self, IsTerminal, Read, Write};
use std::sync::OnceLock;

static SCRIPT: OnceLock<String> = OnceLock::new();

pub fn set_verb(verb: &str) {
    SCRIPT.get_or_init(|| format!("{verb}.sh"));
}

pub fn script() -> &'static str {
    SCRIPT.get().map_or("judge", String::as_str)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stream {
    Out,
    Err,
}

impl Stream {
    pub fn line(self, text: &str) {
        self.raw((harmless(text) + "\n").as_bytes());
    }

    pub fn raw(self, bytes: &[u8]) {
        let written = match self {
            Stream::Out => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
            Stream::Err => io::stderr().write_all(bytes),
        };
        let Err(error) = written else { return };
        if self == Stream::Out
            && error.kind() != io::ErrorKind::BrokenPipe
            && !shutdown::is_ending()
        {
            notice(&format!("cannot write to stdout: {error}"));
        }
        shutdown::end_for_lack_of_output(&error);
    }

    /// Clears a terminal's screen. Elsewhere it is an empty line.
    pub fn new_page(self) {
        self.raw(if self.takes_escapes() { b"\x1b[H\x1b[2J" } else { b"\n" });
    }

    fn takes_escapes(self) -> bool {
        let is_terminal = match self {
            Stream::Out => io::stdout().is_terminal(),
            Stream::Err => io::stderr().is_terminal(),
        };
        is_terminal && std::env::var_os("TERM").map_or(true, |term| term != "dumb")
    }

    pub fn coloured(self, colour: u8, text: &str) -> String {
        let is_wanted = std::env::var_os("NO_COLOR").map_or(true, |value| value.is_empty());
        if is_wanted && self.takes_escapes() {
            format!("\x1b[{colour}m{text}\x1b[0m")
        } else {
            text.to_string()
        }
    }
}

pub fn notice(text: &str) {
    Stream::Err.line(&format!("{}: {text}", script()));
}

pub fn print_error(error: &Error) {
    notice(&error.message);
    error.items.iter().for_each(|item| Stream::Err.line(&format!("  {item}")));
}

/// Rewrites one line of a terminal. Empty text clears it.
pub fn progress(text: &str) {
    if Stream::Err.takes_escapes() {
        Stream::Err.raw(format!("\r\x1b[K{}", harmless(text)).as_bytes());
    }
}

/// All of stdin. A person at a terminal is asked for it.
pub fn read_stdin(what: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let is_terminal = io::stdin().is_terminal();
    if is_terminal {
        Stream::Err.line(&format!("Paste {what}, then press Ctrl-D on an empty line:"));
    }
    io::stdin().read_to_end(&mut bytes).context("cannot read stdin")?;
    let longest_line = bytes.split(|&byte| byte == b'\n').map(<[u8]>::len).max().unwrap_or(0);
    if is_terminal && longest_line >= TERMINAL_LINE_BYTES {
        let cut = format!("a terminal cuts a line at {TERMINAL_LINE_BYTES} bytes");
        return Err(format!("{cut}; give this text from a file").into());
    }
    Ok(bytes)
}
