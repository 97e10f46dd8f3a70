//! BOJ 15721: 번데기
//!
//! Source: https://www.acmicpc.net/problem/15721
//! Time limit: 1 s
//! Memory limit: 128 MB
//!
//! A people sit in a circle and say one word each, starting at seat 0. Round r
//! goes 뻔 데기 뻔 데기, then 뻔 r + 1 times, then 데기 r + 1 times. Who says a
//! given word for the T-th time?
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

use std::fmt::Display;
use std::io::{self, Read, Write};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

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

/// The seat that says `word` (0 or 1) for the `t`-th time.
pub fn seat(people: u64, t: u64, word: u64) -> u64 {
    let round = round_of(t);
    let said_before = times_said(round - 1);
    let turn_in_round = match t - said_before {
        1 => word,
        2 => 2 + word,
        // Past the opening four, and for 데기 past the run of 뻔 too.
        nth => 4 + word * (round + 1) + (nth - 3),
    };
    (2 * said_before + turn_in_round) % people
}

fn run() -> Result<()> {
    let text = read_input(1)?;
    let mut words = text.split_whitespace();
    let people = number(words.next(), "A", 1, 10u128.pow(18))? as u64;
    let t = number(words.next(), "T", 1, 10u128.pow(18))? as u64;
    let word = number(words.next(), "the word", 0, 1)? as u64;
    if let extra @ Some(_) = words.next() {
        eprintln!("warning: expected the end, found {}", show(extra));
    }
    Ok(writeln!(io::stdout(), "{}", seat(people, t, word))?)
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
