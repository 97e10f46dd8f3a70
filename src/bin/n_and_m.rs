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
use std::io::{self, Read, Write};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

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

fn run() -> Result<()> {
    let text = read_input(1)?;
    let mut words = text.split_whitespace();
    let n = number(words.next(), "N", 1, 20)?;
    let m = number(words.next(), "M", 1, n)?;
    if let extra @ Some(_) = words.next() {
        eprintln!("warning: expected the end, found {}", show(extra));
    }
    Ok(write!(io::stdout(), "{}", choices(n as usize, m as usize))?)
}

fn main() {
    if let Err(error) = run() {
        eprintln!("error: {error}");
        std::process::exit(1);
    }
}

/// All of stdin. The cap keeps endless input from filling memory.
fn read_input(cap_mb: u64) -> Result<String> {
    let (mut bytes, cap) = (Vec::new(), cap_mb << 20);
    if io::stdin().take(cap + 1).read_to_end(&mut bytes)? as u64 > cap {
        return Err(format!("input: expected at most {cap_mb} MB, found more").into());
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    Ok(String::from_utf8_lossy(bytes).into_owned())
}

fn number(word: Option<&str>, name: impl Display, min: u128, max: u128) -> Result<u128> {
    match word.map(str::parse) {
        Some(Ok(value)) if (min..=max).contains(&value) => Ok(value),
        _ => Err(format!("{name}: expected {min} to {max}, found {}", show(word)).into()),
    }
}

fn show(word: Option<&str>) -> String {
    match word {
        None => "nothing".to_string(),
        Some(word) if word.contains('\u{fffd}') => "bytes that are not UTF-8".to_string(),
        Some(word) => format!("{:?}", format!("{word:.50}")),
    }
}
