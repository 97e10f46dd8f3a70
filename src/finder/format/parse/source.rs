//! Splits the text of a format into the lines of its layout and those of its rules.

use super::lexer::{has_comparison, is_blank, take};
use super::tokens::Token;
use super::verbatim::line_tokens;
use super::{HAS, IS};
use crate::format::faults::Faults;
use crate::format::Format;

const MOST_LINES: usize = 200;
const MOST_TOKENS_IN_A_LINE: usize = 200;
const TAB_WIDTH: usize = 4;
const UNCHECKED: &str = "unchecked:";

/// A line that is not blank.
pub struct SourceLine {
    pub number: usize,
    pub indent: usize,
    /// Empty if the line has a fault.
    pub tokens: Vec<Token>,
}

impl SourceLine {
    /// The place of its `is`, `has` or the like.
    pub fn verb(&self, spellings: [&str; 2]) -> Option<usize> {
        self.tokens.iter().position(|it| it.is_word(spellings[0]) || it.is_word(spellings[1]))
    }

    fn is_rule(&self, text: &str) -> bool {
        if self.tokens.is_empty() {
            let is_verb = |word: &str| IS.contains(&word) || HAS.contains(&word);
            return text.split(is_blank).any(is_verb) || has_comparison(text);
        }
        self.tokens.iter().any(Token::is_comparison) || self.verb(IS).or(self.verb(HAS)).is_some()
    }
}

#[derive(Default)]
pub struct Source {
    pub layout: Vec<SourceLine>,
    pub rules: Vec<SourceLine>,
}

/// Also gives the format its `source` and its `unchecked` promises. `None` if it is too long.
pub fn split(format: &mut Format, text: &str, faults: &mut Faults) -> Option<Source> {
    let mut source = Source::default();
    for (mut text, number) in text.trim_start_matches('\u{feff}').lines().zip(1..) {
        let indent = width(take(&mut text, is_blank));
        let (code, comment) = split_off_comment(text);
        format.source.push(code.into());
        if let Some(promise) = text.strip_prefix(UNCHECKED) {
            format.unchecked.push(promise.trim_matches(is_blank).into());
            continue;
        }
        let tokens = match checked_tokens(code, comment) {
            Ok(tokens) if tokens.is_empty() => continue,
            tokens => faults.note(number, tokens).unwrap_or_default(),
        };
        if source.layout.len() + source.rules.len() == MOST_LINES {
            faults.add(number, format!("a format has at most {MOST_LINES} lines"));
            return None;
        }
        let line = SourceLine { number, indent, tokens };
        if line.is_rule(code) { &mut source.rules } else { &mut source.layout }.push(line);
    }
    Some(source)
}

fn split_off_comment(line: &str) -> (&str, &str) {
    let bytes = line.as_bytes();
    let mut is_quoted = false;
    for place in 0..bytes.len() {
        is_quoted ^= bytes[place] == b'"';
        if !is_quoted && bytes[place..].starts_with(b"//") {
            return (
                line[..place].trim_end_matches(is_blank),
                line[place + 2..].trim_matches(is_blank),
            );
        }
    }
    (line.trim_end_matches(is_blank), "")
}

fn checked_tokens(code: &str, comment: &str) -> Result<Vec<Token>, String> {
    let after_dash = code.strip_prefix(['-', '−', '–']);
    if after_dash.is_some_and(|rest| rest.starts_with(|it| is_blank(it) || it == '$')) {
        return Err(
            "it starts with a dash; remove a bullet, and write a minus sign as in `-1`".into()
        );
    }
    let is_arithmetic = comment.starts_with(|it: char| it.is_ascii_digit())
        && !comment.contains(char::is_alphabetic);
    if is_arithmetic
        && has_comparison(code)
        && code.ends_with(|it: char| it.is_alphabetic() || it == ')')
    {
        return Err(format!(
            "`//` starts a comment, so `{comment}` would be lost; divide with `/`"
        ));
    }
    let tokens = line_tokens(code)?;
    if tokens.len() > MOST_TOKENS_IN_A_LINE {
        return Err(format!("it has more than {MOST_TOKENS_IN_A_LINE} words and signs"));
    }
    Ok(tokens)
}

fn width(blanks: &str) -> usize {
    let mut width = 0;
    for blank in blanks.chars() {
        width += if blank == '\t' { TAB_WIDTH - width % TAB_WIDTH } else { 1 };
    }
    width
}
