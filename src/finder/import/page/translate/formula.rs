//! Tells the kinds of comparison apart, and reads those that are no plain chain.

use super::draft::{Draft, SubjectForm};
use super::layout::Reference;
use super::sentence::{Token, COMPARISONS};
use super::tex::{self, has_sign, plain, plus, split, Atom};
use super::words::listed;

impl Draft {
    /// What it cannot say leaves a gap in the sentence.
    pub fn add_comparison(&mut self, atoms: &[Atom]) {
        let (sides, signs) = split(atoms, COMPARISONS);
        let understood = match (&sides[..], &signs[..]) {
            _ if self.names_only_indices(&sides) => self.add_range(&sides, &signs),
            ([name, set], ['∈' | '=']) if split(set, ",").0.len() > 1 || signs[0] == '∈' => {
                self.add_set(name, set)
            }
            ([left, right], [sign]) if self.are_other_places(left, right) => {
                self.add_between_places(left, *sign, right)
            }
            (
                [[Atom::Sign('('), a @ .., Atom::Sign(')')], [Atom::Sign('('), b @ .., Atom::Sign(')')]],
                ['≠'],
            ) => self.add_different_points(a, b),
            _ => self.add_chain(atoms),
        };
        self.sentence.has_gap |= understood.is_none();
    }

    /// Only for a comparison of indices. Any other would be a condition.
    pub fn add_positions(&mut self, atoms: &[Atom]) -> Option<()> {
        let (sides, signs) = split(atoms, COMPARISONS);
        self.names_only_indices(&sides).then_some(())?;
        self.add_range(&sides, &signs)
    }

    fn is_bare_index(&self, atom: &Atom) -> bool {
        let Atom::Name(name) = atom else { return false };
        // The input may have a value `i` too.
        let is_used = self.sentence.used_ranges.iter().any(|(index, _)| *index == name.letters);
        let is_free = self.layout.is_index(&name.letters) && self.references(name).is_empty();
        name.subscripts.is_empty() && (is_used || is_free)
    }

    /// As in `1 ≤ i < j ≤ N`, `i ≠ j` and `i = 1, 2, …, N`.
    fn names_only_indices(&self, sides: &[&[Atom]]) -> bool {
        let inner = if sides.len() > 2 { &sides[1..sides.len() - 1] } else { &sides[..1] };
        let is_listed = |atom: &Atom| self.is_bare_index(atom) || *atom == Atom::Sign(',');
        let has_subscript = |atom: &Atom| matches!(atom, Atom::Name(it) if it.subscripts.contains(&plain(inner[0])));
        inner.concat().iter().all(is_listed) && !sides.concat().iter().any(has_subscript)
    }

    fn add_range(&mut self, sides: &[&[Atom]], signs: &[char]) -> Option<()> {
        let (low, indices, high) = match (sides, signs) {
            ([_, [other]], ['≠' | '<']) if self.is_bare_index(other) => {
                self.sentence.is_about_pairs = true;
                return Some(());
            }
            ([index, values], ['=']) if has_sign(values, "…") => {
                let values = split(values, ",").0;
                (self.layout.count(values[0])?, index.to_vec(), self.layout.count(values.last()?)?)
            }
            ([low, indices @ .., high], ['≤', between @ .., last @ ('≤' | '<')]) => {
                self.sentence.is_about_pairs |= !between.is_empty();
                let high = plus(&self.layout.count(high)?, -i64::from(*last == '<'));
                (self.layout.count(low)?, indices.concat(), high)
            }
            _ => return None,
        };
        for index in indices.iter().filter(|atom| **atom != Atom::Sign(',')) {
            let index = plain(std::slice::from_ref(index));
            self.sentence.stated_ranges.push((index, low.clone(), high.clone()));
        }
        Some(())
    }

