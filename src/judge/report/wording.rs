//! The words for verdicts, figures and the causes of failure.

use crate::problem::header::NEEDS_CHECKER;
use crate::run::{Ending, Fault, Usage, OUTPUT_LIMIT_MB};
use crate::system::{signal_name, SIGKILL};
use crate::text::visible::shell_word;
use crate::verdict::{Cause, Outcome, Verdict};
use std::io;

pub const OVERFLOW_NOT_CHECKED: &str =
    "overflow was not checked, since the header has the line Overflow: wraps";

pub fn figures(usage: Usage) -> String {
    let ms = (usage.cpu.as_micros() + 500) / 1000;
    let tenths = usage.peak_kb * 10 / 1024;
    format!("{ms:6} ms {:5}.{} MB", tenths / 10, tenths % 10)
}

/// Such as `1 input` and `2 inputs`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn no_shapes(name: &str) -> String {
    format!("the generator does not use random.rs, so its large inputs are only random; for sorted, equal and other shapes, run scripts/new.sh --format {}", shell_word(name))
}

pub fn size_in_words(bytes: usize) -> String {
    match bytes {
        0..=9_999 => format!("{bytes} bytes"),
        10_000..=999_999 => format!("{} KB", bytes >> 10),
        _ => format!("{:.1} MB", bytes as f64 / 1048576.0),
    }
}

pub fn word(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "AC",
        Verdict::WrongAnswer => "WA",
        Verdict::RuntimeError => "RE",
        Verdict::TimeLimit => "TLE",
        Verdict::MemoryLimit => "MLE",
        Verdict::OutputLimit => "OLE",
        Verdict::CompileError => "CE",
        Verdict::Unjudged => "ERR",
    }
}

pub(super) fn explain(cause: &Cause, outcome: &Outcome) -> Vec<String> {
    match cause {
        Cause::Fault(fault) => {
            let mut shown = outcome.excerpts.iter().flat_map(|(_, lines)| lines);
            match &outcome.panic_place {
                Some(place)
                    if !shown.any(|line| line.contains("panicked") && line.contains(place)) =>
                {
                    vec![describe(*fault), format!("panicked at {place}")]
                }
                _ => vec![describe(*fault)],
            }
        }
        Cause::Differs(lines) => lines.clone(),
        Cause::NeedsChecker(lines) => {
            let advice = format!("{NEEDS_CHECKER}, so only a checker can judge this output; scripts/new.sh --checker adds one");
            [vec![advice], lines.clone()].concat()
        }
        Cause::ThreadPanicked => vec!["a thread panicked, though the exit code was 0".into()],
        Cause::Overflow(overflow) => vec![
            overflow.description(),
            "on a judge it wraps in silence; if that is meant, write wrapping_add, wrapping_mul or the like".into(),
        ],
        Cause::OverflowMayBeMeant(overflow) => {
            let subject = if overflow.is_in_std() { "a call of that function" } else { "that line" };
            vec![
                overflow.description(),
                format!("{subject} also wraps on another input, whose answer is right, so it may be meant"),
                "no answer is known for this input, and the check for overflow cannot see past that line".into(),
                "where it is meant, write wrapping_add, wrapping_mul or the like, so that the check sees the rest".into(),
                "or turn the check off with the header line: //! Overflow: wraps".into(),
            ]
        }
        Cause::CheckedBuildStopped(fault) => {
            let reason = fault.map_or("a thread panicked".into(), describe);
            vec![format!("this input has no answer, and the build with overflow checks did not run to its end: {reason}")]
        }
        Cause::Rejected(helper) => vec![format!("the {} rejects the output", helper.title())],
        Cause::HelperFailed(helper, fault) => {
            vec![format!("the {} failed: {}", helper.title(), describe(*fault))]
        }
        Cause::InvalidInput => vec!["the validator rejects the input".into()],
        Cause::Misfit(reason) => vec![format!("the input does not fit format.txt: {reason}")],
        Cause::Deadlock { fault, has_unread_input } => {
            let advice = if *has_unread_input {
                "the solution does not read what the interactor sends, so its pipe is full"
            } else {
                "both sides wait: does the solution flush after each line?"
            };
            vec![describe(*fault), advice.into()]
        }
        Cause::LimitTooLow { limit_kb, needed_kb } => {
            let mb = *needed_kb as f64 / 1024.0;
            let advice = "judges may add to the limit, and --memory-limit does";
            let needed = format!("even an empty Rust program takes {mb:.1} MB here; {advice}");
            vec![describe(Fault::Memory(*limit_kb)), needed]
        }
        Cause::NoOutputFile(name) => {
            vec![format!("the solution did not write {name}, its header's output file")]
        }
        Cause::NoAnswer(missing, fault) => {
            let mut lines = vec![missing.clone()];
            lines.extend(fault.map(describe));
            if outcome.excerpts.iter().all(|(title, _)| *title != "printed") {
                lines.push("printed nothing".into());
            }
            lines
        }
        Cause::Unusable(reason) => vec![reason.clone()],
    }
}

pub fn describe(fault: Fault) -> String {
    const ENOENT: i32 = 2;
    const ENOEXEC: i32 = 8;
    match fault {
        Fault::Output => format!("printed more than {OUTPUT_LIMIT_MB} MB"),
        Fault::Stack(None) => "stack overflow: the recursion is endless or too deep".into(),
        Fault::Stack(Some(cap_kb)) => format!(
            "stack overflow: this machine caps the stack at {} MB (ulimit -Hs), below the memory limit, so a judge may pass it",
            cap_kb >> 10
        ),
        Fault::Memory(kb) => format!("used more than {} MB of memory", kb >> 10),
        Fault::Cpu(time) => format!("used more than {} ms of CPU time", time.as_millis()),
        Fault::Clock(time) => format!("still running after {} ms on the clock, twice the time limit", time.as_millis()),
        Fault::Capped(flag) => format!("stopped by this machine's own limit (ulimit -{flag}), not the problem's"),
        Fault::Ended(Ending::Exit(code)) => format!("exit code {code}"),
        Fault::Ended(Ending::Signal(SIGKILL)) => "killed by SIGKILL, perhaps because this machine ran out of memory".into(),
        Fault::Ended(Ending::Signal(number)) => format!("killed by {}", signal_name(number)),
        Fault::Ended(Ending::NotStarted(number)) => {
            let what = match number {
                ENOENT | ENOEXEC => "its #! line is missing, wrong or ends in CR",
                _ => "cannot start it",
            };
            format!("{what}: {}", io::Error::from_raw_os_error(number))
        }
    }
}
