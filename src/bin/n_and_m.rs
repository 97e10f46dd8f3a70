//! BOJ 15650: N과 M (2)
//!
//! Source: https://www.acmicpc.net/problem/15650
//! Time limit: 1 s
//! Memory limit: 512 MB
//!
//! List every ascending choice of M numbers from 1 to N, lexicographically.
//!
//! Input: `N M`, with 1 ≤ M ≤ N. The judge has N ≤ 8; here it may reach 20.
//! Output: one choice a line.
//!
//! Backtrack: try each number above the last one chosen, smallest first, which
//! gives the order for free. Stop where too few numbers remain to finish, so
//! that every branch ends in a choice.
//!
//! O(M · C(N, M)) time and memory, the size of the output.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::{ops::RangeInclusive, str::FromStr};

/// Writes a line for every way to add `missing` larger numbers to `chosen`.
fn extend(n: usize, missing: usize, chosen: &mut Vec<usize>, lines: &mut String) {
    if missing == 0 {
        let numbers: Vec<String> = chosen.iter().map(usize::to_string).collect();
        lines.push_str(&numbers.join(" "));
        lines.push('\n');
        return;
    }
    let smallest = chosen.last().map_or(1, |last| last + 1);
    for next in smallest..=n - missing + 1 {
        chosen.push(next);
        extend(n, missing - 1, chosen, lines);
        chosen.pop();
    }
}

/// Every ascending choice of `m` numbers from 1 to `n`, one to a line.
pub fn choices(n: usize, m: usize) -> String {
    let mut lines = String::new();
    extend(n, m, &mut Vec::new(), &mut lines);
    lines
}

fn main() -> io::Result<()> {
    let mut input = Input::new();
    let n = input.read_in("N", 1..=20);
    let m = input.read_in("M", 1..=n);
    write!(io::stdout(), "{}", choices(n, m))?;
    if let Some(complaint) = input.left_over() {
        eprintln!("warning: {complaint}");
    }
    Ok(())
}

/// What the input may hold between values, besides white space.
const IGNORED: &[char] = &[];

// The rest is the reader, the same in every solution. A learner may stop here.

/// Holds one line at a time, so at a terminal Enter gives the answer.
struct Input {
    source: io::Take<io::StdinLock<'static>>,
    text: String,
    at: usize,
}

impl Input {
    fn new() -> Self {
        let (source, text, at) = (io::stdin().lock().take(16 << 20), String::new(), 0);
        Input { source, text, at }
    }

    fn read_in<T>(&mut self, name: impl Display, range: RangeInclusive<T>) -> T
    where
        T: FromStr + Ord + Display,
    {
        let (word, low, high) = (self.peek(), range.start(), range.end());
        let Some(value) = word.parse().ok().filter(|value| range.contains(value)) else {
            fail(format!("{name}: expected {low} to {high}, {}", found(word)));
        };
        self.at += word.len();
        value
    }

    /// A complaint, unless the input ends here. A terminal is not waited for.
    fn left_over(mut self) -> Option<String> {
        if self.source.get_ref().is_terminal() {
            self.source.set_limit(0);
        }
        (!self.peek().is_empty()).then(|| format!("expected the end, {}", found(self.peek())))
    }

    /// The next word, or "" at the end. A bracket is a word of its own.
    fn peek(&mut self) -> &str {
        let is_gap = |c: char| c.is_whitespace() || c == '\u{feff}' || IGNORED.contains(&c);
        while self.text[self.at..].chars().all(is_gap) {
            let mut line = Vec::new();
            match self.source.read_until(b'\n', &mut line) {
                Ok(0) | Err(_) => return "",
                Ok(_) if self.source.limit() == 0 => fail("expected at most 16 MB of input"),
                Ok(_) => (self.text, self.at) = (String::from_utf8_lossy(&line).into(), 0),
            }
        }
        let rest = self.text[self.at..].trim_start_matches(is_gap);
        self.at = self.text.len() - rest.len();
        let end = rest.find(|c| is_gap(c) || c == '[' || c == ']');
        &rest[..end.unwrap_or(rest.len()).max(1)]
    }
}

fn found(word: &str) -> String {
    match word {
        "" => "found nothing".to_string(),
        _ if word.contains('\u{fffd}') => "found bytes that are not UTF-8".to_string(),
        _ => format!("found {:?}", format!("{word:.50}")),
    }
}

fn fail(reason: impl Display) -> ! {
    eprintln!("error: {reason}");
    std::process::exit(1)
}
