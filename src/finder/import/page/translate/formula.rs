//! Turns one chain of comparisons into rules.

use super::draft::{Draft, SubjectForm};
use super::expression::{spelled, Run};
use super::layout::Reference;
use super::sentence::COMPARISONS;
use super::tex::{self, has_sign, plain, plus, split, Atom, Name};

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

    /// Within the kinds of query that the sentence is about.
    pub fn references(&self, name: &Name) -> Vec<Reference> {
        let mut references = self.layout.references(name);
        let queries = &self.sentence.queries;
        references.retain(|reference| {
            let own = self.layout.variables[reference.id].query.as_ref();
            queries.is_empty() || own.map_or(true, |own| queries.contains(own))
        });
        references.dedup_by(|a, b| self.layout.name(a) == self.layout.name(b));
        references
    }

    /// Notes that a rule covers every place of this reference.
    pub fn note_use(&mut self, reference: &Reference) -> Option<()> {
        let loops = self.layout.indexed_loops(reference);
        for (place, (index, own)) in loops.iter().enumerate() {
            if index.contains(['+', '-']) || loops[..place].iter().any(|(other, _)| other == index)
            {
                return None;
            }
            self.sentence.used_ranges.push((index.to_string(), (*own).clone()));
        }
        Some(())
    }

    /// An expression in which each name is one variable.
    pub fn value(&self, atoms: &[Atom]) -> Option<String> {
        spelled(atoms, &mut |name| match &self.references(name)[..] {
            [only] if !only.is_letter && !only.indices.concat().contains(['+', '-']) => {
                Some(self.layout.name(only).into())
            }
            _ => None,
        })
    }

    /// With each run such as `a_1, …, a_n` as `a_i`. Also gives the last run's sign.
    pub fn without_runs(
        &self,
        atoms: &[Atom],
    ) -> Option<(Vec<Atom>, Option<char>, Vec<Reference>)> {
        let mut atoms = atoms.to_vec();
        let (mut sign, mut lists) = (None, Vec::new());
        while has_sign(&atoms, "…") {
            let run = Run::find(&atoms)?;
            let (place, from, to) = run.varying()?;
            let mut name = run.first.clone();
            name.subscripts[place] = if name.subscripts.len() > 1 { "j" } else { "i" }.into();
            let [reference] = &self.references(&name)[..] else { return None };
            let list = &self.layout.loops[*self.layout.variables[reference.id].loops.last()?];
            let ends = (self.layout.position(from)?, self.layout.position(to)?);
            if ends != (list.first.clone(), list.last.clone())
                || sign.is_some_and(|it| Some(it) != run.sign)
            {
                return None;
            }
            let bars = run.has_bars.then_some(Atom::Sign('|'));
            let sum = (run.sign == Some('+')).then_some(Atom::Sign('∑'));
            sign = run.sign;
            lists.push(reference.clone());
            atoms.splice(
                run.place,
                [sum, bars.clone(), Some(Atom::Name(name)), bars].into_iter().flatten(),
            );
        }
        Some((atoms, sign, lists))
    }

    fn is_bare_index(&self, atom: &Atom) -> bool {
        matches!(atom, Atom::Name(name) if name.subscripts.is_empty()
            && self.layout.is_index(&name.letters) && self.references(name).is_empty())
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
        let member = |atoms: &[Atom]| match atoms {
            [Atom::Text(word)] => Some(word.clone()),
            _ => plain(atoms).parse::<i64>().ok().map(|number| number.to_string()),
        };
        let choices: Option<Vec<String>> = split(members, ",").0.into_iter().map(member).collect();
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

    /// If it cannot say the whole chain, it still adds the steps that it can say.
    fn add_chain(&mut self, atoms: &[Atom]) -> Option<()> {
        let (own_atoms, run_sign, lists) =
            self.without_runs(atoms).unwrap_or((atoms.to_vec(), None, Vec::new()));
        let (sides, mut signs) = split(&own_atoms, COMPARISONS);
        let mut is_whole = !signs.contains(&'∈');
        if let Some(sign) = run_sign.filter(|sign| COMPARISONS.contains(*sign)) {
            // What the chain says of an end of the list holds for all of it only in a rising chain.
            is_whole &= lists.len() == 1
                && self.add_order(&lists[0], sign).is_some()
                && !signs.contains(&'=');
            let way = if "≤<".contains(sign) { ['≤', '<'] } else { ['≥', '>'] };
            signs.iter_mut().filter(|it| **it == '=').for_each(|it| *it = way[0]);
            signs.iter().all(|it| way.contains(it)).then_some(())?;
            if sides.len() == 1 {
                return is_whole.then_some(());
            }
        }
        if self.add_steps(&sides, &signs).is_none() {
            for (pair, sign) in sides.windows(2).zip(&signs) {
                for left in split(pair[0], ",").0 {
                    for right in split(pair[1], ",").0 {
                        is_whole &= self.add_steps(&[left, right], &[*sign]).is_some();
                    }
                }
            }
            // A number among the names of a list is likely a thousands separator.
            is_whole &= !sides.iter().any(|side| lists_a_number(side));
        }
        (is_whole && !signs.is_empty()).then_some(())
    }

    fn add_steps(&mut self, sides: &[&[Atom]], signs: &[char]) -> Option<()> {
        let names = |atoms: &[Atom]| -> Vec<Vec<Reference>> {
            let references = atoms.iter().filter_map(|atom| match atom {
                Atom::Name(name) => Some(self.references(name)),
                _ => None,
            });
            references.collect()
        };
        let all = names(&sides.concat());
        // Division rounds down, which is right only for a bound from above.
        let last = sides.len() - 1;
        let may_divide = |place: usize| place == last && signs.last() == Some(&'≤');
        let is_unclear = |(place, side): (usize, &&[Atom])| {
            has_sign(side, "/") && !may_divide(place) || lists_a_number(side)
        };
        if sides.iter().enumerate().any(is_unclear) || signs.contains(&'∈') {
            return None;
        }
        for pair in sides.windows(2) {
            for left in split(pair[0], ",").0 {
                for right in split(pair[1], ",").0 {
                    self.are_at_one_place(&names(&[left, right].concat()).concat()).then_some(())?;
                }
            }
        }
        let references = all.concat();
        let is_about_a_whole_list = |it: &Reference| {
            let loops = &self.layout.variables[it.id].loops;
            it.indices.is_empty() && loops.last().is_some_and(|id| self.layout.loops[*id].is_list)
        };
        let is_equality =
            signs.iter().any(|sign| "=≠".contains(*sign)) || has_sign(&sides.concat(), "|");
        let is_scoped = |it: &Reference| self.layout.variables[it.id].query.is_some();
        if references.is_empty()
            || references.iter().any(|it| it.is_letter || is_equality && is_about_a_whole_list(it))
            || !self.sentence.queries.is_empty() && !references.iter().any(is_scoped)
        {
            return None;
        }
        let instances = all.iter().map(Vec::len).max()?;
        let mut rules: Vec<String> = Vec::new();
        for instance in 0..instances {
            let mut rule = String::new();
            for (place, side) in sides.iter().enumerate() {
                rule += &self.side(side, &references, instance, instances)?;
                rule.extend(signs.get(place).map(|sign| format!(" {sign} ")));
            }
            rules.push(rule);
        }
        // A format takes a sum with a plain bound over all tests, and such a formula may mean one test.
        let has_plain_bound =
            sides.iter().any(|side| !side.iter().any(|it| matches!(it, Atom::Name(_))));
        if has_sign(&sides.concat(), "∑") && has_plain_bound && self.layout.tests.is_some() {
            return None;
        }
        references.iter().try_for_each(|reference| self.note_use(reference))?;
        rules.into_iter().for_each(|rule| self.add_rule(rule));
        Some(())
    }

    /// A rule compares values at the same position, so the formula must do so too.
    fn are_at_one_place(&self, references: &[Reference]) -> bool {
        let indices = |reference: &Reference| -> Vec<(Option<String>, usize)> {
            let loops = &self.layout.variables[reference.id].loops;
            let skipped = loops.len().saturating_sub(reference.indices.len());
            let index = |place: usize| reference.indices.get(place.checked_sub(skipped)?).cloned();
            loops.iter().enumerate().map(|(place, id)| (index(place), *id)).collect()
        };
        let agree =
            |((a, a_loop), (b, b_loop)): (&(Option<String>, usize), &(Option<String>, usize))| {
                let [a_range, b_range] = [a_loop, b_loop].map(|id| &self.layout.loops[*id]);
                let have_one_range =
                    (&a_range.first, &a_range.last) == (&b_range.first, &b_range.last);
                if a.is_some() && b.is_some() {
                    a == b && have_one_range
                } else {
                    a_loop == b_loop
                }
            };
        let all: Vec<_> = references.iter().map(indices).collect();
        all.iter().all(|a| all.iter().all(|b| a.iter().zip(b).all(agree)))
    }

    fn side(
        &mut self,
        side: &[Atom],
        all: &[Reference],
        instance: usize,
        instances: usize,
    ) -> Option<String> {
        let mut items: Vec<String> = Vec::new();
        for mut item in split(side, ",").0 {
            let mut sums = 0;
            while let [Atom::Sign('∑'), rest @ ..] = item {
                (item, sums) = (self.after_limits(rest)?, sums + 1);
            }
            let mut deepest = 0;
            let text = spelled(item, &mut |name| match &self.references(name)[..] {
                [] => self.position_of(name, all),
                several if several.len() == 1 || several.len() == instances => {
                    let reference = &several[instance % several.len()];
                    deepest = deepest.max(self.layout.variables[reference.id].loops.len());
                    Some(self.layout.name(reference).into())
                }
                _ => None,
            })?;
            if sums > 0 && (sums != deepest || !split(item, "+-").1.is_empty()) {
                return None;
            }
            items.push(if sums > 0 { format!("sum of {text}") } else { text });
        }
        Some(items.join(", "))
    }

    /// Takes the limits of a sum, and notes them as a stated range.
    fn after_limits<'a>(&mut self, atoms: &'a [Atom]) -> Option<&'a [Atom]> {
        let [Atom::Text(lower), Atom::Sign('^'), rest @ ..] = atoms else { return Some(atoms) };
        let (high, rest) = match rest {
            [Atom::Sign('('), inside @ ..] => {
                let end = inside.iter().position(|atom| *atom == Atom::Sign(')'))?;
                (&inside[..end], &inside[end + 1..])
            }
            _ => (rest.get(..1)?, &rest[1..]),
        };
        let (index, low) = lower.split_once('=')?;
        self.sentence.stated_ranges.push((index.into(), low.into(), self.layout.count(high)?));
        Some(rest)
    }

    /// The `i` of `p_i < i`. A format counts the lines of a block from 1.
    fn position_of(&self, name: &Name, all: &[Reference]) -> Option<String> {
        let has_own_i = self.layout.variables.iter().any(|variable| variable.name == "i");
        let mut indexed = all.iter().filter(|reference| !reference.indices.is_empty());
        let (_, own) = self.layout.indexed_loops(indexed.clone().next()?).first().copied()?;
        if has_own_i
            || !name.subscripts.is_empty()
            || !indexed.all(|it| it.indices.last() == Some(&name.letters))
        {
            return None;
        }
        match own.first.parse::<i64>().ok()? {
            first if first == 1 || own.is_list => Some("i".into()),
            first => Some(format!("({})", plus("i", first - 1))),
        }
    }
}

fn lists_a_number(side: &[Atom]) -> bool {
    let items = split(side, ",").0;
    items.len() > 1 && items.iter().any(|item| !item.iter().any(|it| matches!(it, Atom::Name(_))))
}
