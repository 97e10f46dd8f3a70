//! Turns the text of a format into its layout and the rules that it states.

mod arithmetic;
mod comparisons;
mod instances;
mod layout;
mod letters;
mod names;
mod properties;
mod sums;
mod tokens;
mod unprinted;
mod value_sets;
mod verbatim;
mod words;

pub use names::nearest_printed_name;

use super::{Error, Format};
use tokens::{is_blank, take, Token};

const MOST_LINES: usize = 200;
/// Of blocks, and of brackets.
const MOST_LEVELS: usize = 32;
const MOST_TOKENS_IN_A_LINE: usize = 200;
const TAB_WIDTH: usize = 4;

/// A line that is not blank.
pub struct SourceLine {
    number: usize,
    indent: usize,
    tokens: Vec<Token>,
}

impl SourceLine {
    fn error(&self, cause: String) -> Error {
        Error { line: self.number, cause }
    }

    /// The place of its `is`, `has` or the like.
    fn verb(&self, spellings: [&str; 2]) -> Option<usize> {
        self.tokens.iter().position(|it| it.is_word(spellings[0]) || it.is_word(spellings[1]))
    }

    fn is_rule(&self) -> bool {
        self.tokens.iter().any(Token::is_comparison) || self.verb(IS).or(self.verb(HAS)).is_some()
    }
}

const IS: [&str; 2] = ["is", "are"];
const HAS: [&str; 2] = ["has", "have"];

const UNCHECKED: &str = "unchecked:";

/// Returns the lines of the layout, and those of the rules.
fn split_lines(
    format: &mut Format,
    text: &str,
    skips_rules: bool,
) -> Result<(Vec<SourceLine>, Vec<SourceLine>), Error> {
    let mut layout: Vec<SourceLine> = Vec::new();
    let mut rules: Vec<SourceLine> = Vec::new();
    for text in text.trim_start_matches('\u{feff}').lines() {
        let number = format.source.len() + 1;
        if let Some(promise) = text.trim_start_matches(is_blank).strip_prefix(UNCHECKED) {
            format.source.push(text.trim_matches(is_blank).into());
            format.unchecked.push(promise.trim_matches(is_blank).into());
            continue;
        }
        let mut rest = without_comment(text).trim_end_matches(is_blank);
        let blanks = take(&mut rest, is_blank);
        format.source.push(rest.into());
        let error = |cause: String| Error { line: number, cause };
        let tokens = match verbatim::line_tokens(rest) {
            Err(_) if skips_rules && looks_like_a_rule(rest) => continue,
            tokens => tokens.map_err(error)?,
        };
        if tokens.is_empty() {
            continue;
        } else if tokens.len() > MOST_TOKENS_IN_A_LINE {
            return Err(error(format!("it has more than {MOST_TOKENS_IN_A_LINE} words and signs")));
        } else if layout.len() + rules.len() == MOST_LINES {
            return Err(error(format!("a format has at most {MOST_LINES} lines")));
        }
        let line = SourceLine { number, indent: width(blanks), tokens };
        if line.is_rule() { &mut rules } else { &mut layout }.push(line);
    }
    Ok((layout, rules))
}

/// For a line that cannot be split into tokens.
fn looks_like_a_rule(line: &str) -> bool {
    let is_verb = |word: &str| IS.contains(&word) || HAS.contains(&word);
    line.split(is_blank).any(is_verb) || tokens::has_comparison(line)
}

pub fn parse_layout(text: &str) -> Result<Format, Error> {
    let mut format = Format::default();
    let (layout, _) = split_lines(&mut format, text, true)?;
    layout::parse(&mut format, &layout)?;
    Ok(format)
}

pub fn parse(text: &str) -> Result<Format, Error> {
    let mut format = Format::default();
    let (layout, mut rules) = split_lines(&mut format, text, false)?;
    layout::parse(&mut format, &layout)?;
    for rule in &mut rules {
        remove_position_ranges(&format, &mut rule.tokens);
    }
    // The other rules need to know which names are words.
    for rule in &rules {
        words::add_letters(&mut format, rule).map_err(|cause| rule.error(cause))?;
        value_sets::add_listed(&mut format, rule).map_err(|cause| rule.error(cause))?;
    }
    words::check_bars_in_counts(&format)?;
    for rule in &rules {
        add_rule(&mut format, rule).map_err(|cause| rule.error(cause))?;
    }
    Ok(format)
}

fn add_rule(format: &mut Format, rule: &SourceLine) -> Result<(), String> {
    if value_sets::as_list(rule).is_some() {
        Ok(())
    } else if let Some(verb) = rule.verb(HAS) {
        words::add(format, rule, verb)
    } else if let Some(verb) = rule.verb(IS) {
        properties::add(format, rule, verb)
    } else {
        comparisons::add(format, rule)
    }
}

fn without_comment(line: &str) -> &str {
    let bytes = line.as_bytes();
    let mut is_quoted = false;
    for place in 0..bytes.len() {
        is_quoted ^= bytes[place] == b'"';
        if !is_quoted && bytes[place..].starts_with(b"//") {
            return &line[..place];
        }
    }
    line
}

fn width(blanks: &str) -> usize {
    let mut width = 0;
    for blank in blanks.chars() {
        width += if blank == '\t' { TAB_WIDTH - width % TAB_WIDTH } else { 1 };
    }
    width
}

/// Removes `(1 ≤ i ≤ n)` and a full stop from the end of a rule.
fn remove_position_ranges(format: &Format, tokens: &mut Vec<Token>) {
    while let [.., last] = &tokens[..] {
        let mut start = tokens.len() - 1;
        if last.is(')') {
            let mut depth: usize = 1;
            while depth > 0 && start > 0 {
                start -= 1;
                depth += usize::from(tokens[start].is(')'));
                depth -= usize::from(tokens[start].is('('));
            }
            let is_position = |name: &&str| {
                matches!(*name, "i" | "j")
                    || name.len() == 1 && names::places(format, name).is_none()
            };
            let inside = &tokens[start..];
            let has_position = arithmetic::names(inside).iter().any(is_position);
            if start == 0 || !has_position || !inside.iter().any(Token::is_comparison) {
                return;
            }
        } else if !last.is('.') && !last.is(',') {
            return;
        }
        tokens.truncate(start);
    }
}
