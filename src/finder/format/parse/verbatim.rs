//! Splits a line into tokens, but takes what follows `has letters` and `is one of` as it stands.

use super::lexer::{has_comparison, is_blank, take, tokens};
use super::tokens::Token;
use super::{HAS, IS};
use crate::format::lines::number;

const NOTHING_BETWEEN: &str = "write the letters with nothing between them, as in a-zA-Z0-9";

pub fn line_tokens(line: &str) -> Result<Vec<Token>, String> {
    let mut rest = line;
    let mut words: Vec<&str> = Vec::new();
    while !rest.is_empty() {
        words.push(take_word(&mut rest));
        let start = &line[..line.len() - rest.len()];
        let verbatim = match words[..] {
            [.., verb, "letters"] if HAS.contains(&verb) => letters(&mut rest)?,
            [.., verb, "one", "of"] if IS.contains(&verb) => listed(&mut rest)?,
            _ => continue,
        };
        return Ok([tokens(start)?, verbatim, tokens(rest)?].concat());
    }
    tokens(line)
}

fn take_word<'a>(rest: &mut &'a str) -> &'a str {
    let word = take(rest, |it| !is_blank(it));
    take(rest, is_blank);
    word
}

/// Nothing is left but, at most, a range of positions such as `(1 ≤ i ≤ n)`.
fn is_at_end(rest: &str) -> bool {
    let is_bracket = rest.trim_start_matches('$').starts_with('(');
    rest.is_empty() || is_bracket && has_comparison(rest) && rest.contains(char::is_alphabetic)
}

/// They become one quoted token.
fn letters(rest: &mut &str) -> Result<Vec<Token>, String> {
    let letters = take_word(rest);
    if !is_at_end(rest) {
        return Err(NOTHING_BETWEEN.into());
    }
    Ok(vec![Token::Quoted(letters.into())])
}

/// Each becomes a number, a quoted token if it is a word for certain, or else a name.
fn listed(rest: &mut &str) -> Result<Vec<Token>, String> {
    let mut listed: Vec<Token> = Vec::new();
    while !is_at_end(rest) {
        let word = take_word(rest).replace('−', "-");
        let quoted = word.strip_prefix('"').and_then(|inner| inner.strip_suffix('"'));
        listed.push(match (number(word.as_bytes()), quoted) {
            (Some(value), _) => Token::Number(value, word),
            (None, Some(inner)) if !inner.is_empty() && !inner.contains('"') => {
                Token::Quoted(inner.into())
            }
            _ if is_plain_word(&word) => Token::Name(word),
            _ => {
                return Err(format!(
                "cannot read `{word}`; after `is one of` come words, or numbers in plain digits, \
                     with only blanks between them. Put any other word in quotes"
            ))
            }
        });
    }
    Ok(listed)
}

/// It cannot be meant as punctuation, or as another way to write numbers.
fn is_plain_word(word: &str) -> bool {
    let is_number =
        !word.starts_with('0') && matches!(tokens(word).as_deref(), Ok([Token::Number(..)]));
    let has_only_letters = word.chars().all(|it| it.is_ascii_alphanumeric() || it == '_');
    let has_only_signs = word.chars().all(|it| it.is_ascii_punctuation() && !",\"'`".contains(it));
    let is_filler = ["or", "and", "to", "..", "..."].contains(&word);
    (has_only_letters || has_only_signs) && !is_number && !is_filler
}
