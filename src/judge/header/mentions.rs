//! Finds every comment that sets something, or looks as if it meant to.

use super::setting::{label, Key, Setting};
use crate::text::source::{Comment, Place};

pub struct Mention {
    pub key: Key,
    pub line: usize,
    /// Or why it is of no use.
    pub value: Result<Setting, String>,
    /// Our own label above all code. If such a line cannot be read, the problem is not judged.
    pub is_binding: bool,
    /// Binding, and just `Label: value`. It wins over any other spelling.
    pub is_exact: bool,
}

pub fn mentions(comments: &[Comment]) -> Vec<Mention> {
    let mut found = Vec::new();
    for (i, comment) in comments.iter().enumerate() {
        let has_words = |next: &&Comment| next.text.contains(char::is_alphanumeric);
        let next = comments[i + 1..].iter().find(has_words).map_or("", |next| &next.text);
        let mut on_this_line = labelled(comment, next);
        if on_this_line.is_empty() && !comment.text.starts_with("Problem:") {
            on_this_line.extend(in_passing(comment));
        }
        // A sentence far down that happens to start with one of our words is no setting.
        on_this_line
            .retain(|it| comment.place != Place::Below || it.key.is_limit() || it.value.is_ok());
        for mention in &mut on_this_line {
            let is_in_header = comment.place == Place::AboveCode && label(&comment.text).is_some();
            if mention.key.is_limit() && comment.place == Place::Below {
                mention.value = Err("is below the first function or type".into());
            } else if !mention.key.is_limit() && !is_in_header {
                // Some of these loosen the check, so a remark about the code must not set them.
                mention.value = Err("must start a comment above all code".into());
            }
        }
        found.extend(on_this_line);
    }
    found
}

fn skip_separators(text: &str) -> &str {
    text.trim_start_matches([' ', '/', ',', ';', '|', '.'])
}

/// Such as "(추가 시간 없음)".
fn skip_remark(text: &str) -> &str {
    let remark = text.trim_start().strip_prefix('(').and_then(|inside| inside.split_once(')'));
    let rest = remark.map_or(text, |(_, rest)| rest);
    skip_separators(rest.trim_start().trim_start_matches("per test"))
}

/// The labels that a line starts with. One with no value heads a column of the `next` line.
fn labelled(comment: &Comment, next: &str) -> Vec<Mention> {
    let (mut found, mut rest, mut columns) =
        (Vec::new(), comment.text.trim_start_matches([' ', '|', '>', '•', '·']), None);
    while let Some((key, written, after)) = label(rest) {
        let after_colon = after.trim_start().strip_prefix([':', '：']);
        let text = after_colon.unwrap_or(after).trim_start();
        let starts_a_value =
            |c: char| ":=：".contains(c) || (key.is_number() && c.is_ascii_digit());
        let has_value = after.trim_start_matches([' ', '*', '_', '`']).starts_with(starts_a_value);
        let is_ours = matches!(
            &*written.to_lowercase().replace(' ', ""),
            "timelimit" | "memorylimit" | "tolerance"
        );
        let is_binding =
            is_ours && has_value && rest == comment.text && comment.place == Place::AboveCode;
        let mut is_exact = false;

        rest = skip_separators(text);
        let is_heading =
            rest.is_empty() || label(rest).is_some() || (columns.is_some() && !has_value);
        let value = if is_heading && key.is_number() {
            let cell = key.read(columns.unwrap_or(next.trim_start_matches([' ', '|'])));
            columns = Some(cell.as_ref().map_or("", |(_, after)| skip_remark(after)));
            cell.map(|(setting, _)| setting)
        } else if has_value {
            rest = "";
            key.read(text).and_then(|(setting, after)| {
                is_exact = is_binding && after_colon.is_some() && after.is_empty();
                rest = skip_remark(after);
                (rest.is_empty() || label(rest).is_some()).then_some(setting).ok_or(key.misspelt())
            })
        } else {
            break;
        };
        found.push(Mention { key, line: comment.line, value, is_binding, is_exact });
    }
    found
}

/// A limit inside a sentence, such as "BOJ 1000 (시간 제한은 1초)".
fn in_passing(comment: &Comment) -> Option<Mention> {
    let spaced = format!(" {}", comment.text.replace(['_', '-', ':', '=', '('], " "));
    let text = spaced.replace(" TL ", " time limit ").replace(" ML ", " memory limit ");
    let last_digit = text.rfind(|c: char| c.is_ascii_digit())?;
    text[..last_digit].char_indices().find_map(|(at, _)| {
        let (key, _, after) = label(&text[at..]).filter(|(key, ..)| key.is_limit())?;
        after.char_indices().find(|&(at, _)| key.read(&after[at..]).is_ok())?;
        Some(Mention {
            key,
            line: comment.line,
            value: Err(key.misspelt()),
            is_binding: false,
            is_exact: false,
        })
    })
}
