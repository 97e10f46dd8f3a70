//! The numbers, names and signs of a line.

#[derive(Clone, PartialEq)]
pub enum Token {
    /// With its text.
    Number(i128, String),
    /// Its digits, what they must be divided by, and its text.
    Fraction(i128, i128, String),
    /// With its subscript, as in `a_i,j`.
    Name(String),
    Quoted(String),
    Symbol(char),
}

pub const COMPARISONS: &str = "<≤>≥=≠";

impl Token {
    pub fn is(&self, symbol: char) -> bool {
        *self == Token::Symbol(symbol)
    }

    pub fn is_word(&self, word: &str) -> bool {
        matches!(self, Token::Name(name) if name.eq_ignore_ascii_case(word))
    }

    pub fn is_comparison(&self) -> bool {
        matches!(self, Token::Symbol(symbol) if COMPARISONS.contains(*symbol))
    }

    /// For a message.
    pub fn text(&self) -> String {
        match self {
            Token::Number(_, text) | Token::Fraction(_, _, text) | Token::Name(text) => {
                text.clone()
            }
            Token::Quoted(text) => format!("\"{text}\""),
            Token::Symbol('…') => "..".into(),
            Token::Symbol(symbol) => symbol.to_string(),
        }
    }
}

/// The parts between the tokens outside any brackets that `separates` holds for.
pub fn split(tokens: &[Token], separates: fn(&Token) -> bool) -> Vec<&[Token]> {
    let mut parts: Vec<&[Token]> = Vec::new();
    let mut depth: isize = 0;
    let mut start = 0;
    for (place, token) in tokens.iter().enumerate() {
        depth += isize::from(token.is('(')) - isize::from(token.is(')'));
        if depth == 0 && separates(token) {
            parts.push(&tokens[start..place]);
            start = place + 1;
        }
    }
    parts.push(&tokens[start..]);
    parts
}

pub fn split_at_commas(tokens: &[Token]) -> Vec<&[Token]> {
    split(tokens, |token| token.is(','))
}

/// What stands before these words, if the tokens end with them.
pub fn without_ending<'a>(tokens: &'a [Token], words: &[&str]) -> Option<&'a [Token]> {
    let (start, end) = tokens.split_at(tokens.len().checked_sub(words.len())?);
    end.iter().zip(words).all(|(token, word)| token.is_word(word)).then_some(start)
}

/// For a message.
pub fn joined(tokens: &[Token]) -> String {
    Vec::from_iter(tokens.iter().map(Token::text)).join(" ")
}
