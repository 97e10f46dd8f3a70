//! Parses the rules `s has letters a-z` and `s has "S" once`.

use super::names::known_places;
use super::tokens::{is_blank, split_at_commas, take, tokens, Token};
use super::{SourceLine, HAS};
use crate::format::layout::{Item, Node};
use crate::format::rules::Word;
use crate::format::{Error, Format};

const NOTHING_BETWEEN: &str = "write the letters with nothing between them, as in a-zA-Z0-9";

/// The letters after `has letters` become one quoted token, since they may be any signs.
pub fn tokens_with_letters(line: &str) -> Result<Vec<Token>, String> {
    let mut rest = line;
    let mut previous = "";
    while !rest.is_empty() {
        let word = take(&mut rest, |it| !is_blank(it));
        take(&mut rest, is_blank);
        if word == "letters" && HAS.contains(&previous) {
            let mut all = tokens(&line[..line.len() - rest.len()])?;
            all.push(Token::Quoted(take(&mut rest, |it| !is_blank(it)).into()));
            all.append(&mut tokens(rest).map_err(|_| NOTHING_BETWEEN)?);
            return Ok(all);
        }
        previous = word;
    }
    tokens(line)
}

/// The places of each name in a list such as `s, t`.
pub fn subjects(format: &Format, tokens: &[Token]) -> Result<Vec<Vec<usize>>, String> {
    let mut subjects: Vec<Vec<usize>> = Vec::new();
    for part in split_at_commas(tokens) {
        let [Token::Name(name)] = part else {
            return Err("it must start with a name, or with names and commas between them".into());
        };
        subjects.push(known_places(format, name)?);
    }
    Ok(subjects)
}

/// Does nothing for another kind of rule.
pub fn add_letters(format: &mut Format, rule: &SourceLine) -> Result<(), String> {
    let Some(verb) = rule.verb(HAS) else { return Ok(()) };
    let letters = match &rule.tokens[verb + 1..] {
        [word, Token::Quoted(letters)] if word.is_word("letters") => expanded(letters)?,
        [word, ..] if word.is_word("letters") => return Err(NOTHING_BETWEEN.into()),
        _ => return Ok(()),
    };
    for id in subjects(format, &rule.tokens[..verb])?.concat() {
        let mut word = Word {
            letters: letters.clone(),
            line: rule.number,
            ends_line: ends_line(&format.nodes, id),
            is_allowed: vec![false; 256],
            ..Word::default()
        };
        for letter in &letters {
            word.is_allowed[*letter as usize] = true;
        }
        let variable = &mut format.variables[id];
        if variable.is_unprinted {
            return Err(format!("`{}` is a count, so it cannot be a word", variable.name));
        } else if variable.word.replace(word).is_some() {
            return Err(format!("the letters of `{}` are given twice", variable.name));
        }
    }
    Ok(())
}

/// A count may be a word's length, but neither a word nor a number between bars.
pub fn check_bars_in_counts(format: &Format) -> Result<(), Error> {
    for each in &format.loops {
        for &(id, has_bars) in &each.counted_by {
            let variable = &format.variables[id];
            if has_bars != variable.word.is_some() {
                let cause = format!("as a count, write `{}`", variable.title());
                return Err(Error { line: each.line, cause });
            }
        }
    }
    Ok(())
}

fn ends_line(nodes: &[Node], id: usize) -> bool {
    let is_last = |items: &[Item]| matches!(items, [.., Item::Value(last)] if *last == id);
    nodes.iter().any(|node| match node {
        Node::Line(line) => is_last(&line.items),
        Node::Block(_, body) => ends_line(body, id),
        Node::Choice(branches) => {
            branches.iter().any(|it| is_last(&it.first.items) || ends_line(&it.rest, id))
        }
    })
}

/// Turns `a-c?` into `abc?`.
fn expanded(text: &str) -> Result<Vec<u8>, String> {
    let text = text.replace('−', "-");
    let mut rest = match text.as_bytes() {
        [first @ (b'"' | b'$'), inner @ .., last] if first == last && !inner.is_empty() => inner,
        all => all,
    };
    if rest.is_empty() || !rest.iter().all(u8::is_ascii_graphic) {
        return Err("the letters must be ASCII letters, digits or signs, as in a-z0-9?".into());
    }
    if rest.len() > 2 && rest[1..rest.len() - 1].contains(&b',') {
        return Err(
            "write the letters with no commas, as in a-z01; a comma that is a letter goes last"
                .into(),
        );
    }
    let mut letters: Vec<u8> = Vec::new();
    while let [first, after @ ..] = rest {
        let mut last = first;
        rest = after;
        if let [b'-', end, after @ ..] = after {
            if first.is_ascii_alphanumeric() && end.is_ascii_alphanumeric() {
                (last, rest) = (end, after);
            }
        }
        if first > last || first < last && !(*first..*last).all(|it| it.is_ascii_alphanumeric()) {
            let range = format!("{}-{}", *first as char, *last as char);
            return Err(format!("`{range}` is no range of letters, as a-z, A-Z and 0-9 are"));
        }
        for letter in *first..*last + 1 {
            if letters.contains(&letter) {
                let letter = letter as char;
                return Err(format!("`{text}` has `{letter}` twice; list each once, as in a-z01"));
            }
            letters.push(letter);
        }
    }
    Ok(letters)
}

pub fn add_once(format: &mut Format, rule: &SourceLine, verb: usize) -> Result<(), String> {
    let letter = match &rule.tokens[verb + 1..] {
        [word, Token::Quoted(_)] if word.is_word("letters") => return Ok(()),
        [Token::Quoted(quoted), once] if once.is_word("once") => match quoted.as_bytes() {
            &[letter] if letter.is_ascii_graphic() => letter,
            _ => return Err(format!("\"{quoted}\" must be a single ASCII letter")),
        },
        rest => {
            let found = rest.first().map(Token::text).unwrap_or_default();
            let is_once =
                rest.iter().any(|it| it.is_word("once") || matches!(it, Token::Quoted(_)));
            let right = if is_once { "has \"S\" once" } else { "has letters a-z" };
            return Err(format!("cannot read `has {found}`; the nearest spelling is `{right}`"));
        }
    };
    for id in subjects(format, &rule.tokens[..verb])?.concat() {
        let variable = &mut format.variables[id];
        let Some(word) = &mut variable.word else {
            return Err(format!(
                "`{0}` needs its letters, as in `{0} has letters .#`",
                variable.name
            ));
        };
        word.letters.retain(|other| *other != letter);
        if word.letters.is_empty() {
            return Err(format!("`{}` needs a letter that may repeat", variable.name));
        }
        if !word.once.iter().any(|(other, _)| *other == letter) {
            word.once.push((letter, rule.number));
            word.is_allowed[letter as usize] = true;
        }
    }
    Ok(())
}
