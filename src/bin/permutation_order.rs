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

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::{fmt::Display, iter::Peekable, ops::RangeInclusive, str::FromStr};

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
    if let Some(word) = input.left_over() {
        eprintln!("warning: expected the end, found {word:?}");
    }
    Ok(())
}

fn read_permutation(input: &mut Input, n: usize) -> Vec<usize> {
    let mut permutation = Vec::new();
    for place in 1..=n {
        let name = format!("number {place} of the permutation");
        let value = input.read_in(&name, 1..=n);
        if permutation.contains(&value) {
            fail(&format!("{name}: expected no repeat, found {value} again"));
        }
        permutation.push(value);
    }
    permutation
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
