//! Matches the patterns of the table against the tokens of a sentence.
//!
//! | In a pattern | Matches |
//! | --- | --- |
//! | `word`, `this/that` | That word or punctuation mark, or one of them. `OPEN` and `CLOSE` are brackets. |
//! | `( a | b c )`, `[ a | b c ]` | One of these sequences, or in square brackets also nothing |
//! | `VALUE`, `COMPARISON`, `CODE`, `WORD` | One token of that kind |
//! | `<name>` | The wording of that name |
//! | `<label:name>` | The same, and its tokens are kept under the label |

use super::sentence::Token;
use super::table::WORDINGS;
use std::ops::Range;
use std::sync::OnceLock;

pub enum Element {
    Words(Vec<&'static str>),
    OneOf(Vec<Vec<Element>>),
    /// A label, which may be empty, and the wording's place.
    Wording(&'static str, usize),
}

#[derive(Clone, Default)]
pub struct Match {
    pub end: usize,
    labelled: Vec<(&'static str, Range<usize>)>,
}

impl Match {
    /// Empty if nothing has this label.
    pub fn get<'a>(&self, label: &str, tokens: &'a [Token]) -> &'a [Token] {
        let found = self.labelled.iter().find(|(own, _)| *own == label);
        found.map_or(&[], |(_, range)| &tokens[range.clone()])
    }
}

pub fn parse(pattern: &'static str) -> Element {
    one_of(&mut pattern.split_whitespace())
}

fn one_of(pieces: &mut std::str::SplitWhitespace<'static>) -> Element {
    let mut sequences = Vec::new();
    let mut sequence = Vec::new();
    while let Some(piece) = pieces.next() {
        match piece {
            "(" | "[" => sequence.push(one_of(pieces)),
            "|" => sequences.push(std::mem::take(&mut sequence)),
            ")" => break,
            "]" => {
                sequences.push(Vec::new());
                break;
            }
            _ if piece.starts_with('<') => {
                let inside = piece.trim_start_matches('<').trim_end_matches('>');
                let (label, name) = inside.split_once(':').unwrap_or(("", inside));
                let place = WORDINGS.iter().position(|(own, _)| *own == name);
                sequence.push(Element::Wording(label, place.expect("a wording of the table")));
            }
            _ => sequence.push(Element::Words(piece.split('/').collect())),
        }
    }
    sequences.push(sequence);
    Element::OneOf(sequences)
}

/// One way for each place at which a match can end.
pub fn matches(element: &Element, tokens: &[Token]) -> Vec<Match> {
    let mut found = Vec::new();
    add_matches(element, tokens, &Match::default(), &mut found);
    found
}

fn add_matches(element: &Element, tokens: &[Token], so_far: &Match, found: &mut Vec<Match>) {
    match element {
        Element::Words(words) => {
            if tokens.get(so_far.end).is_some_and(|token| fits(token, words)) {
                found.push(Match { end: so_far.end + 1, ..so_far.clone() });
            }
        }
        Element::OneOf(sequences) => {
            for sequence in sequences {
                add_sequence(sequence, tokens, so_far, found);
            }
        }
        Element::Wording(label, place) => {
            static PARSED: OnceLock<Vec<Element>> = OnceLock::new();
            let parsed = PARSED.get_or_init(|| WORDINGS.iter().map(|it| parse(it.1)).collect());
            let first = found.len();
            add_matches(&parsed[*place], tokens, so_far, found);
            for own in found[first..].iter_mut().filter(|_| !label.is_empty()) {
                own.labelled.push((label, so_far.end..own.end));
            }
        }
    }
}

fn add_sequence(sequence: &[Element], tokens: &[Token], so_far: &Match, found: &mut Vec<Match>) {
    let Some((first, rest)) = sequence.split_first() else {
        return found.push(so_far.clone());
    };
    let mut starts = Vec::new();
    add_matches(first, tokens, so_far, &mut starts);
    for (place, start) in starts.iter().enumerate() {
        if starts[..place].iter().all(|earlier| earlier.end != start.end) {
            add_sequence(rest, tokens, start, found);
        }
    }
}

fn fits(token: &Token, words: &[&str]) -> bool {
    match token {
        Token::Value(_) => words.contains(&"VALUE"),
        Token::Comparison(_) => words.contains(&"COMPARISON"),
        Token::Code(_) => words.contains(&"CODE"),
        Token::Word(word) => match &word[..] {
            "(" => words.contains(&"OPEN"),
            ")" => words.contains(&"CLOSE"),
            "/" => words.contains(&"SLASH"),
            _ => {
                words.contains(&&word[..])
                    || words == ["WORD"] && word.starts_with(char::is_alphabetic)
            }
        },
    }
}
