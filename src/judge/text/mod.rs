//! Pure functions on text: encodings, comparison, shrinking and safe display.
//!
//! These go through every byte of a large case, so the scripts compile this folder as an
//! optimised crate of its own. It can therefore use nothing else of the judge.

pub mod comparison;
pub mod encoding;
pub mod panic;
pub mod shrink;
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

/// Those that hold `wanted` come first, and then those that the fewest edits turn into it.
pub fn nearest(wanted: &str, mut names: Vec<String>) -> Vec<String> {
    let wanted = wanted.to_lowercase();
    names.sort_by_cached_key(|name| {
        let name = name.to_lowercase();
        // 1042 is nearer to boj_1042 than to 10420.
        let is_a_word = name.split(['_', '-']).any(|word| word == wanted);
        (!is_a_word, !name.contains(&wanted), edit_distance(&name, &wanted))
    });
    names
}

fn edit_distance(a: &str, b: &str) -> usize {
    let mut row: Vec<usize> = (0..=b.chars().count()).collect();
    for (i, x) in a.chars().enumerate() {
        let mut diagonal = std::mem::replace(&mut row[0], i + 1);
        for (j, y) in b.chars().enumerate() {
            let best = (diagonal + usize::from(x != y)).min(row[j].min(row[j + 1]) + 1);
            diagonal = std::mem::replace(&mut row[j + 1], best);
        }
    }
    row[row.len() - 1]
}

#[test]
fn the_nearest_name_comes_first() {
    assert_eq!(edit_distance("kitten", "sitting"), 3);
    let names = ["1043", "10420", "boj_1042", "dice", "lineup"].map(String::from);
    assert_eq!(nearest("1042", names.to_vec())[..3], ["boj_1042", "10420", "1043"]);
    assert_eq!(nearest("Dcie", names.to_vec())[0], "dice");
}

#[test]
fn numbers_sort_by_value() {
    let sorted = ["1", "02", "10", "a9b", "a10", "b"].map(natural_key);
    assert!(sorted.windows(2).all(|pair| pair[0] < pair[1]));
}
