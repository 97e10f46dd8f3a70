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

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::{fmt::Display, iter::Peekable, ops::RangeInclusive, str::FromStr};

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
    if let Some(word) = input.left_over() {
        fail(&format!("expected the end, found {word:?}"));
    }
    let line: Vec<String> = solution(n, k).iter().map(usize::to_string).collect();
    writeln!(io::stdout(), "{}", line.join(" "))
}

/// What the input may hold between values, besides white space: a BOM, and punctuation.
const IGNORED: &[char] = &['\u{feff}', ','];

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
