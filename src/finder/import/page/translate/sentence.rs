//! Splits a text into sentences, and a sentence into words and formulas.

use super::tex::{self, has_sign, is_among, Atom};
use judge::text::visible::is_harmful;

pub const COMPARISONS: &str = "≤<≥>=≠∈";
const ABBREVIATIONS: [&str; 5] = ["i.e.", "e.g.", " i.", " e.", ".."];

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    /// A word in lower case, or a punctuation mark.
    Word(String),
    /// A formula with no comparison, or a number.
    Value(Vec<Atom>),
    /// One chain of comparisons.
    Comparison(Vec<Atom>),
    /// Typewriter text, or a quoted word.
    Code(String),
}

impl Token {
    pub fn word(&self) -> &str {
        match self {
            Token::Word(word) => word,
            _ => "",
        }
    }

    pub fn is_among(&self, words: &str) -> bool {
        is_among(self.word(), words)
    }

    pub fn atoms(&self) -> &[Atom] {
        match self {
            Token::Value(atoms) | Token::Comparison(atoms) => atoms,
            _ => &[],
        }
    }
}

pub fn sentences(text: &str) -> Vec<&str> {
    let mut sentences = Vec::new();
    for line in text.lines() {
        let (mut start, mut is_marked) = (0, false);
        for (place, letter) in line.char_indices() {
            is_marked ^= letter == '$' || letter == '`';
            let (before, after) = line.split_at(place);
            let ends = !is_marked && letter == ' ' && before.ends_with(['.', '?', '!']);
            // A remark such as `(1 ≤ i ≤ N)` may follow the full stop.
            let goes_on = || {
                let next = after.trim_start();
                next.starts_with(char::is_lowercase)
                    || next.starts_with("($")
                    || next.starts_with("$(") && next.trim_end().ends_with(")$")
                    || ABBREVIATIONS.iter().any(|it| before.ends_with(it))
            };
            if ends && !goes_on() {
                sentences.push(line[start..place].trim());
                start = place;
            }
        }
        sentences.push(line[start..].trim());
    }
    sentences.retain(|sentence| !sentence.is_empty());
    sentences
}

/// For a person to read, on one line.
pub fn shown(sentence: &str) -> String {
    let mut text = String::new();
    for (place, piece) in sentence.split('$').enumerate() {
        let atoms = if place % 2 == 1 { tex::atoms(piece) } else { Vec::new() };
        if atoms.is_empty() || has_sign(&atoms, "?∑") {
            text += piece;
            continue;
        }
        for atom in atoms {
            let own = tex::plain(std::slice::from_ref(&atom));
            text += &match atom {
                Atom::Sign(sign) if COMPARISONS.contains(sign) || sign == '⇒' => {
                    format!(" {sign} ")
                }
                Atom::Sign(',') => ", ".into(),
                Atom::Name(name) if name.subscripts.concat().len() == 1 => {
                    own.replace(['{', '}'], "")
                }
                _ => own,
            };
        }
    }
    let text = text.replace(is_harmful, " ").replace('＄', "$").replace('｀', "`");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn tokens(sentence: &str) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    // Some statements split a formula, or set the sign of a number outside it.
    let joined = sentence.replace(",$ $", ", ").replace("$ $ ", " ").replace(" $ $", " ");
    let joined = joined.replace(" -$", " $-").replace("$$", " ").replace(", ..., $", ", $…$, $");
    let joined = joined.replace('’', "'");
    let mut rest = &joined[..];
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        if first == '$' || first == '`' {
            let (inside, after) = after.split_once(first).unwrap_or((after, ""));
            match first {
                '$' => add_formula(&mut tokens, &tex::atoms(inside)),
                _ => tokens.push(Token::Code(inside.into())),
            }
            rest = after;
        } else if first.is_alphanumeric() {
            let length = word_length(rest);
            let word = rest[..length].to_lowercase();
            tokens.push(match word.parse::<u64>() {
                Ok(_) => Token::Value(vec![Atom::Number(word)]),
                Err(_) => Token::Word(word),
            });
            rest = &rest[length..];
        } else if let Some((letter, after)) = quoted_letter(rest) {
            tokens.push(Token::Code(letter.into()));
            rest = after;
        } else {
            let is_dash = "—–−".contains(first) || first == '-' && after.starts_with(' ');
            if !first.is_whitespace() && !"\"'“”‘’«»".contains(first) {
                tokens.push(Token::Word(if is_dash { '—' } else { first }.into()));
            }
            rest = after;
        }
    }
    with_whole_lists(tokens)
}

