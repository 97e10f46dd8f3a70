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

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::{fmt::Display, iter::Peekable, ops::RangeInclusive, str::FromStr};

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
    if let Some(word) = input.left_over() {
        eprintln!("warning: expected the end, found {word:?}");
    }
    Ok(())
}

/// What the input may hold between values, besides white space: a BOM.
const IGNORED: &[char] = &['\u{feff}'];

// The rest is the reader, the same in every solution. A learner may stop here.

/// The words of stdin. It waits for one line at a time, so Enter gives the answer.
struct Input(Peekable<Box<dyn Iterator<Item = &'static str>>>);

impl Input {
    fn new() -> Self {
        let mut size = 0;
        let lines = io::stdin().lock().take(16 << 20).split(b'\n');
        let words = lines.map_while(Result::ok).flat_map(move |line| {
            size += line.len() + 1;
            if size >= 16 << 20 {
                fail("expected at most 16 MB of input");
            }
            let line = String::from_utf8_lossy(&line).replace(IGNORED, " ");
            let line = line.replace('[', " [ ").replace(']', " ] ");
            let line: &str = Box::leak(line.into_boxed_str());
            line.split_whitespace().collect::<Vec<&str>>()
        });
        Input((Box::new(words) as Box<dyn Iterator<Item = _>>).peekable())
    }

    fn read_in<T: FromStr + Ord + Display>(&mut self, name: &str, range: RangeInclusive<T>) -> T {
        let word = self.0.next();
        let value = word.and_then(|word| word.parse().ok());
        value.filter(|it| range.contains(it)).unwrap_or_else(|| {
            let (low, high) = range.into_inner();
            let found = word.map_or("nothing".into(), |word| format!("{word:?}"));
            fail(&format!("{name}: expected {low} to {high}, found {found}"))
        })
    }

    /// At a terminal, only the line in hand is looked at.
    fn left_over(mut self) -> Option<String> {
        let would_wait = io::stdin().is_terminal() && self.0.size_hint().0 == 0;
        let word = if would_wait { None } else { self.0.next() };
        word.map(|word| format!("{word:.50}"))
    }
}

fn fail(reason: &str) -> ! {
    eprintln!("error: {:.150}", reason.replace('\u{fffd}', "<not UTF-8>"));
    std::process::exit(1)
}
