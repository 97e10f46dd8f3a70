//! What the tests share.

// Each test file needs only some of this.
#![allow(dead_code)]

#[cfg(unix)]
mod ignored_signals;
#[path = "../../src/tools/random.rs"]
pub mod random;
#[cfg(unix)]
pub mod workspace;

use std::io::Write;
use std::process::{Command, Output, Stdio};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The problems that ship, less any that were removed. A user's own are not tested.
pub fn problems() -> Vec<&'static str> {
    let shipped = "bundegi dice lineup mountain_tiling n_and_m permutation_order".split(' ');
    shipped
        .filter(|name| std::path::Path::new(&format!("{ROOT}/tests/{name}.rs")).exists())
        .collect()
}

/// The modules that ship.
pub fn library_modules() -> Vec<&'static str> {
    let declarations = include_str!("../library/main.rs")
        .split("../../src/library/")
        .skip(1);
    declarations
        .flat_map(|rest| rest.split('.').next())
        .collect()
}

/// Says so if a test must be skipped. With `SKIP_NONE` set, that fails.
pub fn skip(reason: &str) {
    assert!(std::env::var_os("SKIP_NONE").is_none(), "{reason}");
    // `eprintln!` would be hidden, as the test passes.
    let _ = writeln!(std::io::stderr(), "skipped: {reason}");
}

/// It is stable from Rust 1.85.
pub fn has_edition_2024() -> bool {
    let version = Run::of(Command::new("rustc").arg("-V")).stdout;
    version.split('.').nth(1).unwrap().parse::<u32>().unwrap() >= 85
}

/// If so, the test is skipped.
pub fn is_missing(program: &str) -> bool {
    let is_missing = Command::new(program).arg("--version").output().is_err();
    if is_missing {
        skip(&format!("{program} is not installed"));
    }
    is_missing
}

/// A finished command.
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        Run {
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).expect("stdout is UTF-8"),
            stderr: String::from_utf8(output.stderr).expect("stderr is UTF-8"),
        }
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Run {
        command.output().expect("the command starts").into()
    }

    /// Runs `program` while `feed` writes its input.
    pub fn fed(program: &str, feed: impl FnOnce(&mut dyn Write)) -> Run {
        let mut command = Command::new(program);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        feed(&mut child.stdin.take().unwrap());
        child.wait_with_output().unwrap().into()
    }

    #[track_caller]
    pub fn exits(&self, code: i32) -> &Self {
        assert_eq!(self.code, Some(code), "\n{}", self.all());
        self
    }

    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        assert!(self.all().contains(text), "no {text:?} in\n{}", self.all());
        self
    }

    #[track_caller]
    pub fn never_says(&self, text: &str) -> &Self {
        assert!(!self.all().contains(text), "{text:?} in\n{}", self.all());
        self
    }

    /// Each verdict line's verdict and label, such as `AC dice/1`.
    pub fn verdicts(&self) -> Vec<String> {
        let reported = |line: &str| {
            let (verdict, rest) = line.split_once(' ')?;
            let known = ["AC", "WA", "RE", "TLE", "MLE", "OLE", "CE", "ERR"].contains(&verdict);
            let label = rest.trim_start().split("  ").next()?;
            known.then(|| format!("{verdict} {label}"))
        };
        self.stdout.lines().filter_map(reported).collect()
    }

    #[track_caller]
    pub fn judges(&self, verdicts: &[&str]) -> &Self {
        assert_eq!(self.verdicts(), verdicts, "\n{}", self.all());
        self
    }

    /// Both streams in full. Times and sizes are masked, and their columns kept.
    #[track_caller]
    pub fn prints(&self, stdout: &str, stderr: &str) -> &Self {
        let masked = |text: &str| -> String { text.split_inclusive('\n').map(mask).collect() };
        assert_eq!(masked(&self.stdout), stdout);
        assert_eq!(masked(&self.stderr), stderr);
        self
    }

    fn all(&self) -> String {
        format!("{}{}", self.stdout, self.stderr)
    }
}

/// Turns the last digit of each figure into #, and those before it into blanks.
fn mask(line: &str) -> String {
    if !line.ends_with(" MB\n") || !line.contains(" ms ") {
        return line.to_string();
    }
    let (start, figures) = line.split_at(line.len() - "123456 ms 12345.6 MB\n".len());
    let masked = figures.as_bytes().windows(2).map(|pair| match pair {
        [b'0'..=b'9', b'0'..=b'9'] => ' ',
        [b'0'..=b'9', _] => '#',
        _ => char::from(pair[0]),
    });
    format!("{start}{}\n", masked.collect::<String>())
}
