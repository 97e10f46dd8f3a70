//! Turns the text of a format into its layout and the rules that it states.
//!
//! A line is read as a person would read it, or it is refused. No part of it is passed over.

mod arithmetic;
mod chains;
mod comparisons;
mod fields;
mod instances;
mod layout;
mod letters;
mod lexer;
mod names;
mod positions;
mod properties;
mod source;
mod subscripts;
mod sums;
mod tokens;
mod unprinted;
mod value_sets;
mod verbatim;
mod words;
mod written_bounds;

pub use names::nearest_printed_name;

use super::faults::Faults;
use super::Format;
use source::SourceLine;
use tokens::Token;

/// Of blocks, and of brackets.
const MOST_LEVELS: usize = 32;
const IS: [&str; 2] = ["is", "are"];
const HAS: [&str; 2] = ["has", "have"];

/// The faults are only those of the layout.
pub fn parse_layout(text: &str, faults: &mut Faults) -> Format {
    let mut format = Format::default();
    let Some(source) = source::split(&mut format, text, faults) else { return format };
    for rule in &source.rules {
        faults.forget(rule.number);
    }
    layout::parse(&mut format, &source.layout, faults);
    format
}

/// Leaves out each rule that has a fault, also one that was found earlier.
pub fn parse(text: &str, faults: &mut Faults) -> Format {
    let mut format = Format::default();
    let Some(mut source) = source::split(&mut format, text, faults) else { return format };
    layout::parse(&mut format, &source.layout, faults);
    let mut failed_layout = Vec::from_iter(source.layout.iter().map(|line| line.number));
    failed_layout.retain(|line| faults.failed_lines.contains(line));
    let mut brackets: Vec<Vec<Vec<Token>>> = Vec::new();
    for rule in &mut source.rules {
        brackets.push(positions::split_off_brackets(&mut rule.tokens));
        if source.layout.is_empty() || has_lost_name(&format, rule, &failed_layout) {
            faults.failed_lines.push(rule.number);
        }
    }
    // The other rules need to know which names are words.
    for rule in &source.rules {
        attempt(rule, faults, |_| {
            words::add_letters(&mut format, rule)?;
            value_sets::add_listed(&mut format, rule)
        });
    }
    words::check_bars_in_counts(&format, faults);
    for rule in &source.rules {
        attempt(rule, faults, |faults| add_rule(&mut format, rule, faults));
    }
    // A range of positions may be over a word, whose length another rule gives.
    for (rule, brackets) in source.rules.iter().zip(&brackets) {
        attempt(rule, faults, |_| positions::check_brackets(&format, &rule.tokens, brackets));
    }
    written_bounds::refuse_two_meanings(&format, faults);
    format
}

fn attempt(
    rule: &SourceLine,
    faults: &mut Faults,
    step: impl FnOnce(&Faults) -> Result<(), String>,
) {
    if !faults.failed_lines.contains(&rule.number) {
        let result = step(faults);
        faults.note(rule.number, result);
    }
}

/// Whether one of its names is unknown only because a line of the layout failed.
fn has_lost_name(format: &Format, rule: &SourceLine, failed_layout: &[usize]) -> bool {
    let end = rule.verb(IS).or(rule.verb(HAS)).unwrap_or(rule.tokens.len());
    let is_lost = |name: &&str| {
        names::places(format, name).is_none() && format.has_name_in(failed_layout, name)
    };
    arithmetic::names(&rule.tokens[..end]).iter().any(is_lost)
}

fn add_rule(format: &mut Format, rule: &SourceLine, faults: &Faults) -> Result<(), String> {
    if value_sets::as_list(rule).is_some() {
        Ok(())
    } else if let Some(verb) = rule.verb(HAS) {
        words::add(format, rule, verb, faults)
    } else if let Some(verb) = rule.verb(IS) {
        properties::add(format, rule, verb)
    } else {
        comparisons::add(format, rule)
    }
}
