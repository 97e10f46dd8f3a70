//! Reads a sentence phrase by phrase, and decides its fate: rules, nothing, or an `unchecked:` line.

use super::draft::{Draft, Remark, Sentence};
use super::pattern::{self, Element, Match};
use super::sentence::{self, Token};
use super::table::{Meaning, PHRASES};
use std::sync::OnceLock;

const MOST_TOKENS: usize = 150;
const MOST_NESTED_DESCRIPTIONS: usize = 2;
/// If a sentence goes on with one of these, what was understood of it may hold only sometimes.
const CONDITIONS: &str = "when whenever for in on at after before ⇒";
/// The same, wherever one of these stands in the rest of the sentence.
const EXCEPTIONS: &str = "if or unless except otherwise";

/// A phrase as it stands in a sentence.
pub struct Found<'a> {
    pub tokens: &'a [Token],
    found: Match,
}

impl<'a> Found<'a> {
    /// Empty if nothing has this label.
    pub fn get(&self, label: &str) -> &'a [Token] {
        self.found.get(label, self.tokens)
    }

    pub fn has_word(&self, words: &str) -> bool {
        self.tokens[..self.found.end].iter().any(|token| token.is_among(words))
    }
}

/// The phrases that these tokens start with, the longest first.
fn phrases_at(tokens: &[Token]) -> Vec<(Meaning, Found<'_>)> {
    static PATTERNS: OnceLock<Vec<Element>> = OnceLock::new();
    let patterns =
        PATTERNS.get_or_init(|| PHRASES.iter().map(|it| pattern::parse(it.pattern)).collect());
    let mut phrases = Vec::new();
    for (phrase, pattern) in PHRASES.iter().zip(patterns) {
        for found in pattern::matches(pattern, tokens).into_iter().filter(|it| it.end > 0) {
            phrases.push((phrase.meaning, Found { tokens, found }));
        }
    }
    phrases.sort_by_key(|(_, phrase)| usize::MAX - phrase.found.end);
    phrases
}

/// Whether a sentence of this text is about some kinds of query only.
pub fn speaks_of_kinds(text: &str) -> bool {
    let has_phrase = |tokens: &[Token]| {
        let starts =
            (0..tokens.len().min(MOST_TOKENS)).filter(|start| tokens[*start].is_among("for in"));
        starts.flat_map(|start| phrases_at(&tokens[start..])).any(|it| it.0 == Meaning::Queries)
    };
    sentence::sentences(text).into_iter().any(|it| has_phrase(&sentence::tokens(it)))
}

/// Up to the end, or to the end of a bracket that is open already.
fn length_in_brackets(tokens: &[Token]) -> usize {
    let mut depth = 1;
    let closes = |token: &Token| {
        depth += i32::from(token.is_among("(")) - i32::from(token.is_among(")"));
        depth == 0
    };
    tokens.iter().position(closes).unwrap_or(tokens.len())
}

impl Draft {
    pub fn add_sentence(&mut self, text: &str) {
        let source = sentence::shown(text);
        let mut tokens = sentence::tokens(text);
        if !tokens.last().is_some_and(|last| last.is_among(".")) {
            tokens.push(Token::Word(".".into()));
        }
        self.sentence = Sentence {
            source: source.clone(),
            first_variable: self.layout.variables.len(),
            is_guarantee: tokens
                .iter()
                .any(|token| token.is_among("guaranteed constraint constraints")),
            ..Sentence::default()
        };
        if tokens.len() > MOST_TOKENS {
            return self.add_unchecked(&source);
        }
        self.take_queries(&mut tokens);
        let before = self.clone();
        let rest = self.add_phrases(&tokens);
        let tells_layout = self.layout.variables.len() > before.layout.variables.len();
        let is_new_clause =
            tokens[..tokens.len() - rest.len()].last().is_some_and(|it| it.is_among("and"));
        let has_condition = rest.iter().any(|token| token.is_among(EXCEPTIONS))
            || !is_new_clause && rest.first().is_some_and(|token| token.is_among(CONDITIONS));
        let holds_sometimes = !self.ranges_are_whole() || !tells_layout && has_condition;
        if tells_layout && !rest.is_empty() {
            // Its brackets may still hold the bounds.
            self.add_description(rest);
        } else if !holds_sometimes {
            self.add_last_total(rest);
        }
        let is_whole = self.add_totals().is_some() && rest.is_empty() && !self.sentence.has_gap;
        if holds_sometimes && !tells_layout {
            (self.rules, self.lowest) = (before.rules, before.lowest);
        }
        if !is_whole || holds_sometimes {
            self.add_unchecked(&source);
        }
    }

