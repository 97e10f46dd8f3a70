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

use std::fmt::Display;
use std::io::{self, Read, Write};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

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

fn run() -> Result<()> {
    let text = read_input(16)?;
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | '[' | ']');
    // Neighbouring separators leave empty words. `find` skips them faster than `filter`.
    let mut words = text.split(is_separator);
    let n = number(words.find(|w| !w.is_empty()), "n", 1, 1_000_000)? as usize;
    let mut tops = Vec::with_capacity(n);
    while tops.len() < n {
        let word = words.find(|w| !w.is_empty());
        tops.push(match word.map(str::as_bytes) {
            // Reading is most of the work, so a lone digit skips the general parser.
            Some(&[digit @ (b'0' | b'1')]) => digit - b'0',
            _ => number(word, format!("tops[{}]", tops.len()), 0, 1)? as u8,
        });
    }
    if let extra @ Some(_) = words.find(|w| !w.is_empty()) {
        return Err(format!("expected the end, found {}", show(extra)).into());
    }
    Ok(writeln!(io::stdout(), "{}", solution(n, &tops))?)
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
