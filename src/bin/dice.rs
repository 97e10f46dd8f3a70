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

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::{fmt::Display, iter::Peekable, ops::RangeInclusive, str::FromStr};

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

#[derive(Clone, Default)]
struct Choice {
    /// A's dice, numbered from 1.
    taken: Vec<usize>,
    wins: u64,
}

/// Tries every way to deal the dice from `next` on, to hands with the counts `a` and `b`.
fn deal(dice: &[Die], next: usize, a: &[u32], b: &[u32], now: &mut Choice, best: &mut Choice) {
    let Some(die) = dice.get(next) else {
        now.wins = count_wins(a, b);
        // A gets each die first, so choices come in lexicographic order. A tie keeps the earlier.
        if best.taken.is_empty() || now.wins > best.wins {
            *best = now.clone();
        }
        return;
    };
    let (a_holds, b_holds) = (now.taken.len(), next - now.taken.len());
    if a_holds < dice.len() / 2 {
        now.taken.push(next + 1);
        deal(dice, next + 1, &add_die(a, die), b, now, best);
        now.taken.pop();
    }
    if b_holds < dice.len() / 2 {
        deal(dice, next + 1, a, &add_die(b, die), now, best);
    }
}

/// The dice, numbered from 1, that give A the most wins.
pub fn solution(dice: &[Die]) -> Vec<usize> {
    let mut best = Choice::default();
    // With no dice there is one roll, and its sum is 0.
    deal(dice, 0, &[1], &[1], &mut Choice::default(), &mut best);
    best.taken
}

fn main() -> io::Result<()> {
    let mut input = Input::new();
    let dice: Vec<Die> = if input.0.peek() == Some(&"[") {
        read_bracketed(&mut input)
    } else {
        let n = input.read_in("n", 2..=20);
        require_count(n);
        (1..=n).map(|number| read_die(&mut input, number)).collect()
    };
    if let Some(word) = input.left_over() {
        fail(&format!("expected the end, found {word:?}"));
    }
    let choice: Vec<String> = solution(&dice).iter().map(usize::to_string).collect();
    writeln!(io::stdout(), "{}", choice.join(" "))
}

fn require_count(n: usize) {
    if n % 2 == 1 || !(2..=20).contains(&n) {
        fail(&format!("n: expected an even 2 to 20, found {n}"));
    }
}

fn read_die(input: &mut Input, number: usize) -> Die {
    [1, 2, 3, 4, 5, 6].map(|face| input.read_in(&format!("face {face} of die {number}"), 1..=100))
}

/// As the site prints them: `[[1, …, 6], …]`.
fn read_bracketed(input: &mut Input) -> Vec<Die> {
    let take = |input: &mut Input, bracket: &str| match input.0.next() {
        Some(word) if word == bracket => {}
        Some(word) => fail(&format!("dice: expected {bracket}, found {word:?}")),
        None => fail(&format!("dice: expected {bracket}, found nothing")),
    };
    let mut dice = Vec::new();
    take(input, "[");
    while input.0.next_if_eq(&"[").is_some() {
        dice.push(read_die(input, dice.len() + 1));
        take(input, "]");
    }
    take(input, "]");
    require_count(dice.len());
    dice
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
