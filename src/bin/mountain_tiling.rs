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

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::{fmt::Display, iter::Peekable, ops::RangeInclusive, str::FromStr};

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
    let tops: Vec<u8> = (0..n).map(|_| input.read_in("tops", 0..=1)).collect();
    if let Some(word) = input.left_over() {
        fail(&format!("expected the end, found {word:?}"));
    }
    writeln!(io::stdout(), "{}", solution(n, &tops))
}

/// What the input may hold between values, besides white space: a BOM, and punctuation.
const IGNORED: &[char] = &['\u{feff}', ',', '[', ']'];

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
