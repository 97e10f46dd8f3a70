//! What a sentence is about, and what it says of numbers and lists.

use super::draft::{Draft, SubjectForm};
use super::layout::Reference;
use super::phrases::Found;
use super::sentence::Token;
use super::tex::{plain, split, Atom};
use crate::import::page::values::Kind;

const ORDINALS: [&str; 4] = ["first", "second", "third", "fourth"];
const NUMBERS: [&str; 10] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// A number in words becomes a formula too.
pub fn number_atoms(token: &Token) -> Vec<Atom> {
    match NUMBERS.iter().position(|word| *word == token.word()) {
        Some(place) => vec![Atom::Number((place + 1).to_string())],
        None => token.atoms().to_vec(),
    }
}

impl Draft {
    pub fn set_subject(&mut self, formulas: &[&[Atom]]) -> Option<()> {
        let (mut subject, mut form) = (Vec::new(), SubjectForm::Names);
        for formula in formulas {
            let inside = match formula {
                [Atom::Sign('(' | '{'), inside @ .., Atom::Sign(')' | '}')]
                    if formulas.len() == 1 =>
                {
                    form = SubjectForm::Tuple;
                    inside
                }
                _ => formula,
            };
            let (atoms, sign, lists) = self.without_runs(inside)?;
            if !lists.is_empty() {
                form = matches!(sign, None | Some(',')).then_some(SubjectForm::List)?;
            }
            for item in split(&atoms, ",").0 {
                let [Atom::Name(name)] = item else { return None };
                subject.extend(Some(self.references(name)).filter(|it| !it.is_empty())?);
            }
        }
        subject.iter().try_for_each(|reference| self.note_use(reference))?;
        (self.sentence.subject, self.sentence.subject_form) = (subject, form);
        Some(())
    }

    /// Only if there is no other word that it could mean.
    pub fn set_last_word(&mut self) -> Option<()> {
        let variables = &self.layout.variables;
        let words: Vec<usize> =
            (0..variables.len()).filter(|id| variables[*id].kind == Kind::Word).collect();
        // In a sentence that tells a line, it is that line's word.
        let [id] = words[..] else { return None };
        self.sentence.line.map_or(true, |(_, has_value)| has_value).then_some(())?;
        self.sentence.subject = vec![Reference::whole(id)];
        Some(())
    }

    pub fn set_last_list(&mut self) -> Option<()> {
        let variables = &self.layout.variables;
        let is_list =
            |id: &usize| variables[*id].loops.iter().any(|it| self.layout.loops[*it].is_list);
        let [id] = (0..variables.len()).filter(is_list).collect::<Vec<_>>()[..] else {
            return None;
        };
        self.sentence.subject = vec![Reference::whole(id)];
        Some(())
    }

    /// "The points", if the layout's only block has just two values on its line.
    pub fn set_last_pairs(&mut self) -> Option<()> {
        let variables = &self.layout.variables;
        let is_in_block =
            |id: &usize| variables[*id].loops.iter().any(|it| !self.layout.loops[*it].is_list);
        let [a, b] = (0..variables.len()).filter(is_in_block).collect::<Vec<_>>()[..] else {
            return None;
        };
        (variables[a].loops == variables[b].loops && self.sentence.line.is_none()).then_some(())?;
        self.sentence.subject = vec![Reference::whole(a), Reference::whole(b)];
        self.sentence.subject_form = SubjectForm::Tuple;
        Some(())
    }

    pub fn set_queries(&mut self, kinds: &[Token]) -> Option<()> {
        let mut queries = Vec::new();
        for token in kinds.iter().filter(|token| !token.is_among(", and")) {
            let kind = match ORDINALS.iter().position(|word| *word == token.word()) {
                Some(place) => (place + 1).to_string(),
                None => plain(token.atoms()) + token.word().trim_start_matches("type-"),
            };
            self.layout.variables.iter().find(|variable| variable.query.as_ref() == Some(&kind))?;
            queries.push(kind);
        }
        self.sentence.queries = queries;
        Some(())
    }

