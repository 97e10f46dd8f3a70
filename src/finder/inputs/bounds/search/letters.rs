//! The changes to words, and to the cells of a grid.

use super::super::literals::Literals;
use super::super::plan::Rule;
use super::super::survey::USUAL_ALPHABET;
use super::super::trace::{Call, Part};
use super::change::Change;
use super::refusal::Refusal;

const DIGITS: &str = "0123456789";
/// Among more values than this, single ones have no meanings of their own.
const MOST_VALUES: i128 = 12;

pub fn alphabets(refusal: &Refusal, call: &Call) -> Vec<Change> {
    if call.part != Part::Letter {
        return Vec::new();
    }
    let in_condition = Literals::of(&refusal.failure.condition);
    let in_source = &refusal.survey.literals;
    let mut alphabets: Vec<String> = Vec::new();
    if call.is_open {
        alphabets = vec![
            in_condition.alphabet(),
            in_condition.letters,
            in_source.alphabet(),
            in_source.letters.clone(),
            USUAL_ALPHABET.to_uppercase(),
            DIGITS.into(),
            "01".into(),
        ];
    }
    if call.letters.contains('0') && call.letters.len() > 2 {
        alphabets.push(call.letters.replace('0', ""));
    }
    if call.choices() > MOST_VALUES {
        let narrower: [fn(&char) -> bool; 3] =
            [char::is_ascii_lowercase, char::is_ascii_uppercase, char::is_ascii_digit];
        alphabets.extend(narrower.map(|is_kept| call.letters.chars().filter(is_kept).collect()));
    }
    alphabets.retain(|alphabet| !alphabet.is_empty() && *alphabet != call.letters);
    alphabets.into_iter().map(|alphabet| Change::Alphabet(call.key, alphabet)).collect()
}

/// One more value that comes once or never, as the start and the goal of a maze do.
pub fn rare_values(refusal: &Refusal, call: &Call) -> Vec<Change> {
    let is_in_list = call.reads > 1 || refusal.expected_reads(call) > 1;
    if refusal.is_count(call) || !is_in_list || !(2..=MOST_VALUES).contains(&call.choices()) {
        return Vec::new();
    }
    let all: u64 = (1 << call.choices()) - 1;
    let (once, often) = match refusal.plan.of(call.key).rule {
        Rule::Among { once, often } => (once, often),
        _ => (0, all),
    };
    let values = || (0..call.choices()).rev().map(|place| 1u64 << place);
    let mut masks: Vec<(u64, u64)> = Vec::new();
    masks.extend(values().map(|value| (once | value, often & !value)));
    masks.extend(values().map(|value| (once & !value, often & !value)));
    masks.extend(values().map(|value| (all & !value, value)));
    masks.extend(values().map(|value| (once & !value, value)));
    masks.retain(|(_, often)| *often != 0);
    let change = |(once, often)| Change::Rule(call.key, Rule::Among { once, often });
    masks.into_iter().map(change).collect()
}

/// Whole words in place of a pattern.
pub fn words(refusal: &Refusal, call: &Call) -> Vec<Change> {
    if call.part != Part::Word {
        return Vec::new();
    }
    let in_source = &refusal.survey.literals.words;
    let mut lists: Vec<Vec<String>> =
        vec![Literals::of(&refusal.failure.condition).words, in_source.clone()];
    lists.extend(in_source.iter().map(|word| vec![word.clone()]));
    let marker = &refusal.plan.of(call.key).marker;
    for words in &mut lists {
        words.retain(|word| Some(word) != marker.as_ref());
    }
    lists.retain(|words| !words.is_empty());
    lists.into_iter().map(|words| Change::Words(call.key, words)).collect()
}
