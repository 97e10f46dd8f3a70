//! Finds every comment that sets something, or looks as if it meant to.

use super::setting::{label, Key, Setting};
use crate::rust_source::{Comment, Place};

/// How closely a line follows the manual's spelling.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// Just `Label: value`, above all code. It wins over any other spelling.
    Exact,
    /// Our own label above all code, but not in that form. It must be readable too.
    OwnLabel,
    /// Any other. If it cannot be read, it gets a notice.
    Pasted,
}

pub struct Mention {
    pub key: Key,
    pub line: usize,
    /// Or why it is of no use.
    pub value: Result<Setting, String>,
    pub form: Form,
}

pub fn mentions(comments: &[Comment]) -> Vec<Mention> {
    let mut found = Vec::new();
    for (i, comment) in comments.iter().enumerate() {
        let has_words = |next: &&Comment| next.text.contains(char::is_alphanumeric);
        let next = comments[i + 1..].iter().find(has_words);
        // A table's rule or a blank line may lie between a heading and its values.
        let next = next.filter(|next| next.place == comment.place && next.line <= comment.line + 3);
        let next = next.map_or("", |next| &next.text);
        let mut on_this_line = labelled(comment, next);
        if on_this_line.is_empty() && !comment.text.starts_with("Problem:") {
            on_this_line.extend(in_a_sentence(comment));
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

/// Whether a line holds limits and nothing more, but for the figures that BOJ prints beside them.
fn holds_only_values(line: &str) -> bool {
    let mut rest = line.trim_start_matches([' ', '|']);
    while let Some((_, after)) = [Key::Time, Key::Memory].iter().find_map(|key| key.read(rest).ok())
    {
        rest = skip_remark(after);
    }
    let is_figure = |c: char| c.is_ascii_digit() || " |.,%eE-".contains(c);
    rest.chars().all(is_figure) && !line.ends_with(['.', ','])
}

/// The labels that a line starts with. One with no value heads a column of the `next` line.
fn labelled(comment: &Comment, next: &str) -> Vec<Mention> {
    let mut found = Vec::new();
    let mut rest = comment.text.trim_start_matches([' ', '|', '>', '•', '·']);
    // What is left of the next line, once a heading has taken its value from there.
    let mut cells: Option<&str> = None;
    while let Some((key, written, after)) = label(rest) {
        let after_colon = after.trim_start().strip_prefix([':', '：']);
        let text = after_colon.unwrap_or(after).trim_start();
        let starts_a_value =
            |c: char| ":=：".contains(c) || (key.is_number() && c.is_ascii_digit());
        let has_value = after.trim_start_matches([' ', '*', '_', '`']).starts_with(starts_a_value);
        let is_own_label = key.is_number()
            && written.replace(' ', "").eq_ignore_ascii_case(&key.label().replace(' ', ""));
        let opens_a_header_line = rest == comment.text && comment.place == Place::AboveCode;
        let mut form = if is_own_label && has_value && opens_a_header_line {
            Form::OwnLabel
        } else {
            Form::Pasted
        };

        rest = skip_separators(text);
        let is_heading =
            rest.is_empty() || label(rest).is_some() || (cells.is_some() && !has_value);
        let value = if is_heading && key.is_number() {
            if text.starts_with(['.', ',', ';']) {
                // The label ends a sentence or a clause.
                break;
            }
            let values = if holds_only_values(next) { next } else { "" };
            let cell = key.read(cells.unwrap_or(values.trim_start_matches([' ', '|'])));
            cells = Some(cell.as_ref().map_or("", |(_, after)| skip_remark(after)));
            cell.map(|(setting, _)| setting)
        } else if has_value {
            rest = "";
            key.read(text).and_then(|(setting, after)| {
                if form == Form::OwnLabel && after_colon.is_some() && after.is_empty() {
                    form = Form::Exact;
                }
                rest = skip_remark(after);
                (rest.is_empty() || label(rest).is_some()).then_some(setting).ok_or(key.misspelt())
            })
        } else {
            break;
        };
        found.push(Mention { key, line: comment.line, value, form });
    }
    found
}

/// A limit inside a sentence, such as "BOJ 1000 (시간 제한은 1초)".
fn in_a_sentence(comment: &Comment) -> Option<Mention> {
    let spaced = format!(" {}", comment.text.replace(['_', '-', ':', '=', '('], " "));
    let text = spaced.replace(" TL ", " time limit ").replace(" ML ", " memory limit ");
    let last_digit = text.rfind(|c: char| c.is_ascii_digit())?;
    text[..last_digit].char_indices().find_map(|(at, _)| {
        let (key, _, after) = label(&text[at..]).filter(|(key, ..)| key.is_limit())?;
        after.char_indices().find(|&(at, _)| key.read(&after[at..]).is_ok())?;
        Some(Mention { key, line: comment.line, value: Err(key.misspelt()), form: Form::Pasted })
    })
}
