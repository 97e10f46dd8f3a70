//! What a sentence says of words: their letters, their lengths, and which ones there are.

use super::diagram::is_plain;
use super::draft::Draft;
use super::phrases::Found;
use super::sentence::{Token, COMPARISONS};
use super::tex::{atoms, plain, split, Atom};
use crate::import::page::values::Kind;

const CLASSES: [(&str, &str); 6] = [
    ("question", "?"),
    ("lowercase small lower-case", "a-z"),
    ("uppercase capital upper-case", "A-Z"),
    ("digit digits", "0-9"),
    ("zeros zeroes", "0"),
    ("ones", "1"),
];

/// The words or numbers that a token lists.
pub fn listed(token: &Token) -> Option<Vec<String>> {
    let member = |atoms: &[Atom]| match atoms {
        [Atom::Text(word)] => Some(word.clone()),
        _ => plain(atoms).parse::<i64>().ok().map(|number| number.to_string()),
    };
    match token {
        Token::Code(word) => Some(vec![word.clone()]),
        Token::Value(atoms) => split(atoms, ",").0.into_iter().map(member).collect(),
        _ => Some(Vec::new()),
    }
}

/// As a format lists them, such as `a-z?`.
fn letters(tokens: &[Token]) -> Option<String> {
    let mut pieces: Vec<String> = Vec::new();
    let mut rest = tokens;
    while let [first, after @ ..] = rest {
        rest = after;
        if let ("from", [low, _, high, after @ ..]) = (first.word(), after) {
            // It narrows the class before it.
            *pieces.last_mut()? = format!("{}-{}", listed(low)?.concat(), listed(high)?.concat());
            pieces.last().filter(|range| range.len() == 3)?;
            rest = after;
        } else if first.is_among("(") {
            // What the letter stands for.
            rest = &after[after.iter().position(|token| token.is_among(")"))?..];
        } else if let Some((_, class)) = CLASSES.iter().find(|(words, _)| first.is_among(words)) {
            // "Digits 0 and 1" names no class.
            let names_members = after.first().is_some_and(|next| next.word().is_empty());
            pieces.extend((!names_members).then(|| class.to_string()));
        } else {
            let own = listed(first)?;
            own.iter().all(|letter| letter.len() == 1).then_some(())?;
            pieces.extend(own);
        }
    }
    joined(pieces)
}

fn joined(mut pieces: Vec<String>) -> Option<String> {
    // Among letters and digits, a sign may be taken for punctuation or for a range.
    pieces.sort_by_key(|piece| {
        (piece != ",", piece != "-", piece.starts_with(char::is_alphanumeric))
    });
    Some(pieces.concat()).filter(|letters| is_plain(letters))
}

impl Draft {
    pub fn add_of_words(&mut self, template: &str, found: &Found) -> Option<()> {
        // Where a line is being told, "a string" is a further value.
        if found.tokens[0].is_among("a") && self.sentence.line.is_some() {
            return None;
        } else if self.sentence.subject.is_empty() && found.has_word("its each every all") {
            self.set_last_word()?;
        }
        for reference in &self.sentence.subject {
            let variable = &mut self.layout.variables[reference.id];
            // A list of numbers has a length too, and may be binary.
            let is_list = variable.loops.last().is_some_and(|id| self.layout.loops[*id].is_list);
            if reference.is_letter
                || is_list && variable.kind != Kind::Word && !found.has_word("string strings")
            {
                return None;
            }
            variable.kind = Kind::Word;
        }
        self.add_template(template, found)
    }

    pub fn add_letters(&mut self, found: &Found) -> Option<()> {
        let letters = letters(found.get("letters"))?;
        self.add_of_words(&format!("{{}} has letters {letters}"), found)
            .filter(|()| !letters.contains("{}"))?;
        if !found.get("high").is_empty() {
            self.add_template("|{}| = {high}", found)?;
        }
        Some(())
    }

    pub fn add_one_of(&mut self, found: &Found) -> Option<()> {
        if found.get("choices").is_empty() {
            return self.add_one_letter(&letters(found.get("letters"))?);
        }
        let choices: Option<Vec<_>> = found.get("choices").iter().map(listed).collect();
        self.add_choices(&choices?.concat())
    }

