//! Pattern search (Knuth-Morris-Pratt), the prefix function and the Z function.
//!
//! ```
//! use strings::{find_all, prefix_function, z_function};
//! assert_eq!(find_all(b"ababa", b"aba"), [0, 2]);
//! assert_eq!(prefix_function(b"abaab"), [0, 0, 1, 1, 2]);
//! assert_eq!(z_function(b"abaab"), [5, 0, 1, 2, 0]);
//! ```
//!
//! They take slices of anything that can be compared, such as bytes, chars or numbers.
//!
//! Linear time and memory.

/// For each prefix, the length of the longest shorter prefix that it ends with.
pub fn prefix_function<T: PartialEq>(text: &[T]) -> Vec<usize> {
    let mut borders = vec![0; text.len()];
    for end in 1..text.len() {
        borders[end] = extend_match(text, &borders, borders[end - 1], &text[end]);
    }
    borders
}

/// How much of the pattern is matched once `item` follows a match of this length.
fn extend_match<T: PartialEq>(
    pattern: &[T],
    borders: &[usize],
    mut matched: usize,
    item: &T,
) -> usize {
    while pattern.get(matched) != Some(item) {
        if matched == 0 {
            return 0;
        }
        matched = borders[matched - 1];
    }
    matched + 1
}

/// Where each occurrence starts. They may overlap, and an empty pattern is everywhere.
pub fn find_all<T: PartialEq>(text: &[T], pattern: &[T]) -> Vec<usize> {
    if pattern.is_empty() {
        return (0..=text.len()).collect();
    }
    let borders = prefix_function(pattern);
    let mut starts = Vec::new();
    let mut matched = 0;
    for (index, item) in text.iter().enumerate() {
        matched = extend_match(pattern, &borders, matched, item);
        if matched == pattern.len() {
            starts.push(index + 1 - matched);
        }
    }
    starts
}

/// For each suffix, the length of its longest common prefix with the whole text.
pub fn z_function<T: PartialEq>(text: &[T]) -> Vec<usize> {
    let mut lengths = vec![text.len(); text.len()];
    // Of the matches found so far, the one that ends last. Inside it, the prefix repeats.
    let (mut match_start, mut match_end) = (0, 0);
    for start in 1..text.len() {
        if start < match_end && lengths[start - match_start] < match_end - start {
            lengths[start] = lengths[start - match_start];
            continue;
        }
        match_start = start;
        match_end = match_end.max(start);
        while match_end < text.len() && text[match_end] == text[match_end - start] {
            match_end += 1;
        }
        lengths[start] = match_end - start;
    }
    lengths
}
