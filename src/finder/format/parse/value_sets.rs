//! Parses the rules `x is one of -1 1`, `c is one of L R` and `p is prime`.

use super::names::{places, subjects};
use super::tokens::Token;
use super::words::make_word;
use super::{SourceLine, IS};
use crate::format::expression::Expression;
use crate::format::rules::Condition;
use crate::format::value_set::ValueSet;
use crate::format::word::Word;
use crate::format::Format;

/// The names before `is one of`, and the values after it.
pub fn as_list(rule: &SourceLine) -> Option<(&[Token], &[Token])> {
    match rule.tokens.split_at(rule.verb(IS)?) {
        (names, [_, one, of, values @ ..]) if one.is_word("one") && of.is_word("of") => {
            Some((names, values))
        }
        _ => None,
    }
}

/// Does nothing for another kind of rule.
pub fn add_listed(format: &mut Format, rule: &SourceLine) -> Result<(), String> {
    let Some((names, values)) = as_list(rule) else { return Ok(()) };
    let mut words: Vec<Vec<u8>> = Vec::new();
    let mut numbers: Vec<i128> = Vec::new();
    let has_number = values.iter().any(|value| matches!(value, Token::Number(..)));
    for value in values {
        let word = match value {
            Token::Number(number, text) => {
                numbers.push(*number);
                text
            }
            Token::Name(name) if has_number && places(format, name).is_some() => {
                return Err(format!(
                    "`is one of` lists fixed values; for the word {name}, write \"{name}\""
                ))
            }
            Token::Name(word) | Token::Quoted(word) if word.is_ascii() => word,
            _ => {
                return Err(format!("cannot read `{}` as an ASCII word or a number", value.text()))
            }
        };
        if words.contains(&word.as_bytes().to_vec()) {
            return Err(format!("it lists `{word}` twice"));
        }
        words.push(word.as_bytes().to_vec());
    }
    if words.is_empty() {
        return Err("the values must follow, as in `c is one of L R`".into());
    }
    let are_words = numbers.len() < words.len();
    if are_words {
        numbers = words.iter().map(|word| word.len() as i128).collect();
    }
    numbers.sort_unstable();
    numbers.dedup();
    for id in subjects(format, names)?.concat() {
        if are_words {
            make_word(
                format,
                id,
                Word { listed: words.clone(), line: rule.number, ..Word::default() },
            )?;
        } else {
            refuse_word(format, id)?;
        }
        restrict(format, id, ValueSet::Listed(numbers.clone()), rule.number)?;
    }
    Ok(())
}

pub fn add_prime(format: &mut Format, id: usize, line: usize) -> Result<(), String> {
    refuse_word(format, id)?;
    restrict(format, id, ValueSet::Primes, line)
}

fn refuse_word(format: &Format, id: usize) -> Result<(), String> {
    match &format.variables[id] {
        variable if variable.word.is_some() => {
            Err(format!("`{}` is a word, not a number", variable.name))
        }
        _ => Ok(()),
    }
}

/// Also states the bounds that the set gives.
fn restrict(format: &mut Format, id: usize, set: ValueSet, line: usize) -> Result<(), String> {
    let value = Expression::variable(id);
    let slacks = match &set {
        ValueSet::Primes => vec![value.plus_number(-2)],
        ValueSet::Listed(values) => {
            vec![
                value.plus_number(-values[0]),
                value.times(-1).plus_number(values[values.len() - 1]),
            ]
        }
    };
    let variable = &mut format.variables[id];
    for slack in slacks {
        variable.stated.push(Condition::new(slack, &[line]));
    }
    match variable.value_set.replace((set, line)) {
        Some(_) => Err(format!("`{}` may have only one `is one of` or `is prime`", variable.name)),
        None => Ok(()),
    }
}