    /// As in `x = 0 or x = 1`. The value may stand after the formula, as typewriter text.
    pub fn add_alternatives(&mut self, found: &Found) -> Option<()> {
        if let [Token::Comparison(special), _, Token::Comparison(range)] = found.get("it") {
            let (special, range) = (plain(special), plain(range));
            if let Some((name, "-1")) = special.split_once('=').filter(|_| range.contains('≤')) {
                // "x = -1 or 1 ≤ x ≤ n" leaves out only 0.
                let high = range.strip_prefix(&format!("1≤{name}≤"))?;
                self.add_chain(&atoms(&format!("-1≤{name}≤{high}")))?;
                return self.add_chain(&atoms(&format!("{name}≠0")));
            }
        }
        let mut names: Vec<&[Atom]> = Vec::new();
        let mut choices = Vec::new();
        for token in found.get("it") {
            match (token, split(token.atoms(), COMPARISONS)) {
                (Token::Comparison(_), (sides, signs)) if signs == ['='] => {
                    names.push(sides[0]);
                    if !sides[1].is_empty() {
                        choices.extend(listed(&Token::Value(sides[1].to_vec()))?);
                    }
                }
                (Token::Comparison(_), _) => return None,
                _ => choices.extend(listed(token)?),
            }
        }
        (names.len() == choices.len() && names.iter().all(|name| *name == names[0]))
            .then_some(())?;
        self.set_subject(&names[..1])?;
        self.add_choices(&choices)
    }

    pub fn add_choices(&mut self, choices: &[String]) -> Option<()> {
        let is_word = self.layout.variables[self.sentence.subject.first()?.id].kind == Kind::Word;
        let numbers: Option<Vec<i64>> = choices.iter().map(|it| it.parse().ok()).collect();
        let numbers = numbers.filter(|_| !is_word);
        if numbers.is_none() && choices.iter().all(|choice| choice.len() == 1) {
            return self.add_one_letter(&joined(choices.to_vec())?);
        }
        for reference in self.sentence.subject.clone() {
            let name = self.layout.name(&reference);
            let is_name = |word: &String| word.bytes().all(|byte| byte.is_ascii_alphanumeric());
            let rule = match &numbers {
                _ if reference.is_letter => return None,
                Some(numbers)
                    if numbers.windows(2).all(|it| it[0].checked_add(1) == Some(it[1])) =>
                {
                    format!("{} ≤ {name} ≤ {}", numbers.first()?, numbers.last()?)
                }
                None if !choices.iter().all(is_name) => return None,
                _ => format!("{name} is one of {}", choices.join(" ")),
            };
            if numbers.is_none() {
                self.layout.variables[reference.id].kind = Kind::Word;
            }
            self.add_rule(rule);
        }
        Some(())
    }

    /// The subject is a letter of a word, or a word of one letter.
    fn add_one_letter(&mut self, letters: &str) -> Option<()> {
        self.sentence.subject.first()?;
        for reference in self.sentence.subject.clone() {
            let name = self.layout.name(&reference).to_string();
            self.layout.variables[reference.id].kind = Kind::Word;
            self.add_rule(format!("{name} has letters {letters}"));
            if !reference.is_letter {
                self.add_rule(format!("|{name}| = 1"));
            }
        }
        Some(())
    }

    /// In a block of words a format counts over the whole block, so the sentence must mean that.
    pub fn add_occurrences(&mut self, found: &Found, how_often: &str) -> Option<()> {
        let [word] = &self.sentence.subject[..] else { return None };
        let variable = &self.layout.variables[word.id];
        let name = variable.name.clone();
        // The block of the tests may hold nothing but words too.
        let has_number = self.layout.variables.iter().skip(1).any(|it| it.kind != Kind::Word);
        let is_single = variable.loops.is_empty() && (self.layout.tests.is_none() || has_number);
        let is_alone =
            self.layout.variables.iter().filter(|it| it.loops == variable.loops).count() == 1;
        (is_single || word.is_letter && is_alone && !variable.loops.is_empty()).then_some(())?;
        for token in found.get("codes") {
            if let Token::Code(letter) = token {
                (letter.len() == 1 && is_plain(letter)).then_some(())?;
                self.add_rule(format!("{name} has \"{letter}\" {how_often}"));
            }
        }
        Some(())
    }
}
