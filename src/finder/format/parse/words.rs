//! Parses the rules with `has`, such as `s has letters a-z` and `s has "S" once`.

use super::letters::expanded;
use super::names::{nearest, subjects};
use super::tokens::{joined, without_ending, Token};
use super::{SourceLine, HAS};
use crate::format::faults::Faults;
use crate::format::layout::{Item, Node};
use crate::format::word::{RequiredLetter, Word};
use crate::format::Format;

const SPELLINGS: [&str; 4] =
    ["letters a-z", "\"S\" once", "\"S\" at least once", "no leading zero"];

/// Does nothing for another kind of rule.
pub fn add_letters(format: &mut Format, rule: &SourceLine) -> Result<(), String> {
    let Some(verb) = rule.verb(HAS) else { return Ok(()) };
    let letters = match &rule.tokens[verb + 1..] {
        [word, Token::Quoted(letters)] if word.is_word("letters") => expanded(letters)?,
        _ => return Ok(()),
    };
    for id in subjects(format, &rule.tokens[..verb])?.concat() {
        make_word(
            format,
            id,
            Word { letters: letters.clone(), line: rule.number, ..Word::default() },
        )?;
    }
    Ok(())
}

pub fn make_word(format: &mut Format, id: usize, mut word: Word) -> Result<(), String> {
    word.ends_line = ends_line(&format.nodes, id);
    word.is_allowed = vec![false; 256];
    for letter in word.letters.iter().chain(word.listed.iter().flatten()) {
        word.is_allowed[*letter as usize] = true;
    }
    let variable = &mut format.variables[id];
    if variable.is_unprinted {
        Err(format!("`{}` is a count, so it cannot be a word", variable.name))
    } else if variable.word.replace(word).is_some() || variable.value_set.is_some() {
        Err(format!("the letters of `{}` are given twice", variable.name))
    } else {
        Ok(())
    }
}

/// A count may be a word's length, but neither a word nor a number between bars.
pub fn check_bars_in_counts(format: &Format, faults: &mut Faults) {
    for each in &format.loops {
        for &(id, has_bars) in &each.counted_by {
            let variable = &format.variables[id];
            if has_bars != variable.word.is_some() && !lost_its_letters(format, id, faults) {
                faults.add(each.line, format!("as a count, write `{}`", variable.title()));
            }
        }
    }
}

/// Whether it may be a number only because the rule that makes it a word has failed.
fn lost_its_letters(format: &Format, id: usize, faults: &Faults) -> bool {
    let variable = &format.variables[id];
    variable.word.is_none() && format.has_name_in(&faults.failed_lines, &variable.name)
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

/// Any rule with `has`, once the letters are known.
pub fn add(
    format: &mut Format,
    rule: &SourceLine,
    verb: usize,
    faults: &Faults,
) -> Result<(), String> {
    let (names, rest) = (&rule.tokens[..verb], &rule.tokens[verb + 1..]);
    let (quoted, may_repeat) = match (rest, without_ending(rest, &["at", "least", "once"])) {
        ([word, Token::Quoted(_)], _) if word.is_word("letters") => return Ok(()),
        ([Token::Quoted(quoted), once], _) if once.is_word("once") => (quoted, false),
        (_, Some([Token::Quoted(quoted)])) => (quoted, true),
        _ if without_ending(rest, &["no", "leading", "zero"]).is_some_and(<[Token]>::is_empty) => {
            for id in subject_words(format, names, faults)? {
                word_of(format, id, "0-9")?.no_leading_zero = Some(rule.number);
            }
            return Ok(());
        }
        _ => return Err(unknown(rest)),
    };
    let letter = match quoted.as_bytes() {
        &[letter] if letter.is_ascii_graphic() => letter,
        _ => return Err(format!("\"{quoted}\" must be a single ASCII letter")),
    };
    for id in subject_words(format, names, faults)? {
        let required = RequiredLetter { letter, may_repeat, line: rule.number };
        require(word_of(format, id, ".#")?, required)?;
    }
    Ok(())
}

fn subject_words(format: &Format, names: &[Token], faults: &Faults) -> Result<Vec<usize>, String> {
    let mut words = subjects(format, names)?.concat();
    words.retain(|id| !lost_its_letters(format, *id, faults));
    Ok(words)
}

fn unknown(rest: &[Token]) -> String {
    let found = joined(rest);
    match nearest(&found, &SPELLINGS) {
        Some(right) => format!("cannot read `has {found}`; the nearest spelling is `has {right}`"),
        None => {
            format!("cannot read `has {found}`; after `has` comes `{}`", SPELLINGS.join("` or `"))
        }
    }
}

fn word_of<'a>(format: &'a mut Format, id: usize, example: &str) -> Result<&'a mut Word, String> {
    let variable = &mut format.variables[id];
    let name = &variable.name;
    match &mut variable.word {
        Some(word) if word.listed.is_empty() => Ok(word),
        Some(_) => Err(format!("the words of `{name}` are listed, so its letters have no rules")),
        None => Err(format!("`{name}` needs its letters, as in `{name} has letters {example}`")),
    }
}

fn require(word: &mut Word, new: RequiredLetter) -> Result<(), String> {
    if word.required.iter().any(|old| old.letter == new.letter && !old.may_repeat) {
        return Ok(());
    }
    word.required.retain(|old| old.letter != new.letter);
    word.required.push(new);
    word.is_allowed[new.letter as usize] = true;
    if !new.may_repeat {
        word.letters.retain(|letter| *letter != new.letter);
    } else if !word.letters.contains(&new.letter) {
        word.letters.push(new.letter);
    }
    if word.letters.is_empty() {
        return Err("the word needs a letter that may repeat".into());
    }
    Ok(())
}