    /// "For queries of type 1" may follow what it is about.
    fn take_queries(&mut self, tokens: &mut Vec<Token>) {
        for start in (0..tokens.len()).filter(|_| self.layout.has_names_by_kind) {
            let mut phrases = phrases_at(&tokens[start..]).into_iter();
            let Some((_, found)) = phrases.find(|it| it.0 == Meaning::Queries) else { continue };
            let end = start + found.found.end;
            if (start == 0 || end + 1 == tokens.len())
                && self.set_queries(found.get("kinds")).is_some()
            {
                tokens.drain(start..end);
            }
            return;
        }
    }

    /// Returns the tokens from the first that no phrase fits.
    pub fn add_phrases<'a>(&mut self, mut tokens: &'a [Token]) -> &'a [Token] {
        'next: while !tokens.is_empty() {
            for (meaning, found) in phrases_at(tokens) {
                let mut length = found.found.end;
                let after = tokens[length..].iter().find(|token| !token.is_among(", and /"));
                let has_alternative = after.is_some_and(|token| token.is_among("or"));
                let mut changed = self.clone();
                if has_alternative || changed.apply(meaning, &found).is_none() {
                    continue;
                }
                *self = changed;
                if meaning == Meaning::Description {
                    length = length_in_brackets(tokens);
                    self.add_description(&tokens[..length]);
                }
                tokens = &tokens[length..];
                continue 'next;
            }
            break;
        }
        tokens
    }

    /// It is free text. A bracket or a last clause that is understood in full still gives its rules.
    fn add_description(&mut self, mut tokens: &[Token]) {
        let subject = self.sentence.subject.iter().map(|reference| reference.id).collect();
        let source = self.sentence.source.clone();
        let mut remark = Remark { tokens: Vec::new(), subject, source, is_story: false };
        // The names in a description are no further values of the line.
        self.sentence.line = None;
        while let [first, rest @ ..] = tokens {
            let length = match first.word() {
                // Deeper down, each description would try every later clause again.
                _ if self.sentence.descriptions == MOST_NESTED_DESCRIPTIONS => 0,
                "(" => length_in_brackets(rest),
                "," | ";" | ":" | "—" | "." | "and" => rest.len(),
                _ => 0,
            };
            if length > 0 && self.add_clause(&rest[..length]) {
                tokens = &rest[length..];
            } else {
                remark.tokens.push(first.clone());
                tokens = rest;
            }
        }
        self.remarks.push(remark);
    }

    /// "…, and the sum of n over all test cases is at most 10^5" holds whatever comes before it.
    fn add_last_total(&mut self, tokens: &[Token]) {
        for start in (1..tokens.len()).filter(|start| tokens[start - 1].is_among("and ;")) {
            let mut changed = self.clone();
            changed.sentence.totals.clear();
            let is_whole = changed.add_phrases(&tokens[start..]).is_empty()
                && changed.rules.len() == self.rules.len();
            if is_whole && changed.sentence.is_over_all_tests {
                self.sentence.is_over_all_tests = true;
                self.sentence.totals.retain(|total| total.bound.is_some());
                return self.sentence.totals.extend(changed.sentence.totals);
            }
        }
    }

    /// Only if it is understood in full, and adds something.
    fn add_clause(&mut self, tokens: &[Token]) -> bool {
        let size = |draft: &Draft| {
            draft.rules.len() + draft.layout.variables.len() + draft.layout.lines.len()
        };
        let mut changed = self.clone();
        changed.sentence.descriptions += 1;
        let is_understood = changed.add_phrases(tokens).is_empty() && size(&changed) > size(self);
        if is_understood {
            changed.sentence.descriptions -= 1;
            *self = changed;
        }
        is_understood
    }

    /// A rule holds at every position, so a stated range of an index must be all of its loop.
    fn ranges_are_whole(&self) -> bool {
        let sentence = &self.sentence;
        let is_whole = |(index, low, high): &(String, String, String)| {
            let mut uses = sentence.used_ranges.iter().filter(|(used, _)| used == index);
            // Another letter may rather be a value that the layout has under another name.
            (uses.clone().count() > 0 || index == "i" || index == "j")
                && uses.all(|(_, own)| own.first == *low && own.last == *high)
        };
        sentence.stated_ranges.iter().all(is_whole)
            && (sentence.has_distinct || !sentence.is_about_pairs)
    }

    /// `None` if the phrase makes no sense here.
    fn apply(&mut self, meaning: Meaning, found: &Found) -> Option<()> {
        let names: Vec<_> =
            found.get("names").iter().map(Token::atoms).filter(|it| !it.is_empty()).collect();
        let has_own_names = matches!(
            meaning,
            Meaning::Total
                | Meaning::SameTotal
                | Meaning::Numbers
                | Meaning::Words
                | Meaning::Characters
                | Meaning::Subject
        );
        if !names.is_empty() && !has_own_names {
            self.set_subject(&names)?;
        }
        match meaning {
            Meaning::Nothing => {}
            Meaning::Description => {
                let tells_layout = self.layout.variables.len() > self.sentence.first_variable;
                (self.prose.is_open && (tells_layout || !self.sentence.is_guarantee))
                    .then_some(())?
            }
            Meaning::Comparison => self.add_comparison(found.get("it")[0].atoms()),
            Meaning::Positions => self.add_positions(found.get("it")[0].atoms())?,
            // Where a line is being told, "the string s" is a further value.
            Meaning::Subject if self.sentence.line.is_some_and(|(_, has_value)| !has_value) => {
                self.add_further_names(found, &names)?
            }
            Meaning::Subject => {
                self.set_subject(&names).or_else(|| self.add_further_names(found, &names))?
            }
            Meaning::LastWord => self.set_last_word()?,
            Meaning::LastList => self.set_last_list()?,
            Meaning::LastPairs => self.set_last_pairs()?,
            Meaning::Queries => return None,
            Meaning::OfNumbers(template) => self.add_of_numbers(template, found)?,
            Meaning::OfWords(template) => self.add_of_words(template, found)?,
            Meaning::AtLeast(least) => self.add_at_least(least)?,
            Meaning::Letters => self.add_letters(found)?,
            Meaning::Choices => self.add_one_of(found)?,
            Meaning::Alternatives => self.add_alternatives(found)?,
            Meaning::Occurrences(how_often) => self.add_occurrences(found, how_often)?,
            Meaning::Distinct => self.add_distinct()?,
            Meaning::Order(sign) => self.add_order(&self.only_list()?, sign)?,
            Meaning::Permutation => self.add_permutation(found)?,
            Meaning::Graph => self.add_graph(&found.tokens[..found.found.end])?,
            Meaning::Total => self.start_totals(&names)?,
            Meaning::TotalLength => self.start_total_length(names.is_empty())?,
            Meaning::OverAllTests => self.sentence.is_over_all_tests = true,
            Meaning::AtMost => self.add_at_most(found)?,
            Meaning::SameTotal => self.add_same_totals(&names)?,
            Meaning::Line => self.start_line(found)?,
            Meaning::SameLine => self.continue_line()?,
            Meaning::Lines => self.start_block(found)?,
            Meaning::LineOfBlock => self.start_line_of_block()?,
            Meaning::Numbers | Meaning::Words => {
                self.add_values(found, &names, meaning == Meaning::Words)?
            }
            Meaning::Characters => self.add_characters(found, &names)?,
            Meaning::KindOfQuery => self.add_kind_of_query(found.get("items"))?,
        }
        Some(())
    }
}
