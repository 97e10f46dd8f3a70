//! Splits a line of a format into tokens, and gives each spelling of a thing the same token.

use super::tokens::{Token, COMPARISONS};

/// A spelling comes before any that it starts with.
const SPELLINGS: [(&str, char); 31] = [
    ("<=", '≤'),
    ("≦", '≤'),
    ("⩽", '≤'),
    ("\\leqq", '≤'),
    ("\\leq", '≤'),
    ("\\le", '≤'),
    ("\\lt", '<'),
    (">=", '≥'),
    ("≧", '≥'),
    ("⩾", '≥'),
    ("\\geqq", '≥'),
    ("\\geq", '≥'),
    ("\\ge", '≥'),
    ("\\gt", '>'),
    ("!=", '≠'),
    ("\\neq", '≠'),
    ("\\ne", '≠'),
    ("==", '='),
    ("·", '*'),
    ("⋅", '*'),
    ("×", '*'),
    ("\\cdot", '*'),
    ("\\times", '*'),
    ("−", '-'),
    ("–", '-'),
    ("∣", '|'),
    ("{", '('),
    ("}", ')'),
    ("..", '…'),
    ("\\,", ' '),
    ("$", ' '),
];
const SYMBOLS: &str = "<≤>≥=≠+-*/%^()[]|,:.";
const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
const THOUSANDS_SEPARATORS: [&str; 5] = [",", "{,}", "\\,", "\u{2009}", "\u{202f}"];

/// Pages also hold characters of no width.
pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{2061}' | '\u{2062}' | '\u{feff}')
}

/// Takes the longest start that `belongs` holds for.
pub fn take<'a>(rest: &mut &'a str, belongs: fn(char) -> bool) -> &'a str {
    let (start, after) = rest.split_at(rest.len() - rest.trim_start_matches(belongs).len());
    *rest = after;
    start
}

/// Takes this start, if it is there.
fn skip(rest: &mut &str, start: &str) -> bool {
    let is_there = rest.starts_with(start);
    if is_there {
        *rest = &rest[start.len()..];
    }
    is_there
}

pub fn has_comparison(text: &str) -> bool {
    let is_spelled =
        |(spelling, sign): &(&str, char)| COMPARISONS.contains(*sign) && text.contains(spelling);
    text.contains(|letter| COMPARISONS.contains(letter)) || SPELLINGS.iter().any(is_spelled)
}

fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}

pub fn tokens(mut rest: &str) -> Result<Vec<Token>, String> {
    let mut tokens: Vec<Token> = Vec::new();
    while let Some(first) = rest.chars().next() {
        if let Some(&(spelling, symbol)) = SPELLINGS.iter().find(|it| skip(&mut rest, it.0)) {
            // As `\cdots` and `\left` are.
            if spelling.ends_with(char::is_alphabetic) && rest.starts_with(char::is_lowercase) {
                return Err(format!(
                    "cannot read `{spelling}{}`",
                    take(&mut rest, char::is_alphabetic)
                ));
            }
            if symbol != ' ' {
                tokens.push(Token::Symbol(symbol));
            }
        } else if is_digit(first) {
            tokens.push(number(&mut rest)?);
        } else if SUPERSCRIPTS.contains(&first) {
            tokens.extend([Token::Symbol('^'), superscript(&mut rest)]);
        } else if first.is_alphabetic() {
            tokens.push(name(&mut rest)?);
        } else if matches!(rest.split(['(', '{', ' ']).next(), Some("\\min" | "\\max")) {
            rest = &rest[1..];
        } else if skip(&mut rest, "\"") || skip(&mut rest, "“") {
            let word = take(&mut rest, |it| it != '"' && it != '”' && !is_blank(it));
            if !(skip(&mut rest, "\"") || skip(&mut rest, "”")) {
                return Err("quotes hold one word, as in \"push\"".into());
            }
            tokens.push(Token::Quoted(word.into()));
        } else if SYMBOLS.contains(first) {
            tokens.push(Token::Symbol(first));
            rest = &rest[first.len_utf8()..];
        } else if take(&mut rest, is_blank).is_empty() {
            return Err(format!("cannot read `{}`", take(&mut rest, |it| !is_blank(it))));
        } else if rest.starts_with(SUPERSCRIPTS) {
            return Err("a raised digit must follow its base with no blank, as in 10⁵".into());
        }
    }
    Ok(tokens)
}

