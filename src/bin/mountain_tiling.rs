//! Programmers 258705: 산 모양 타일링
//!
//! Source: https://school.programmers.co.kr/learn/courses/30/lessons/258705
//!
//! A row of 2n + 1 triangles points up, down, …, up. Where tops[i] is 1, one more
//! sits on the i-th downward triangle. Count the ways to tile the shape with
//! single triangles and rhombi of two.
//!
//! Input: n, then the n values of tops; or as the site prints them:
//! `4, [1, 1, 0, 1]`. The judge has n ≤ 100,000; here it may reach 1,000,000.
//! Output: the count modulo 10007.
//!
//! Every rhombus holds one downward triangle, so a tiling is a choice for each of
//! them: stay single, or join the triangle to the left, to the right or on top.
//! The only clash is one joining right while the next joins left. So sweep the
//! row with two counts, by whether the last one joined right.
//!
//! O(n) time, O(1) memory beyond the input.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::{ops::RangeInclusive, str::FromStr};

const MODULUS: u32 = 10007;

pub fn solution(n: usize, tops: &[u8]) -> u32 {
    // Tilings so far, by the state of the upward triangle at their right end.
    let (mut free, mut taken) = (1, 0);
    for &top in &tops[..n] {
        let any = free + taken;
        let single_or_top = any * (1 + u32::from(top));
        let (join_left, join_right) = (free, any);
        free = (single_or_top + join_left) % MODULUS;
        taken = join_right % MODULUS;
    }
    (free + taken) % MODULUS
}

fn main() -> io::Result<()> {
    let mut input = Input::new();
    let n = input.read_in("n", 1..=1_000_000);
    let tops: Vec<u8> = (0..n)
        .map(|i| input.read_in(format_args!("tops[{i}]"), 0..=1))
        .collect();
    if let Some(complaint) = input.left_over() {
        fail(complaint);
    }
    writeln!(io::stdout(), "{}", solution(n, &tops))
}

/// What the input may hold between values, besides white space.
const IGNORED: &[char] = &[',', '[', ']'];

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
