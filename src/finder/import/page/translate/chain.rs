//! Turns a chain such as `1 ≤ l ≤ r ≤ n` into rules.

use super::draft::Draft;
use super::expression::spelled;
use super::layout::Reference;
use super::sentence::COMPARISONS;
use super::tex::{has_sign, plus, split, Atom, Name};

impl Draft {
    /// If it cannot say the whole chain, it still adds the steps that it can say.
    pub fn add_chain(&mut self, atoms: &[Atom]) -> Option<()> {
        let (own_atoms, run_sign, lists) =
            self.without_runs(atoms).unwrap_or((atoms.to_vec(), None, Vec::new()));
        let (sides, mut signs) = split(&own_atoms, COMPARISONS);
        // `a < b, c < d` may be one chain or two.
        let is_name = |side: Option<&&[Atom]>| matches!(side, Some([Atom::Name(_)]));
        let has_list = sides.iter().any(|side| split(side, ",").0.len() > 1);
        if has_list && sides.len() > 2 && is_name(sides.first()) && is_name(sides.last()) {
            return None;
        }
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
        let all = self.references_in(&sides.concat());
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
                    self.are_at_one_place(&self.references_in(&[left, right].concat()).concat())
                        .then_some(())?;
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
        let is_in_a_list =
            references.iter().any(|it| !self.layout.variables[it.id].loops.is_empty());
        if has_sign(&sides.concat(), "∑")
            && has_plain_bound
            && is_in_a_list
            && self.layout.tests.is_some()
        {
            return None;
        }
        references.iter().try_for_each(|reference| self.note_use(reference))?;
        rules.into_iter().for_each(|rule| self.add_rule(rule));
        Some(())
    }

    /// A rule compares values at the same position, so the formula must do so too.
    fn are_at_one_place(&self, references: &[Reference]) -> bool {
        // The index of a loop is empty if the formula leaves it out.
        let loops = |reference: &Reference| -> Vec<(usize, String)> {
            let loops = &self.layout.variables[reference.id].loops;
            let mut indices =
                vec![String::new(); loops.len().saturating_sub(reference.indices.len())];
            indices.extend_from_slice(&reference.indices);
            loops.iter().copied().zip(indices).collect()
        };
        let agree = |(a, a_index): (usize, String), (b, b_index): (usize, String)| {
            if a_index.is_empty() || b_index.is_empty() {
                return a == b;
            }
            let [a, b] = [a, b].map(|id| &self.layout.loops[id]);
            a_index == b_index && a.first == b.first && a.last == b.last
        };
        let are_together = |a, b| loops(a).into_iter().zip(loops(b)).all(|(a, b)| agree(a, b));
        references.iter().all(|a| references.iter().all(|b| are_together(a, b)))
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
