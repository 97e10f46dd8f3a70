//! Runs a program under limits, and tells how it ended and what it used.
//! All `unsafe`, and all that differs between systems, is in this folder.

mod changes;
mod gate;
mod machine;
mod program;
mod relay;
mod runner;
mod scratch;
pub mod shutdown;
mod slot;
mod system;
mod wire;
pub mod worker;

pub use changes::Alarm;
pub use runner::{side_by_side, Runner};
pub use system::{signal_name, SIGINT, SIGKILL, TERMINAL_LINE_BYTES};

use crate::text::contains;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

pub const OUTPUT_LIMIT_MB: u64 = 64;
/// As good as no time limit, and safe to add to.
pub const FOREVER: Duration = Duration::from_secs(1 << 32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub cpu: Duration,
    /// On CPU time plus the time spent asleep or blocked.
    pub clock: Duration,
    pub memory_kb: u64,
    pub stack_kb: u64,
    pub output_bytes: u64,
}

impl Limits {
    pub fn new(time: Duration, memory_kb: u64) -> Limits {
        Limits {
            cpu: time,
            clock: 2 * time,
            memory_kb,
            stack_kb: memory_kb,
            output_bytes: OUTPUT_LIMIT_MB << 20,
        }
    }
}

/// Which of the user's own streams a program gets.
#[derive(Clone, Copy, PartialEq)]
pub enum Attached {
    Nothing,
    Output,
    All,
}

/// One run of one program, in a folder of its own.
pub struct Job<'a> {
    pub program: &'a Path,
    pub limits: Limits,
    pub arguments: Vec<OsString>,
    /// For its environment, each as NAME=VALUE.
    pub variables: Vec<String>,
    pub stdin: &'a [u8],
    pub attached: Attached,
    /// Put in its folder beforehand.
    pub files: Vec<(&'a str, &'a [u8])>,
    /// Whether the paths of `files` follow its arguments.
    pub files_are_arguments: bool,
    /// To be read from its folder afterwards.
    pub result_file: Option<&'a str>,
    /// In place of an empty folder.
    pub folder: Option<&'a Path>,
}

impl<'a> Job<'a> {
    pub fn new(program: &'a Path, limits: Limits) -> Job<'a> {
        Job {
            program,
            limits,
            arguments: Vec::new(),
            variables: Vec::new(),
            stdin: b"",
            attached: Attached::Nothing,
            files: Vec::new(),
            files_are_arguments: false,
            result_file: None,
            folder: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Exit(i32),
    Signal(i32),
    /// With the system's error number.
    NotStarted(i32),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Asleep or blocked. Waiting for a processor is not in it.
    pub idle: Duration,
    pub wall: Duration,
    pub peak_kb: u64,
}

impl Usage {
    /// What it would have taken with a processor to itself.
    fn clock(&self) -> Duration {
        self.wall.min(self.cpu + self.idle)
    }
}

pub struct Execution {
    pub limits: Limits,
    pub ending: Ending,
    pub usage: Usage,
    pub output_bytes: u64,
    /// For a solution in a dialogue, the end of that, each line marked with its speaker.
    pub stdout: Vec<u8>,
    /// The job's result file, if the program left one.
    pub result: Option<Vec<u8>>,
    /// Both ends of it, if it was long.
    pub stderr: Vec<u8>,
}

/// Why a run does not count. Each limit comes with its value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Output,
    /// With the machine's cap, if that made the stack smaller than the memory limit.
    Stack(Option<u64>),
    Memory(u64),
    Cpu(Duration),
    Clock(Duration),
    /// The machine's own limit struck first; this is its `ulimit` flag.
    Capped(char),
    Ended(Ending),
}

impl Fault {
    pub fn is_timeout(self) -> bool {
        matches!(self, Fault::Cpu(_) | Fault::Clock(_))
    }
}

impl Execution {
    /// The result file if there is one, or else stdout.
    pub fn output(&self) -> &[u8] {
        self.result.as_ref().unwrap_or(&self.stdout)
    }

    /// Nothing if it exited with 0, within its limits.
    pub fn fault(&self) -> Option<Fault> {
        let (limits, usage) = (&self.limits, &self.usage);
        let by_signal = matches!(self.ending, Ending::Signal(_));
        Some(if self.output_bytes > limits.output_bytes {
            Fault::Output
        } else if by_signal && contains(&self.stderr, "has overflowed its stack") {
            Fault::Stack(machine::stack_cap_kb().filter(|&cap| cap < limits.stack_kb))
        } else if usage.peak_kb > limits.memory_kb {
            Fault::Memory(limits.memory_kb)
        } else if usage.cpu > limits.cpu {
            Fault::Cpu(limits.cpu)
        } else if usage.clock() > limits.clock {
            Fault::Clock(limits.clock)
        } else if self.ending == Ending::Exit(0) {
            return None;
        } else {
            machine::cap_that_ended(self).map_or(Fault::Ended(self.ending), Fault::Capped)
        })
    }
}
