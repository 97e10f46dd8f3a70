//! Pure functions on text: encodings, comparison and safe display.

pub mod comparison;
pub mod distance;
pub mod encoding;
pub mod panic;
pub mod visible;

use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};

/// A hash that holds for one build of the judge. A generic function would not be optimised.
pub fn digest(parts: &[&[u8]]) -> u64 {
    let mut hasher = DefaultHasher::new();
    parts.hash(&mut hasher);
    hasher.finish()
}

pub fn word_count(text: &[u8]) -> usize {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).count()
}

pub fn line_count(text: &[u8]) -> usize {
    text.split_inclusive(|byte| *byte == b'\n').count()
}

pub fn contains(bytes: &[u8], text: &str) -> bool {
    String::from_utf8_lossy(bytes).contains(text)
}

/// Sorts 2 before 10: each number is preceded by its length.
pub fn natural_key(mut text: &str) -> String {
    let mut key = String::new();
    while let Some(start) = text.find(|c: char| c.is_ascii_digit()) {
        let after = text[start..].trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = text[start..text.len() - after.len()].trim_start_matches('0');
        key += &format!("{}{:03}{digits}", &text[..start], digits.len());
        text = after;
    }
    key + text
}

#[test]
fn numbers_sort_by_value() {
    let sorted = ["1", "02", "10", "a9b", "a10", "b"].map(natural_key);
    assert!(sorted.windows(2).all(|pair| pair[0] < pair[1]));
}
