//! BOJ 1722: 순열의 순서
//!
//! Source: https://www.acmicpc.net/problem/1722
//! Time limit: 2 s
//!
//! List the permutations of 1 to N lexicographically. Find the k-th, or find
//! the place of a given one.
//!
//! Input: N, then `1 k` with 1 ≤ k ≤ N!, or `2` and a permutation. The judge has
//! N ≤ 20; here N may reach 34, the last whose factorial fits a `u128`.
//! Output: the permutation, or its rank counted from 1.
//!
//! With m numbers unused, each choice of the next one heads a block of (m − 1)!
//! permutations. Going from a rank, divide by the block size to pick among the
//! unused numbers. Going to a rank, add a block for each unused number that is
//! smaller than the one picked.
//!
//! O(N²) time, O(N) memory.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::{ops::RangeInclusive, str::FromStr};

fn factorial(n: usize) -> u128 {
    (1..=n as u128).product()
}

/// The `k`-th permutation of 1 to `n`, with `k` counted from 1.
pub fn permutation_at(n: usize, k: u128) -> Vec<usize> {
    let mut unused: Vec<usize> = (1..=n).collect();
    let mut permutation = Vec::new();
    let mut to_skip = k - 1;
    while !unused.is_empty() {
        let block = factorial(unused.len() - 1);
        permutation.push(unused.remove((to_skip / block) as usize));
        to_skip %= block;
    }
    permutation
}

/// The place of `permutation` in the list, counted from 1.
pub fn rank_of(permutation: &[usize]) -> u128 {
    let mut rank = 1;
    for (i, picked) in permutation.iter().enumerate() {
        let unused = &permutation[i + 1..];
        let smaller = unused.iter().filter(|&value| value < picked).count();
        rank += smaller as u128 * factorial(unused.len());
    }
    rank
}

fn main() -> io::Result<()> {
    let mut input = Input::new();
    let n = input.read_in("N", 1..=34);
    if input.read_in("the query type", 1..=2) == 1 {
        let k = input.read_in("k", 1..=factorial(n));
        let numbers: Vec<String> = permutation_at(n, k).iter().map(usize::to_string).collect();
        writeln!(io::stdout(), "{}", numbers.join(" "))?;
    } else {
        let permutation = read_permutation(&mut input, n);
        writeln!(io::stdout(), "{}", rank_of(&permutation))?;
    }
    if let Some(complaint) = input.left_over() {
        eprintln!("warning: {complaint}");
    }
    Ok(())
}

fn read_permutation(input: &mut Input, n: usize) -> Vec<usize> {
    let mut permutation = Vec::new();
    for place in 1..=n {
        let name = format!("number {place} of the permutation");
        let value = input.read_in(&name, 1..=n);
        if permutation.contains(&value) {
            fail(format!("{name}: expected no repeat, found {value} again"));
        }
        permutation.push(value);
    }
    permutation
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
