//! Programmers 258709: 주사위 고르기
//!
//! Source: https://school.programmers.co.kr/learn/courses/30/lessons/258709
//!
//! A takes half of n dice and B the rest. Both roll, and the larger sum wins; a
//! draw is no win. Which dice give A the most wins?
//!
//! Input: n, then six faces from 1 to 100 for each die; or only the dice, as the
//! site prints them: `[[1, 2, 3, 4, 5, 6], [2, 2, 4, 4, 6, 6]]`. n is even, at
//! most 10 on the judge and 20 here. Output: A's dice, numbered from 1 and
//! ascending. On a tie, the lexicographically smallest choice.
//!
//! Five dice have 7,776 rolls but at most 500 sums, so keep a count per sum
//! rather than a list of rolls. Deal the dice one at a time, to A or to B: all
//! choices that start alike then share the counts made so far. Once all are
//! dealt, each sum of A's beats a prefix of B's counts.
//!
//! O(C(n, n/2) · S) time and O(n · S) memory, where S = 50n is the largest sum.

use std::fmt::Display;
use std::io::{self, Read, Write};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

pub type Die = [usize; 6];

/// The counts per sum after rolling one more die. 6^10 rolls fit a `u32`.
pub fn add_die(counts: &[u32], die: &Die) -> Vec<u32> {
    let mut next = vec![0; counts.len() + die.iter().max().unwrap_or(&0)];
    for &face in die {
        for (total, count) in next[face..].iter_mut().zip(counts) {
            *total += count;
        }
    }
    next
}

/// How many pairs of rolls give A the larger sum.
pub fn count_wins(a: &[u32], b: &[u32]) -> u64 {
    let (mut wins, mut b_below) = (0, 0);
    for (sum, &count) in a.iter().enumerate() {
        wins += u64::from(count) * b_below;
        b_below += u64::from(*b.get(sum).unwrap_or(&0));
    }
    wins
}

/// Deals the dice from index `next` on, to hands with the counts `a` and `b`.
/// Returns A's most wins, and which of those dice A takes for them.
fn deal(dice: &[Die], next: usize, a_needs: usize, a: &[u32], b: &[u32]) -> (u64, Vec<usize>) {
    let Some(die) = dice.get(next) else {
        return (count_wins(a, b), Vec::new());
    };
    let give_to_a = || {
        let (wins, mut taken) = deal(dice, next + 1, a_needs - 1, &add_die(a, die), b);
        taken.insert(0, next + 1);
        (wins, taken)
    };
    let give_to_b = || deal(dice, next + 1, a_needs, a, &add_die(b, die));
    if a_needs == 0 {
        give_to_b()
    } else if a_needs == dice.len() - next {
        give_to_a()
    } else {
        // On a tie this keeps the second, which holds the smaller number.
        std::cmp::max_by_key(give_to_b(), give_to_a(), |&(wins, _)| wins)
    }
}

/// The dice, numbered from 1, that give A the most wins.
pub fn solution(dice: &[Die]) -> Vec<usize> {
    // With no dice there is one roll, and its sum is 0.
    deal(dice, 0, dice.len() / 2, &[1], &[1]).1
}

/// Rewrites the site's `[[1, …, 6], …]` as a count followed by the faces.
fn unbracket(text: &str) -> Result<String> {
    if text.matches('[').count() != text.matches(']').count() {
        return Err("dice: expected as many ] as [".into());
    }
    let mut n = 0;
    for row in text.split('[').skip(2) {
        n += 1;
        let faces = row.split_whitespace().take_while(|&w| w != "]").count();
        if faces != 6 {
            return Err(format!("die {n}: expected 6 faces, found {faces}").into());
        }
    }
    Ok(format!("{n} {}", text.replace(['[', ']'], " ")))
}

fn run() -> Result<()> {
    let mut text = read_input(1)?.replace(',', " ").replace(']', " ] ");
    if text.trim_start().starts_with('[') {
        text = unbracket(&text)?;
    }
    let mut words = text.split_whitespace();
    let n = number(words.next(), "n", 2, 20)? as usize;
    if n % 2 == 1 {
        return Err(format!("n: expected an even number of dice, found {n}").into());
    }
    let mut dice = vec![[0; 6]; n];
    for (i, die) in (1..).zip(&mut dice) {
        for (j, face) in (1..).zip(die) {
            *face = number(words.next(), format!("face {j} of die {i}"), 1, 100)? as usize;
        }
    }
    if let extra @ Some(_) = words.next() {
        return Err(format!("expected the end, found {}", show(extra)).into());
    }
    let choice: Vec<String> = solution(&dice).iter().map(usize::to_string).collect();
    Ok(writeln!(io::stdout(), "{}", choice.join(" "))?)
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
