//! Words verdicts, and keeps the score.

use crate::build::{diagnostics, needs_another_file, CompileError};
use crate::console::{notice, Stream};
use crate::problem::{Helper, Prepared, Problem, Unready};
use crate::process::{signal_name, Ending, Fault, Usage, OUTPUT_LIMIT_MB, SIGKILL};
use crate::text::visible::{columns, harmless};
use crate::verdict::{Cause, Outcome, Verdict};
use std::io;

const MOST_COMPILER_LINES: usize = 40;

pub struct Report {
    stream: Stream,
    /// Whether passes go unprinted.
    pub is_quiet: bool,
    /// Labels are padded to this many columns.
    pub width: usize,
    pub passed: usize,
    pub failed: usize,
    /// The exit code so far.
    pub status: u8,
}

impl Report {
    pub fn to(stream: Stream) -> Report {
        Report { stream, is_quiet: false, width: 0, passed: 0, failed: 0, status: 0 }
    }

    /// The verdict line.
    pub fn verdict(&mut self, verdict: Verdict, label: &str, usage: Option<Usage>) {
        let (colour, status) = match verdict {
            Verdict::Accepted => (32, 0),
            Verdict::Unjudged => (33, 2),
            _ => (31, 1),
        };
        self.status = self.status.max(status);
        *if status == 0 { &mut self.passed } else { &mut self.failed } += 1;
        if status == 0 && self.is_quiet {
            return;
        }
        let word = self.stream.coloured(colour, &format!("{:4}", word(verdict)));
        let padding = " ".repeat(self.width.saturating_sub(columns(label)));
        let figures = usage.map_or(String::new(), |usage| format!("{padding} {}", figures(usage)));
        self.stream.raw(format!("{word} {}{figures}\n", harmless(label)).as_bytes());
    }

    pub fn outcome(&mut self, label: &str, outcome: &Outcome) {
        self.verdict(outcome.verdict(), label, outcome.usage);
        let Some(cause) = &outcome.cause else { return };
        explain(cause, outcome).iter().for_each(|line| self.say(line));
        for (title, lines) in &outcome.exhibits {
            self.say(&format!("{title}:"));
            lines.iter().for_each(|line| self.say(&format!("  {line}")));
        }
    }

    /// A line under the last verdict.
    pub fn say(&self, line: &str) {
        self.stream.line(&format!("     {line}"));
    }

    pub fn hint(&self, text: &str) {
        self.say(&format!("hint: {text}"));
    }

    pub fn unjudged(&mut self, name: &str, reason: &str) {
        self.verdict(Verdict::Unjudged, name, None);
        self.say(reason);
    }

    /// The problem, with its notices given; or nothing, with its verdict given.
    pub fn admit(&mut self, name: &str, prepared: Prepared<Problem>) -> Option<Problem> {
        let problem = prepared.map_err(|unready| self.unready(name, &unready)).ok()?;
        problem.notices.iter().for_each(|text| notice(text));
        Some(problem)
    }

    pub fn unready(&mut self, name: &str, unready: &Unready) {
        let (verdict, how, CompileError { path, log }) = match unready {
            Unready::Unusable(reason) => return self.unjudged(name, reason),
            Unready::Solution(error) => (Verdict::CompileError, " alone", error),
            Unready::Helper(error) => (Verdict::Unjudged, "", error),
        };
        self.verdict(verdict, name, None);
        self.say(&format!("{path} does not compile{how}"));
        let errors = diagnostics(log, "error");
        errors.iter().take(MOST_COMPILER_LINES).for_each(|line| self.say(line));
        if errors.len() > MOST_COMPILER_LINES {
            self.say("…");
        }
        if verdict == Verdict::CompileError && needs_another_file(log) {
            self.hint("a solution is one std-only file, so paste in what it needs from a crate or a module");
        }
    }

    /// Prints the last line, and returns the exit code.
    pub fn score(&self) -> u8 {
        self.stream.line(&format!("{} passed, {} failed", self.passed, self.failed));
        self.status
    }
}

pub fn figures(usage: Usage) -> String {
    let (ms, tenths) = ((usage.cpu.as_micros() + 500) / 1000, usage.peak_kb * 10 / 1024);
    format!("{ms:6} ms {:5}.{} MB", tenths / 10, tenths % 10)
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

pub fn title(helper: Helper) -> &'static str {
    match helper {
        Helper::Generator => "generator",
        Helper::Brute => "brute force",
        _ => helper.role(),
    }
}

fn explain(cause: &Cause, outcome: &Outcome) -> Vec<String> {
    match cause {
        Cause::Fault(fault) => vec![describe(*fault)],
        Cause::Differs(lines) => lines.clone(),
        Cause::Rejected(helper) => vec![format!("the {} rejects the output", title(*helper))],
        Cause::HelperFailed(helper, fault) => vec![format!(
            "the {} failed: {}",
            title(*helper),
            describe(*fault)
        )],
        Cause::Deadlock(fault) => vec![describe(*fault), "both sides wait: does the solution flush after each line?".into()],
        Cause::NoRoom(limit_kb, needed_kb) => vec![
            describe(Fault::Memory(*limit_kb)),
            format!("even an empty Rust program takes {:.1} MB here; judges may add to the limit, and --memory-limit does", *needed_kb as f64 / 1024.0),
        ],
        Cause::NoOutputFile(name) => vec![format!("the solution did not write {name}, its header's output file")],
        Cause::NoAnswer(missing, fault) => {
            let mut lines = vec![missing.clone()];
            lines.extend(fault.map(describe));
            let has_printed = outcome
                .exhibits
                .iter()
                .any(|(title, _)| *title == "printed");
            lines.extend((!has_printed).then(|| "printed nothing".to_string()));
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
