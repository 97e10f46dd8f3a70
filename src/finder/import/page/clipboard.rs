//! Reads the clipboard, with the counterparts of the tools that copy.sh uses.

use super::{read_to_limit, MOST_BYTES};
use judge::report::console::notice;
use judge::Result;
use std::io::{self, ErrorKind};
use std::process::{Command, Stdio};

/// Without this, PowerShell prints in a legacy code page.
const POWERSHELL_COMMAND: &str =
    "[Console]::OutputEncoding = [Text.Encoding]::UTF8; Get-Clipboard -Raw";
const TOOLS: [(&str, &[&str]); 5] = [
    ("pbpaste", &[]),
    ("wl-paste", &["--no-newline", "--type", "text"]),
    ("xclip", &["-selection", "clipboard", "-out"]),
    ("xsel", &["--clipboard", "--output"]),
    ("powershell.exe", &["-NoProfile", "-Command", POWERSHELL_COMMAND]),
];

pub fn read() -> Result<Vec<u8>> {
    for (tool, arguments) in TOOLS {
        match output_of(tool, arguments) {
            Ok(bytes) => return Ok(bytes),
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => notice(&format!("{tool} failed: {error}")),
        }
    }
    Err("there is no usable clipboard tool; save the page, and give its file".into())
}

fn output_of(tool: &str, arguments: &[&str]) -> io::Result<Vec<u8>> {
    let mut command = Command::new(tool);
    if tool == "pbpaste" {
        // It garbles all but ASCII unless the locale is UTF-8.
        command.env("LC_ALL", "en_US.UTF-8");
    }
    let mut child = command.args(arguments).stdin(Stdio::null()).stdout(Stdio::piped()).spawn()?;
    let bytes = child.stdout.take().map_or(Ok(Vec::new()), |mut it| read_to_limit(&mut it));
    let (status, bytes) = (child.wait()?, bytes?);
    // A tool that had more to print has lost its reader.
    if status.success() || bytes.len() > MOST_BYTES {
        return Ok(bytes);
    }
    Err(io::Error::new(ErrorKind::Other, status.to_string()))
}
