//! Programmers 12936: 줄 서는 방법
//!
//! Source: https://school.programmers.co.kr/learn/courses/30/lessons/12936
//!
//! List every order in which people 1 to n can line up, lexicographically.
//! Which order is the k-th?
//!
//! Input: `n k`, or `n, k` as the site prints it, with 1 ≤ k ≤ n!. The judge has
//! n ≤ 20; here n may reach 34, the last whose factorial fits a `u128`.
//! Output: the order, on one line.
//!
//! With m people waiting, each choice of the next one heads a block of (m − 1)!
//! orders. Divide the number of orders to skip by that size: the quotient picks
//! the person and the remainder is left to skip inside the block. These
//! quotients are the digits of k − 1 in the factorial number system. Counting
//! from k − 1 spares a special case at the end of a block, and integers stay
//! exact where floating point fails from n = 19.
//!
//! O(n²) time, O(n) memory.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::{ops::RangeInclusive, str::FromStr};

fn factorial(n: usize) -> u128 {
    (1..=n as u128).product()
}

/// The `k`-th order of 1 to `n`, with `k` counted from 1.
pub fn solution(n: usize, k: u128) -> Vec<usize> {
    let mut waiting: Vec<usize> = (1..=n).collect();
    let mut line = Vec::new();
    let mut to_skip = k - 1;
    while !waiting.is_empty() {
        let block = factorial(waiting.len() - 1);
        line.push(waiting.remove((to_skip / block) as usize));
        to_skip %= block;
    }
    line
}

fn main() -> io::Result<()> {
    let mut input = Input::new();
    let n = input.read_in("n", 1..=34);
    let k = input.read_in("k", 1..=factorial(n));
    if let Some(complaint) = input.left_over() {
        fail(complaint);
    }
    let line: Vec<String> = solution(n, k).iter().map(usize::to_string).collect();
    writeln!(io::stdout(), "{}", line.join(" "))
}

/// What the input may hold between values, besides white space.
const IGNORED: &[char] = &[','];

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
