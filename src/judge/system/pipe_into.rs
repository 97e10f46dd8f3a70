//! Feeds a tool that may leave a process behind, as clipboard tools do.

use std::io::{self, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::process::{Command, Stdio};

/// If the tool fails, the error is the first line of its stderr.
pub fn pipe_into(mut command: Command, bytes: &[u8]) -> io::Result<()> {
    // The process left behind keeps stderr open, so reading it must not block.
    let (mut reader, stderr) = UnixStream::pair()?;
    reader.set_nonblocking(true)?;
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(OwnedFd::from(stderr));
    let mut child = command.spawn()?;
    let written = child.stdin.take().map_or(Ok(()), |mut stdin| stdin.write_all(bytes));
    let status = child.wait()?;
    if status.success() {
        return written;
    }
    let mut message = Vec::new();
    let _ = reader.read_to_end(&mut message);
    let first_line = String::from_utf8_lossy(&message).lines().next().map(String::from);
    Err(io::Error::new(io::ErrorKind::Other, first_line.unwrap_or(status.to_string())))
}
