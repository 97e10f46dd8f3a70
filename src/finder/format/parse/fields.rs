//! Splits one line of the layout into its names, lists and fixed words.

use super::lexer::is_blank;
use super::tokens::Token;

pub enum Field<'a> {
    Literal(String),
    Value(&'a str),
    /// With the tokens between its brackets.
    List(&'a str, &'a [Token]),
}

/// The tokens are those after the last colon in the text.
pub fn fields<'a>(mut tokens: &'a [Token], text: &str) -> Result<Vec<Field<'a>>, String> {
    let mut fields: Vec<Field> = Vec::new();
    if matches!(tokens, [Token::Quoted(word)] if word.is_empty()) {
        return Ok(fields);
    }
    let mut has_minus = false;
    while !tokens.is_empty() {
        let (field, len) = match tokens {
            [Token::Name(name), Token::Symbol('['), rest @ ..] => {
                let end = rest.iter().position(|it| it.is(']')).ok_or("a closing ] is missing")?;
                (Field::List(name, &rest[..end]), end + 3)
            }
            [Token::Name(name), ..] => (Field::Value(name), 1),
            [Token::Quoted(word), ..] if word.is_empty() => {
                return Err("`\"\"` is an empty line, so it must stand alone".into())
            }
            [Token::Quoted(word), ..] => (Field::Literal(word.clone()), 1),
            [Token::Number(value, _), ..] => (Field::Literal(value.to_string()), 1),
            [Token::Symbol('-'), Token::Number(value, _), ..] => {
                has_minus = true;
                (Field::Literal((-value).to_string()), 2)
            }
            _ => return Err(unexpected(&tokens[0])),
        };
        fields.push(field);
        tokens = &tokens[len..];
    }
    // As in `2n`, `n-1` and `n - 1`, where `2 n` and `n -1` are two fields.
    match (word_count(text) == fields.len(), has_minus) {
        (true, _) => Ok(fields),
        (false, true) => Err(unexpected(&Token::Symbol('-'))),
        (false, false) => {
            Err("put a blank between any two names, lists, numbers or quoted words".into())
        }
    }
}

/// After the last colon. Brackets belong to the word before them.
fn word_count(text: &str) -> usize {
    let (mut count, mut depth): (usize, usize) = (0, 0);
    let (mut is_quoted, mut is_in_word) = (false, false);
    for letter in text.chars() {
        is_quoted ^= matches!(letter, '"' | '“' | '”');
        match letter {
            '[' | '{' if !is_quoted => (depth, is_in_word) = (depth + 1, true),
            ']' | '}' if !is_quoted => depth = depth.saturating_sub(1),
            _ if depth > 0 => {}
            ':' if !is_quoted => (count, is_in_word) = (0, false),
            _ if is_blank(letter) || letter == '$' && !is_quoted => is_in_word = false,
            _ => {
                count += usize::from(!is_in_word);
                is_in_word = true;
            }
        }
    }
    count
}

fn unexpected(token: &Token) -> String {
    let advice = match token {
        Token::Symbol('[') => "write a grid as `n times: a[m]`",
        Token::Symbol('…' | '.') => {
            "write a list as `a[n]`, and repeated lines as `n times: a b`"
        }
        Token::Symbol(',') => "separate the names by blanks",
        _ => "a line of the layout holds names, lists such as a[n], numbers and quoted words",
    };
    format!("cannot read `{}`; {advice}", token.text())
}
