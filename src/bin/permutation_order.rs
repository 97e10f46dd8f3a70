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
use std::io::{self, Read, Write};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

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

fn run() -> Result<()> {
    let text = read_input(1)?;
    let mut words = text.split_whitespace();
    let n = number(words.next(), "N", 1, 34)? as usize;
    let answer = if number(words.next(), "the query type", 1, 2)? == 1 {
        let k = number(words.next(), "k", 1, factorial(n))?;
        let numbers: Vec<String> = permutation_at(n, k).iter().map(usize::to_string).collect();
        numbers.join(" ")
    } else {
        let mut permutation = Vec::new();
        for place in 1..=n {
            let name = format!("number {place} of the permutation");
            let value = number(words.next(), &name, 1, n as u128)? as usize;
            if permutation.contains(&value) {
                return Err(format!("{name}: expected no repeat, found {value} again").into());
            }
            permutation.push(value);
        }
        rank_of(&permutation).to_string()
    };
    if let extra @ Some(_) = words.next() {
        eprintln!("warning: expected the end, found {}", show(extra));
    }
    Ok(writeln!(io::stdout(), "{answer}")?)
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