    /// Adds the template for each name of the subject.
    pub fn add_template(&mut self, template: &str, found: &Found) -> Option<()> {
        let mut template = template.to_string();
        for label in ["low", "high"] {
            if let [token] = found.get(label) {
                template =
                    template.replace(&format!("{{{label}}}"), &self.value(&number_atoms(token))?);
            }
        }
        self.sentence.subject.first()?;
        for reference in self.sentence.subject.clone().iter().filter(|_| !template.is_empty()) {
            self.add_rule(template.replace("{}", self.layout.name(reference)));
        }
        Some(())
    }

    fn is_about_numbers(&self) -> bool {
        let is_number = |it: &Reference| self.layout.variables[it.id].kind != Kind::Word;
        !self.sentence.subject.is_empty() && self.sentence.subject.iter().all(is_number)
    }

    pub fn add_of_numbers(&mut self, template: &str, found: &Found) -> Option<()> {
        (self.is_about_numbers() && self.sentence.totals.is_empty()).then_some(())?;
        self.add_template(template, found)
    }

    pub fn add_at_least(&mut self, least: i64) -> Option<()> {
        self.is_about_numbers().then_some(())?;
        for reference in &self.sentence.subject {
            self.lowest.push((least, self.layout.name(reference).into()));
        }
        Some(())
    }

    /// The subject, if it is one list that a rule covers as the sentence means it.
    pub fn only_list(&self) -> Option<Reference> {
        let [list] = &self.sentence.subject[..] else { return None };
        self.is_whole_list(list).then(|| list.clone())
    }

    /// A rule on a table holds for each of its rows, so the sentence must be about one row.
    fn is_whole_list(&self, list: &Reference) -> bool {
        let loops = self.layout.variables[list.id].loops.len();
        !list.is_letter
            && (loops == 1 || loops > 1 && self.sentence.subject_form == SubjectForm::List)
    }

    pub fn add_distinct(&mut self) -> Option<()> {
        let subject = self.sentence.subject.clone();
        let names: Vec<String> = subject.iter().map(|it| self.layout.name(it).into()).collect();
        let are_single = subject.iter().all(|it| self.layout.variables[it.id].loops.is_empty());
        match self.sentence.subject_form {
            SubjectForm::Tuple if subject.iter().all(|it| self.is_whole_list(it)) => {
                self.add_rule(format!("({}) is distinct", names.join(", ")))
            }
            form if names.len() > 1 && (are_single || form == SubjectForm::Line) => {
                for (place, name) in names.iter().enumerate() {
                    names[place + 1..]
                        .iter()
                        .for_each(|other| self.add_rule(format!("{name} ≠ {other}")));
                }
            }
            _ => {
                self.only_list()?;
                self.add_rule(format!("{} is distinct", names[0]));
            }
        }
        self.sentence.has_distinct = true;
        Some(())
    }

    pub fn add_permutation(&mut self, found: &Found) -> Option<()> {
        let mut ends =
            [found.get("low"), found.get("high")].map(|it| it.first().map(|it| it.atoms()));
        if let [all] = found.get("all") {
            let inside = match all.atoms() {
                [Atom::Sign('(' | '{'), inside @ .., _] => inside,
                all => all,
            };
            let values = split(inside, ",").0;
            ends = [values.first().copied(), values.last().copied()];
        }
        self.sentence.subject.first()?;
        for list in self.sentence.subject.clone() {
            self.is_whole_list(&list).then_some(())?;
            let count = self.layout.loops[*self.layout.variables[list.id].loops.last()?].count();
            for (end, own) in ends.iter().zip(["1", &count]) {
                end.map_or(true, |end| self.value(end).as_deref() == Some(own)).then_some(())?;
            }
            self.add_rule(format!("{} is a permutation", self.layout.name(&list)));
        }
        Some(())
    }
}
