//! One running program, as its worker sees it.

use super::wire::Launch;
use super::{Ending, Execution, Limits, Usage};
use crate::system::{
    self, machine::Activity, READABLE, RLIMIT_CORE, RLIMIT_FSIZE, RLIMIT_STACK, SIGKILL, WRITABLE,
};
use crate::text::panic;
use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{ChildStderr, Command, Stdio};
use std::time::{Duration, Instant};

/// A full stack alone reaches the memory limit. This margin lets endless
/// recursion end as the stack overflow it is, before it is stopped for memory.
pub const MEMORY_MARGIN_KB: u64 = 16 << 10;
const STDERR_END_BYTES: usize = 64 << 10;

pub struct Program {
    pub pid: i32,
    limits: Limits,
    start: Instant,
    ending: Option<Ending>,
    usage: Usage,
    /// Whether it has the user's own output, and so can be paused by the user.
    is_attached: bool,
    is_stopped: bool,
    /// Its stdin and stdout, if those are pipes.
    pipes: [Option<File>; 2],
    stderr_pipe: Option<ChildStderr>,
    stderr: Vec<u8>,
}

impl Program {
    pub fn start(launch: &Launch, stdin: Stdio, stdout: Stdio) -> Program {
        let mut command = Command::new(&launch.program);
        command.args(&launch.arguments).process_group(launch.group as i32);
        command.current_dir(&launch.folder);
        command.stdin(stdin).stdout(stdout);
        command.stderr(launch.stdout.as_ref().map_or(Stdio::inherit(), |_| Stdio::piped()));
        command.envs(
            launch.variables.iter().filter_map(|variable| variable.to_str()?.split_once('=')),
        );
        std::env::set_var("TMPDIR", &launch.folder);
        // The program inherits our limits, which spares a slow fork. Address space
        // is not limited: a program may reserve memory that it never touches.
        system::set_limit(RLIMIT_CORE, 0);
        system::set_limit(RLIMIT_STACK, launch.limits.stack_kb << 10);
        system::set_limit(RLIMIT_FSIZE, launch.limits.output_bytes.saturating_add(1));
        let mut program = Program {
            pid: 0,
            limits: launch.limits,
            start: Instant::now(),
            ending: None,
            usage: Usage::default(),
            is_attached: launch.stdout.is_none(),
            is_stopped: false,
            pipes: [None, None],
            stderr_pipe: None,
            stderr: Vec::new(),
        };
        match command.spawn() {
            Ok(child) => {
                program.pid = child.id() as i32;
                program.stderr_pipe = child.stderr;
                let pipes = [child.stdin.map(OwnedFd::from), child.stdout.map(OwnedFd::from)];
                program.pipes = pipes.map(|pipe| pipe.map(File::from));
            }
            Err(error) => {
                program.ending = Some(Ending::NotStarted(error.raw_os_error().unwrap_or(0)))
            }
        }
        program
    }

    pub fn take_pipes(&mut self) -> [Option<File>; 2] {
        std::mem::take(&mut self.pipes)
    }

    pub fn has_failed(&self) -> bool {
        self.ending.is_some_and(|ending| ending != Ending::Exit(0) || self.is_over_a_limit(0))
    }

    fn is_over_a_limit(&self, margin_kb: u64) -> bool {
        self.usage.cpu > self.limits.cpu
            || self.usage.clock() > self.limits.clock
            || self.usage.peak_kb > self.limits.memory_kb + margin_kb
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        if self.ending.is_some() {
            return Ok(true);
        }
        if let Some(child) = system::reap(self.pid, system::PAUSES_TOO)? {
            self.is_stopped = child.status.stopped_signal().is_some();
            let exit = child.status.code().map(Ending::Exit);
            self.ending = exit.or(child.status.signal().map(Ending::Signal));
            if self.ending.is_some() {
                self.record_usage(child.cpu, child.peak_kb);
                system::send(-self.pid, SIGKILL);
            }
        }
        Ok(self.ending.is_some())
    }

    /// Whether it may be waiting through no fault of its own: after Ctrl-Z, for a pager that
    /// takes no more output, or for this worker to read its stderr.
    pub fn is_kept_waiting(&self) -> bool {
        if !self.is_attached {
            return self.has_unread_stderr();
        }
        self.is_stopped || !system::wait_for(&[(1, WRITABLE)], Duration::ZERO)[0]
    }

    fn has_unread_stderr(&self) -> bool {
        system::wait_for(&[(self.stderr(), READABLE)], Duration::ZERO)[0]
    }

    fn record_usage(&mut self, cpu: Duration, peak_kb: u64) {
        self.usage.cpu = self.usage.cpu.max(cpu);
        self.usage.peak_kb = self.usage.peak_kb.max(peak_kb);
        self.usage.wall = self.start.elapsed();
    }

    /// `idle` is how long it has slept since the last sample.
    pub fn enforce_limits(&mut self, seen: Activity, idle: Duration, output_bytes: u64) {
        if self.ending.is_some() {
            return;
        }
        self.usage.idle += idle;
        self.record_usage(seen.cpu, seen.peak_kb);
        if self.is_over_a_limit(MEMORY_MARGIN_KB) || output_bytes > self.limits.output_bytes {
            self.kill();
        }
    }

    pub fn kill(&self) {
        if self.ending.is_none() {
            system::send(-self.pid, SIGKILL);
            system::send(self.pid, SIGKILL);
        }
    }

    /// -1 once it is closed.
    pub fn stderr(&self) -> RawFd {
        self.stderr_pipe.as_ref().map_or(-1, AsRawFd::as_raw_fd)
    }

    /// Keeps both ends and the place of a panic, and drops the middle.
    pub fn read_stderr(&mut self) {
        let mut block = [0; 16 << 10];
        match self.stderr_pipe.as_mut().map(|pipe| pipe.read(&mut block)) {
            Some(Ok(length @ 1..)) => self.stderr.extend(&block[..length]),
            _ => self.stderr_pipe = None,
        }
        if self.stderr.len() > 3 * STDERR_END_BYTES {
            let middle = match panic::start(&self.stderr) {
                // This moves it into the part that is always kept.
                Some(start) if start > STDERR_END_BYTES - 1000 => STDERR_END_BYTES / 2..start - 100,
                _ => STDERR_END_BYTES..2 * STDERR_END_BYTES,
            };
            self.stderr.drain(middle);
        }
    }

    pub fn finish(mut self, output_bytes: u64) -> Execution {
        // Bounded, since a process that it left behind may go on writing.
        for _ in 0..100 {
            if !self.has_unread_stderr() {
                break;
            }
            self.read_stderr();
        }
        Execution {
            limits: self.limits,
            ending: self.ending.unwrap_or(Ending::Signal(SIGKILL)),
            usage: self.usage,
            output_bytes,
            has_unread_input: false,
            stdout: Vec::new(),
            result: None,
            stderr: std::mem::take(&mut self.stderr),
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.kill();
    }
}