    fn add_set(&mut self, names: &[Atom], set: &[Atom]) -> Option<()> {
        let members = match set {
            [Atom::Sign('{'), members @ .., Atom::Sign('}')] => members,
            _ if !has_sign(set, "({") && has_sign(set, ",") => set,
            _ => return None,
        };
        let choices = listed(&Token::Value(members.to_vec()));
        self.set_subject(&[names])?;
        self.add_choices(&choices?)
    }

    /// Whether the two differ in their subscripts alone, and are not two single values.
    fn are_other_places(&self, left: &[Atom], right: &[Atom]) -> bool {
        let is_alike = |pair: (&Atom, &Atom)| match pair {
            (Atom::Name(a), Atom::Name(b)) => {
                a != b
                    && self
                        .references(a)
                        .iter()
                        .map(|it| it.id)
                        .eq(self.references(b).iter().map(|it| it.id))
            }
            (a, b) => a == b && matches!(a, Atom::Sign('(' | ')' | '{' | '}' | ',')),
        };
        left.len() == right.len() && left.iter().zip(right).all(is_alike)
    }

    /// As in `a_i ≠ a_j`, `(u_i, v_i) ≠ (u_j, v_j)` and `a_i < a_{i+1}`.
    fn add_between_places(&mut self, left: &[Atom], sign: char, right: &[Atom]) -> Option<()> {
        let first_reference = |side: &[Atom]| {
            side.iter().find_map(|atom| match atom {
                Atom::Name(name) => self.references(name).first().cloned(),
                _ => None,
            })
        };
        let (a, b) = (first_reference(left)?, first_reference(right)?);
        let ((index, outer), (other, other_outer)) =
            (a.indices.split_last()?, b.indices.split_last()?);
        let variable = &self.layout.variables[a.id];
        if outer != other_outer
            || a.is_letter
            || b.is_letter
            || a.indices.len() != variable.loops.len()
        {
            return None;
        }
        if plus(index, 1) == *other && left.len() == 1 {
            let mut list = self.layout.loops[*variable.loops.last()?].clone();
            match index.strip_suffix("-1") {
                Some(_) => list.first = plus(&list.first, 1),
                None => list.last = plus(&list.last, -1),
            }
            self.sentence.used_ranges.push((index.trim_end_matches("-1").into(), list));
            return self.add_order(&a, sign);
        }
        let is_set = left[0] == Atom::Sign('{');
        self.note_use(&b).filter(|()| sign == '≠' && (left.len() == 1 || left[0] != right[1]))?;
        self.set_subject(&[left])?;
        if left.len() == 1 {
            self.sentence.subject_form = SubjectForm::List;
        }
        match &self.sentence.subject[..] {
            [u, v] if is_set => {
                let (u, v) = (self.layout.name(u), self.layout.name(v));
                let rule = self.differ(u, v).then(|| format!("({u}, {v}) is a simple graph"))?;
                self.sentence.has_distinct = true;
                self.add_rule(rule);
                Some(())
            }
            _ if is_set => None,
            _ => self.add_distinct(),
        }
    }

    pub fn add_order(&mut self, list: &Reference, sign: char) -> Option<()> {
        let name = self.layout.name(list).to_string();
        self.layout.variables[list.id].loops.last().filter(|_| "≤<".contains(sign))?;
        self.add_rule(format!("{name} is sorted"));
        if sign == '<' {
            self.add_rule(format!("{name} is distinct"));
        }
        Some(())
    }

    fn add_different_points(&mut self, a: &[Atom], b: &[Atom]) -> Option<()> {
        let (a, b) = (split(a, ",").0, split(b, ",").0);
        let distance = |(a, b): (&&[Atom], &&[Atom])| match plain(b).as_str() {
            "0" => format!("|{}|", plain(a)),
            b => format!("|{}-{b}|", plain(a)),
        };
        let distances: Vec<String> = a.iter().zip(&b).map(distance).collect();
        let is_simple = a.len() == b.len() && b.iter().all(|it| it.len() == 1);
        self.add_chain(&tex::atoms(&format!("{}>0", distances.join("+")))).filter(|()| is_simple)
    }
}
