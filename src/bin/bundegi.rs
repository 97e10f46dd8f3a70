//! BOJ 15721: 번데기
//!
//! Source: https://www.acmicpc.net/problem/15721
//! Time limit: 1 s
//! Memory limit: 128 MB
//!
//! People sit in a circle of A seats and say one word each, starting at seat 0.
//! Round r goes 뻔 데기 뻔 데기, then 뻔 r + 1 times, then 데기 r + 1 times. Who
//! says a given word for the T-th time?
//!
//! Input: A, T and the word (0 is 뻔, 1 is 데기). The judge has A ≤ 2,000 and
//! T ≤ 10,000; both may reach 10^18 here. Output: the seat.
//!
//! Round r holds each word r + 3 times, so k whole rounds hold it
//! 4 + 5 + … + (k + 3) = k(k + 7) / 2 times. A binary search on that sum finds
//! the round, and the rest of T is a place inside it. Mind that 데기 follows 뻔
//! by one turn only in the opening four words; after them it trails by r + 1.
//!
//! O(log T) time, O(1) memory.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::{fmt::Display, iter::Peekable, ops::RangeInclusive, str::FromStr};

/// 뻔 and 데기.
#[derive(Clone, Copy)]
pub enum Word {
    Ppeon,
    Degi,
}

/// How often each of the two words is said in the first `rounds` rounds.
fn times_said(rounds: u64) -> u64 {
    rounds * (rounds + 7) / 2
}

/// The round, counted from 1, in which a word is said for the `t`-th time.
fn round_of(t: u64) -> u64 {
    // times_said(too_few) < t <= times_said(enough); 2^31 rounds pass 10^18.
    let (mut too_few, mut enough) = (0, t.min(1 << 31));
    while too_few + 1 < enough {
        let middle = (too_few + enough) / 2;
        if times_said(middle) < t {
            too_few = middle;
        } else {
            enough = middle;
        }
    }
    enough
}

/// The seat that says `word` for the `t`-th time.
pub fn seat(people: u64, t: u64, word: Word) -> u64 {
    let round = round_of(t);
    let said_before = times_said(round - 1);
    let turn_in_round = match (word, t - said_before) {
        (Word::Ppeon, 1) => 0,
        (Word::Degi, 1) => 1,
        (Word::Ppeon, 2) => 2,
        (Word::Degi, 2) => 3,
        // Past the opening four, and for 데기 past the run of 뻔 too.
        (Word::Ppeon, nth) => 4 + (nth - 3),
        (Word::Degi, nth) => 4 + (round + 1) + (nth - 3),
    };
    (2 * said_before + turn_in_round) % people
}

fn main() -> io::Result<()> {
    let mut input = Input::new();
    let people = input.read_in("A", 1..=10u64.pow(18));
    let t = input.read_in("T", 1..=10u64.pow(18));
    let word = match input.read_in("the word", 0..=1u8) {
        0 => Word::Ppeon,
        _ => Word::Degi,
    };
    writeln!(io::stdout(), "{}", seat(people, t, word))?;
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
