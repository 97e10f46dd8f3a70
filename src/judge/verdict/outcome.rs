//! What judging a case gives: the cause of a failure, from which its verdict follows.

use super::overflow::Overflow;
use crate::problem::Helper;
use crate::run::{Ending, Fault, Usage};
use crate::text::comparison::Comparison;
use crate::text::{panic, visible::excerpt, visible::whole_if_it_fits};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
    /// The cases, a helper or the machine is at fault.
    Unjudged,
}

impl Verdict {
    pub fn exit_code(self) -> u8 {
        match self {
            Verdict::Accepted => 0,
            Verdict::Unjudged => 2,
            _ => 1,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    Fault(Fault),
    /// The lines of a short diff.
    Differs(Vec<String>),
    /// As `Differs`, where several answers may be right and there is no checker.
    NeedsChecker(Vec<String>),
    /// On an input without an answer, a thread panicked though the exit code was 0.
    ThreadPanicked,
    /// The build with overflow checks panics.
    Overflow(Overflow),
    /// As `Overflow`, at a place that also wraps on an input whose answer was right.
    OverflowMayBeMeant(Overflow),
    /// That build stopped for another reason: this fault, or else a panic in a thread.
    CheckedBuildStopped(Option<Fault>),
    Rejected(Helper),
    HelperFailed(Helper, Fault),
    /// The validator rejects the input.
    InvalidInput,
    /// Why the input does not fit format.txt.
    Misfit(String),
    /// The solution and its interactor each wait for the other.
    Deadlock {
        fault: Fault,
        has_unread_input: bool,
    },
    /// Even an empty program takes more than the memory limit.
    LimitTooLow {
        limit_kb: u64,
        needed_kb: u64,
    },
    NoOutputFile(String),
    /// What is missing, and how the solution ended, if badly.
    NoAnswer(String, Option<Fault>),
    Unusable(String),
}

/// A title, and the lines to show under it.
pub type Excerpt = (&'static str, Vec<String>);

#[derive(Clone, Default)]
pub struct Outcome {
    /// `None` for a pass.
    pub cause: Option<Cause>,
    /// The solution's, if it ran.
    pub usage: Option<Usage>,
    pub has_stderr: bool,
    /// Such as `src/bin/a.rs:3:5`.
    pub panic_place: Option<String>,
    pub excerpts: Vec<Excerpt>,
    /// A looser comparison that a wrong answer would pass.
    pub would_pass: Option<Comparison>,
}

impl Outcome {
    pub fn of(cause: Cause) -> Outcome {
        Outcome { cause: Some(cause), ..Outcome::default() }
    }

    pub fn verdict(&self) -> Verdict {
        match &self.cause {
            None => Verdict::Accepted,
            Some(Cause::Differs(_) | Cause::Rejected(_) | Cause::NoOutputFile(_)) => {
                Verdict::WrongAnswer
            }
            Some(Cause::Overflow(_) | Cause::ThreadPanicked) => Verdict::RuntimeError,
            Some(Cause::Deadlock { .. }) => Verdict::TimeLimit,
            Some(Cause::LimitTooLow { .. }) => Verdict::MemoryLimit,
            Some(
                Cause::CheckedBuildStopped(_)
                | Cause::OverflowMayBeMeant(_)
                | Cause::HelperFailed(..)
                | Cause::InvalidInput
                | Cause::Misfit(_)
                | Cause::NeedsChecker(_)
                | Cause::NoAnswer(..)
                | Cause::Unusable(_),
            ) => Verdict::Unjudged,
            Some(Cause::Fault(fault)) => match fault {
                Fault::Output => Verdict::OutputLimit,
                Fault::Memory(_) => Verdict::MemoryLimit,
                Fault::Cpu(_) | Fault::Clock(_) => Verdict::TimeLimit,
                Fault::Capped(_) | Fault::Ended(Ending::NotStarted(_)) => Verdict::Unjudged,
                Fault::Stack(_) | Fault::Ended(_) => Verdict::RuntimeError,
            },
        }
    }

    pub fn is_invalid_input(&self) -> bool {
        matches!(self.cause, Some(Cause::InvalidInput | Cause::Misfit(_)))
    }

    pub fn blames_solution(&self) -> bool {
        !matches!(self.verdict(), Verdict::Accepted | Verdict::Unjudged)
    }

    /// The same verdict, and for a crash the same ending and the same line.
    pub fn fails_like(&self, other: &Outcome) -> bool {
        self.verdict() == other.verdict()
            && (self.verdict() != Verdict::RuntimeError
                || (self.cause == other.cause && self.panic_place == other.panic_place))
    }

    pub fn showing(mut self, title: &'static str, text: &[u8]) -> Outcome {
        if !text.is_empty() {
            self.excerpts.push((title, excerpt(text)));
        }
        self
    }

    pub fn showing_input_if_it_fits(mut self, input: &[u8]) -> Outcome {
        let lines = whole_if_it_fits(input).filter(|_| !input.is_empty());
        self.excerpts.extend(lines.map(|lines| ("input", lines)));
        self
    }

    /// For a run that had no fault of its own, with what its checked build showed.
    pub fn with_cause(self, cause: Cause, input: &[u8]) -> Outcome {
        Outcome { cause: Some(cause), ..self }.showing_input_if_it_fits(input)
    }

    pub fn showing_stderr(mut self, stderr: &[u8]) -> Outcome {
        self.panic_place = panic::place_and_message(stderr).map(|(place, _)| place);
        self.showing("stderr", &without_backtrace_note(stderr))
    }
}

/// A panic's advice to set RUST_BACKTRACE does not hold here: the worker turns it off.
pub fn without_backtrace_note(stderr: &[u8]) -> Vec<u8> {
    let lines = stderr.strip_prefix(b"\n").unwrap_or(stderr).split_inclusive(|&byte| byte == b'\n');
    lines
        .filter(|line| !line.starts_with(b"note: run with `RUST_BACKTRACE"))
        .flatten()
        .copied()
        .collect()
}

#[test]
fn two_crashes_are_alike_only_with_the_same_ending_and_line() {
    let crash = |code: i32, stderr: &str| {
        let cause = Cause::Fault(Fault::Ended(Ending::Exit(code)));
        Outcome::of(cause).showing_stderr(format!("thread {stderr}").as_bytes())
    };
    let first = crash(101, "panicked at a.rs:3:5:\nindex 7");
    assert!(first.fails_like(&crash(101, "panicked at a.rs:3:5:\nindex 2")));
    assert!(!first.fails_like(&crash(101, "panicked at a.rs:4:5:\nindex 7")));
    assert!(!crash(1, "").fails_like(&crash(2, "")));
    assert!(!first.fails_like(&Outcome::of(Cause::Differs(Vec::new()))));
}
