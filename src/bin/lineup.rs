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
use std::io::{self, Read, Write};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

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

fn run() -> Result<()> {
    let text = read_input(1)?.replace(',', " ");
    let mut words = text.split_whitespace();
    let n = number(words.next(), "n", 1, 34)? as usize;
    let k = number(words.next(), "k", 1, factorial(n))?;
    if let extra @ Some(_) = words.next() {
        return Err(format!("expected the end, found {}", show(extra)).into());
    }
    let line: Vec<String> = solution(n, k).iter().map(usize::to_string).collect();
    Ok(writeln!(io::stdout(), "{}", line.join(" "))?)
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
