//! Turns outcomes into text, and keeps the score.

pub mod console;
mod other_files;
pub mod wording;

use crate::build::rustc::{diagnostics, needs_another_file};
use crate::build::BuildError;
use crate::problem::{Helper, Problem};
use crate::run::Usage;
use crate::text::visible::{columns, harmless};
use crate::verdict::{Outcome, Verdict};
use crate::workspace::{source_path, source_text};
use crate::Result;
use console::{notice, Stream};
use other_files::is_about_a_missing_file;
use wording::{figures, word};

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

pub fn warn_of_templates(name: &str, helpers: &[Helper]) {
    for helper in helpers.iter().filter(|helper| helper.is_template(name)) {
        notice(&format!("{} is still the template, so it is not used", helper.rust_path(name)));
    }
}

impl Report {
    pub fn to(stream: Stream) -> Report {
        Report { stream, is_quiet: false, width: 0, passed: 0, failed: 0, status: 0 }
    }

    /// The verdict line.
    pub fn verdict(&mut self, verdict: Verdict, label: &str, usage: Option<Usage>) {
        let colour = match verdict {
            Verdict::Accepted => 32,
            Verdict::Unjudged => 33,
            _ => 31,
        };
        self.status = self.status.max(verdict.exit_code());
        match verdict {
            Verdict::Accepted => self.passed += 1,
            _ => self.failed += 1,
        }
        if verdict == Verdict::Accepted && self.is_quiet {
            return;
        }
        let word = self.stream.coloured(colour, &format!("{:4}", word(verdict)));
        let padding = " ".repeat(self.width.saturating_sub(columns(label)));
        let figures = usage.map_or(String::new(), |usage| format!("{padding} {}", figures(usage)));
        self.stream.raw(format!("{word} {}{figures}\n", harmless(label)).as_bytes());
    }

    pub fn outcome(&mut self, label: &str, outcome: &Outcome) {
        self.verdict(outcome.verdict(), label, outcome.usage);
        self.explain(outcome);
    }

    /// The lines under the verdict.
    pub fn explain(&self, outcome: &Outcome) {
        let Some(cause) = &outcome.cause else { return };
        wording::explain(cause, outcome).iter().for_each(|line| self.say(line));
        for (title, lines) in &outcome.excerpts {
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

    /// Prints the problem's notices and returns it. If it was not built, prints why and returns `None`.
    pub fn problem_if_built(
        &mut self,
        name: &str,
        prepared: Result<Problem, BuildError>,
    ) -> Result<Option<Problem>> {
        match prepared {
            Ok(problem) => {
                problem.notices.iter().for_each(|text| notice(text));
                Ok(Some(problem))
            }
            Err(error) => self.not_built(name, error).map(|()| None),
        }
    }

    pub fn not_built(&mut self, name: &str, error: BuildError) -> Result<()> {
        match error {
            BuildError::DoesNotCompile { path, log } => self.compile_error(name, &path, &log),
            BuildError::Unusable(reason) => self.unjudged(name, &reason),
            BuildError::Faults(reasons) => {
                self.verdict(Verdict::Unjudged, name, None);
                reasons.iter().for_each(|reason| self.say(reason));
            }
            BuildError::Machine(error) => return Err(error),
        }
        Ok(())
    }

    fn compile_error(&mut self, name: &str, path: &str, log: &str) {
        let is_solution = path == source_path(name);
        if is_solution {
            self.verdict(Verdict::CompileError, name, None);
            let alone = if needs_another_file(log) { " alone" } else { "" };
            self.say(&format!("{path} does not compile{alone}"));
        } else {
            self.unjudged(name, &format!("{path} does not compile"));
        }
        let mut errors = diagnostics(log, "error");
        if errors.iter().any(|line| is_about_a_missing_file(line)) {
            errors.retain(|line| !line.trim_start().starts_with("= "));
            for line in errors.iter_mut().filter(|line| is_about_a_missing_file(line)) {
                *line =
                    "error: this needs another file, and only this one is compiled, as on a judge";
            }
        }
        errors.iter().take(MOST_COMPILER_LINES).for_each(|line| self.say(line));
        if errors.len() > MOST_COMPILER_LINES {
            self.say("…");
        }
        if is_solution {
            other_files::hints(name, &source_text(name), log)
                .iter()
                .for_each(|text| self.hint(text));
        }
    }

    /// Prints the last line, and returns the exit code.
    pub fn score(&self) -> u8 {
        self.stream.line(&format!("{} passed, {} failed", self.passed, self.failed));
        self.status
    }
}