fn superscript(rest: &mut &str) -> Token {
    let text = take(rest, |it| SUPERSCRIPTS.contains(&it));
    let mut value: i128 = 0;
    for letter in text.chars() {
        let digit = SUPERSCRIPTS.iter().position(|it| *it == letter).unwrap_or(0);
        value = value.saturating_mul(10).saturating_add(digit as i128);
    }
    Token::Number(value, text.into())
}

fn number(rest: &mut &str) -> Result<Token, String> {
    let start: &str = rest;
    let whole = take(rest, |it| is_digit(it) || it == '_');
    let mut digits = whole.replace('_', "");
    if digits.len() <= 3 {
        while let Some(group) = thousands(rest) {
            digits += group;
        }
    }
    if whole.ends_with('_') || digits.len() > 1 && digits.starts_with('0') {
        let text = &start[..start.len() - rest.len()];
        return Err(format!("`{text}` is not how a number is written; a fixed word needs quotes"));
    }
    if ["e-", "E-", "e+", "E+"].iter().any(|it| rest.starts_with(it)) {
        return Err("an exponent has no sign: numbers are whole, as in 2e5".into());
    }
    let mut decimals = "";
    if rest.starts_with('.') && rest[1..].starts_with(is_digit) {
        *rest = &rest[1..];
        decimals = take(rest, is_digit);
    }
    let mut exponent: usize = 0;
    if (rest.starts_with('e') || rest.starts_with('E')) && rest[1..].starts_with(is_digit) {
        *rest = &rest[1..];
        exponent = take(rest, is_digit).parse().unwrap_or(usize::MAX);
    }
    let text = &start[..start.len() - rest.len()];
    digits += decimals;
    digits += &"0".repeat(exponent.saturating_sub(decimals.len()).min(40));
    let divisor = 10i128.saturating_pow(decimals.len().saturating_sub(exponent) as u32);
    match digits.parse() {
        Ok(value) if divisor > 1 => Ok(Token::Fraction(value, divisor, text.into())),
        Ok(value) => Ok(Token::Number(value, text.into())),
        Err(_) => Err(format!("`{text}` is too large: values are from -2^63 to 2^64")),
    }
}

/// Takes a separator and three digits.
fn thousands<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let mut after: &str = rest;
    THOUSANDS_SEPARATORS.iter().find(|separator| skip(&mut after, separator))?;
    let group = take(&mut after, is_digit);
    (group.len() == 3).then(|| {
        *rest = after;
        group
    })
}

fn name(rest: &mut &str) -> Result<Token, String> {
    let mut name = String::new();
    while let Some(letter) = rest.chars().next() {
        if from_subscript(letter).is_some() {
            name.push('_');
            name.extend(
                take(rest, |it| from_subscript(it).is_some()).chars().filter_map(from_subscript),
            );
        } else if skip(rest, "_") {
            name.push('_');
            if let Some(inside) = rest.trim_start_matches(is_blank).strip_prefix('{') {
                let Some((subscript, after)) = inside.split_once('}') else {
                    return Err(format!("the subscript of `{name}` has no closing }}"));
                };
                name.extend(subscript.replace("\\,", "").split(is_blank));
                *rest = after;
                // What follows is no part of the subscript.
                if !rest.starts_with('_') {
                    break;
                }
            }
        } else if letter.is_alphabetic() || is_digit(letter) {
            name.push(letter);
            *rest = &rest[letter.len_utf8()..];
        } else {
            break;
        }
    }
    Ok(Token::Name(name))
}

fn from_subscript(letter: char) -> Option<char> {
    let place = "₀₁₂₃₄₅₆₇₈₉₊₋ₐₑₕᵢⱼₖₗₘₙₒₚₛₜₓ".chars().position(|it| it == letter)?;
    "0123456789+-aehijklmnopstx".chars().nth(place)
}
