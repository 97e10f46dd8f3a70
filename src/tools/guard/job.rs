//! One run of one program.

use crate::encoding::copy_plain;
use crate::system::{self, Usage};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::unix::fs::FileExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

/// How often a running program is looked at. Its end is noticed at once.
const LOOK_EVERY: Duration = Duration::from_millis(10);
/// A full stack alone reaches the memory limit. This margin lets endless
/// recursion end as the stack overflow it is, before it is stopped for memory.
const MEMORY_MARGIN_KB: u64 = 16 << 10;
const STDERR_END_BYTES: usize = 64 << 10;

pub enum Event {
    Request(Job),
    Ended(io::Result<(ExitStatus, Usage)>, Instant),
    Hangup,
}

pub struct Job {
    pub role: PathBuf,
    pub cpu_us: u64,
    pub wall_us: u64,
    pub memory_kb: u64,
    pub output_bytes: u64,
    pub input: PathBuf,
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
}

impl Job {
    /// The reply line, or nothing if the script hung up meanwhile.
    pub fn run(
        &self,
        sender: &Sender<Event>,
        events: &Receiver<Event>,
    ) -> io::Result<Option<String>> {
        let (output, mut errors) = (self.create("out")?, self.create("err")?);
        File::open(&self.input)
            .and_then(|input| copy_plain(input, self.create("in")?))
            .map_err(|error| explain("cannot read the input", error))?;
        let mut command = self.command(output.try_clone()?)?;

        let start = Instant::now();
        let (stack_bytes, file_bytes) = (self.memory_kb << 10, self.output_bytes + 1);
        let mut child = system::spawn_confined(&mut command, stack_bytes, file_bytes)
            .map_err(explain_failed_start)?;
        let (pid, sender) = (child.id() as i32, sender.clone());
        thread::spawn(move || drop(sender.send(Event::Ended(system::wait(pid), Instant::now()))));
        let (stderr, (stderr_done, stderr_kept)) = (child.stderr.take(), mpsc::channel());
        thread::spawn(move || stderr_done.send(stderr.map(keep_both_ends)));

        let (mut seen, mut hung_up) = (Usage::default(), false);
        let (ending, end) = loop {
            match events.recv_timeout(LOOK_EVERY) {
                Ok(Event::Ended(ending, end)) => break (ending, end),
                Err(RecvTimeoutError::Timeout) => seen = seen.max(system::usage_so_far(pid)),
                _ => hung_up = true,
            }
            if hung_up
                || seen.cpu_us > self.cpu_us
                || seen.peak_kb > self.memory_kb + MEMORY_MARGIN_KB
                || start.elapsed() > Duration::from_micros(self.wall_us)
                || output
                    .metadata()
                    .is_ok_and(|file| file.len() > self.output_bytes)
            {
                system::kill_with_group(pid);
            }
        };
        let strays = system::kill_strays(pid);
        if hung_up {
            return Ok(None);
        }

        // A stray that could not be found may hold the pipe open for ever.
        if let Ok(Some(text)) = stderr_kept.recv_timeout(Duration::from_secs(1)) {
            errors.write_all(&text)?;
        }
        let (status, usage) = ending?;
        let Usage { cpu_us, peak_kb } = usage.plus(strays).max(seen);
        let (wall_us, written) = ((end - start).as_micros(), output.metadata()?.len());
        let mut first_byte = [0];
        output.read_at(&mut first_byte, 0)?;
        let ending = match status.code() {
            Some(code) => format!("exit {code}"),
            None => format!("signal {}", status.signal().unwrap_or(0)),
        };
        Ok(Some(format!(
            "{ending} {cpu_us} {wall_us} {peak_kb} {written} {}",
            first_byte[0]
        )))
    }

    fn create(&self, extension: &str) -> io::Result<File> {
        // Truncating the old file instead makes ext4 flush it to disk.
        let path = self.role.with_extension(extension);
        let _ = fs::remove_file(&path);
        let mut options = File::options();
        options.read(true).write(true).create_new(true).open(path)
    }

    fn command(&self, output: File) -> io::Result<Command> {
        // What a program writes must not meet the next run, or the case's files.
        if !fs::read_dir("work").is_ok_and(|mut files| files.next().is_none()) {
            let _ = fs::remove_dir_all("work");
            fs::create_dir_all("work")?;
        }
        let mut command = Command::new(&self.program);
        command
            .args(&self.arguments)
            .current_dir("work")
            .stdin(File::open(self.role.with_extension("in"))?)
            .stdout(output)
            .stderr(Stdio::piped())
            .process_group(0);
        Ok(command)
    }
}

fn explain(what: &str, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{what}: {error}"))
}

fn explain_failed_start(error: io::Error) -> io::Error {
    const ENOENT: i32 = 2;
    const ENOEXEC: i32 = 8;
    match error.raw_os_error() {
        Some(ENOENT | ENOEXEC) => explain("its #! line is missing, wrong or ends in CR", error),
        _ => explain("cannot start it", error),
    }
}

/// Reads to the end, so that the writer never blocks, and drops the middle.
fn keep_both_ends(mut pipe: impl Read) -> Vec<u8> {
    let (mut kept, mut block) = (Vec::new(), [0; 8192]);
    while let Ok(length @ 1..) = pipe.read(&mut block) {
        kept.extend_from_slice(&block[..length]);
        if kept.len() > 3 * STDERR_END_BYTES {
            kept.drain(STDERR_END_BYTES..2 * STDERR_END_BYTES);
        }
    }
    kept
}