/// Joins the pieces of `$a_1$, $a_2$, $…$, $a_n$`.
fn with_whole_lists(mut tokens: Vec<Token>) -> Vec<Token> {
    let mut start = 0;
    while start < tokens.len() {
        let is_further =
            |pair: &&[Token]| matches!(pair, [comma, Token::Value(_)] if comma.is_among(","));
        let end = start + 1 + 2 * tokens[start + 1..].chunks(2).take_while(is_further).count();
        let pieces: Vec<&[Atom]> = tokens[start..end].iter().step_by(2).map(Token::atoms).collect();
        let list = pieces.join(&Atom::Sign(','));
        if !matches!(tokens[start], Token::Value(_)) {
            start += 1;
        } else if has_sign(&list, "…") {
            tokens.splice(start..end, [Token::Value(list)]);
            start += 1;
        } else {
            start = end;
        }
    }
    tokens
}

/// A hyphen or an apostrophe between two letters is a part of the word.
fn word_length(text: &str) -> usize {
    let ends = |&(place, letter): &(usize, char)| {
        let joins = "-'".contains(letter) && text[place + 1..].starts_with(char::is_alphabetic);
        !letter.is_alphanumeric() && !joins
    };
    text.char_indices().find(ends).map_or(text.len(), |(place, _)| place)
}

fn quoted_letter(text: &str) -> Option<(char, &str)> {
    match text.as_bytes() {
        [quote @ (b'"' | b'\''), letter, end, ..] if quote == end && letter.is_ascii_graphic() => {
            Some((*letter as char, &text[3..]))
        }
        _ => None,
    }
}

/// A formula may hold punctuation of the sentence, as `(1 ≤ n ≤ 9, 1 ≤ m ≤ 9)` does.
fn add_formula(tokens: &mut Vec<Token>, atoms: &[Atom]) {
    let mut start = 0;
    let mut open: Vec<bool> = Vec::new();
    for (place, atom) in atoms.iter().enumerate() {
        let Atom::Sign(sign) = *atom else { continue };
        let is_outside = !open.contains(&true);
        let is_punctuation = match sign {
            '(' | '{' => {
                let inside = tex::split(&atoms[place + 1..], "").0[0];
                let end = closing(inside);
                let is_own =
                    sign == '{' || end.is_some_and(|end| !has_sign(&inside[..end], COMPARISONS));
                open.push(is_own);
                !is_own
            }
            ')' | '}' => open.pop() != Some(true),
            ',' => is_outside && separates(&atoms[start..place], &atoms[place + 1..]),
            ';' | '.' | '⇒' => is_outside,
            _ => false,
        };
        if is_punctuation {
            add_piece(tokens, &atoms[start..place]);
            tokens.push(Token::Word(sign.into()));
            start = place + 1;
        }
    }
    add_piece(tokens, &atoms[start..]);
}

/// The place of the bracket that closes one that is open already.
fn closing(atoms: &[Atom]) -> Option<usize> {
    let mut depth = 1;
    atoms.iter().position(|atom| {
        depth += i32::from(*atom == Atom::Sign('(')) - i32::from(*atom == Atom::Sign(')'));
        depth == 0
    })
}

/// Whether a comma ends a chain. In `1 ≤ n, m ≤ 9` it only lists two names.
fn separates(before: &[Atom], after: &[Atom]) -> bool {
    let (sides_before, signs_before) = tex::split(before, COMPARISONS);
    let (sides_after, signs_after) = tex::split(after, COMPARISONS);
    let (Some(sign), Some(next_sign)) = (signs_before.last(), signs_after.first()) else {
        return after.is_empty() || before.is_empty();
    };
    let is_name = |item: &&[Atom]| {
        matches!(
            item,
            [Atom::Name(_) | Atom::Sign('…')] | [Atom::Sign('|'), Atom::Name(_), Atom::Sign('|')]
        )
    };
    let last = tex::split(sides_before[sides_before.len() - 1], ",").0;
    let next = tex::split(sides_after[0], ",").0;
    let goes_one_way =
        ["≤<", "≥>"].iter().any(|way| way.contains(*sign) && way.contains(*next_sign));
    let is_in_a_set = *sign == '=' && next.len() > 1;
    let lists_names = last.iter().all(is_name) && next.iter().all(is_name);
    !(is_in_a_set || goes_one_way && lists_names && signs_before.len() == 1)
}

fn add_piece(tokens: &mut Vec<Token>, atoms: &[Atom]) {
    match atoms {
        [] => {}
        [Atom::Text(text)] => tokens.push(Token::Code(text.clone())),
        _ if has_sign(atoms, COMPARISONS) => tokens.push(Token::Comparison(atoms.to_vec())),
        _ => tokens.push(Token::Value(atoms.to_vec())),
    }
}
