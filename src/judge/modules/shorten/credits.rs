//! The comments that a shortened module keeps: those that hold an address or a licence.

use crate::rust_source::is_comment;

/// In lower case.
const SIGNS: [&str; 6] = ["://", "www.", "licence", "license", "copyright", "©"];

/// Their places among the tokens. Comment lines that follow one another are one comment.
pub fn find(tokens: &[&str]) -> Vec<usize> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for at in (0..tokens.len()).filter(|&at| is_comment(tokens[at])) {
        let goes_on = |group: &Vec<usize>| {
            let between = tokens[group[group.len() - 1] + 1..at].concat();
            between.trim().is_empty() && between.matches('\n').count() <= 1
        };
        match groups.last_mut() {
            Some(group) if goes_on(group) => group.push(at),
            _ => groups.push(vec![at]),
        }
    }
    let is_credit = |at: &usize| SIGNS.iter().any(|sign| tokens[*at].to_lowercase().contains(sign));
    groups.into_iter().filter(|group| group.iter().any(is_credit)).flatten().collect()
}

/// A doc comment does not compile once its item is gone.
pub fn as_plain_comment(comment: &str) -> String {
    let (opening, text) = comment.split_at(2);
    match text.strip_prefix(['/', '!', '*']) {
        Some(text) if comment != "/**/" => format!("{opening} {}", text.trim_start_matches(' ')),
        _ => comment.into(),
    }
}
