//! Sentences such as "the sum of n over all test cases does not exceed 10^5".

use super::draft::{Draft, Total};
use super::layout::Reference;
use super::phrases::Found;
use super::tex::{split, Atom};

impl Draft {
    pub fn start_totals(&mut self, formulas: &[&[Atom]]) -> Option<()> {
        let formulas: Option<Vec<_>> = formulas.iter().map(|it| self.without_runs(it)).collect();
        let formulas = formulas?;
        let terms: Vec<&[Atom]> =
            formulas.iter().flat_map(|(atoms, ..)| split(atoms, ",").0).collect();
        // "The sum of n and m" may bound each sum, or the two together. Each is bounded either way.
        self.sentence.has_gap |= terms.len() > 1;
        for term in terms {
            let is_single = |it: &Reference| self.layout.variables[it.id].loops.is_empty();
            let is_one_per_test = self.references_in(term).concat().iter().all(is_single);
            let total = Total { term: self.value(term)?, is_one_per_test, bound: None };
            self.sentence.totals.push(total);
        }
        Some(())
    }

    pub fn start_total_length(&mut self, is_unnamed: bool) -> Option<()> {
        if is_unnamed {
            self.set_last_word()?;
        }
        let [word] = &self.sentence.subject[..] else { return None };
        let is_one_per_test = self.layout.variables[word.id].loops.is_empty();
        let term = format!("|{}|", self.layout.name(word));
        self.sentence.totals.push(Total { term, is_one_per_test, bound: None });
        Some(())
    }

    pub fn add_at_most(&mut self, found: &Found) -> Option<()> {
        if self.sentence.totals.is_empty() {
            return self.add_of_numbers("{} ≤ {high}", found);
        }
        self.last_total = Some(self.value(found.get("high")[0].atoms())?);
        self.bound_totals()
    }

    pub fn add_same_totals(&mut self, formulas: &[&[Atom]]) -> Option<()> {
        formulas.iter().try_for_each(|formula| self.start_totals(&[formula]))?;
        self.bound_totals()
    }

    fn bound_totals(&mut self) -> Option<()> {
        self.sentence.totals.last().filter(|total| total.bound.is_none())?;
        for total in self.sentence.totals.iter_mut().filter(|total| total.bound.is_none()) {
            total.bound = Some(self.last_total.clone()?);
        }
        Some(())
    }

    /// At the end of the sentence, since "over all test cases" may come last.
    pub fn add_totals(&mut self) -> Option<()> {
        for Total { term, is_one_per_test, bound } in std::mem::take(&mut self.sentence.totals) {
            let bound = bound?;
            let is_plain = !bound.contains(char::is_alphabetic);
            let is_clear = match self.layout.tests {
                Some(_) => is_plain && (is_one_per_test || self.sentence.is_over_all_tests),
                None => true,
            };
            is_clear.then_some(())?;
            self.add_rule(format!("sum of {term} ≤ {bound}"));
        }
        Some(())
    }
}
