//! Which variables the names in a sentence's formulas stand for.

use super::draft::Draft;
use super::expression::{factors, spelled, Run};
use super::layout::Reference;
use super::tex::{has_sign, Atom, Name};

impl Draft {
    /// Within the kinds of query that the sentence is about.
    pub fn references(&self, name: &Name) -> Vec<Reference> {
        let mut references = self.layout.references(name);
        let queries = &self.sentence.queries;
        references.retain(|reference| {
            let own = self.layout.variables[reference.id].query.as_ref();
            queries.is_empty() || own.map_or(true, |own| queries.contains(own))
        });
        // Two lines may each have a `u`. Only the sentence that tells one of them says which it means.
        let is_new = |reference: &Reference| reference.id >= self.sentence.first_variable;
        if references.iter().any(is_new) {
            references.retain(is_new);
        }
        if references.len() > 1 {
            references.retain(|reference| Some(reference.id) != self.layout.tests);
        }
        let are_alike = |pair: &[Reference]| {
            let [a, b] = [0, 1].map(|place| &self.layout.variables[pair[place].id]);
            a.query.is_none() && a.tex.subscripts.concat() == b.tex.subscripts.concat()
        };
        if references.windows(2).any(are_alike) {
            references.clear();
        }
        references.dedup_by(|a, b| self.layout.name(a) == self.layout.name(b));
        references
    }

    /// The references of each name in a formula.
    pub fn references_in(&self, atoms: &[Atom]) -> Vec<Vec<Reference>> {
        let mut all = Vec::new();
        for atom in atoms {
            let Atom::Name(name) = atom else { continue };
            match (self.references(name), factors(name)) {
                (own, Some(factors)) if own.is_empty() => {
                    all.extend(factors.map(|it| self.references(&it)))
                }
                (own, _) => all.push(own),
            }
        }
        all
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
}
