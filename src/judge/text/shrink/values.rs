//! Lowers the numbers of a text.

use super::text::{Position, Text};
use super::Shrinker;
use std::collections::{BTreeMap, BTreeSet};

/// Edits that try every pair of words are for texts of so few words.
const FEW_WORDS: usize = 24;

/// With the numbers in `scope` replaced by their ranks, which start at `lowest`.
pub fn ranked(text: &Text, lowest: i128, scope: &dyn Fn(Position) -> bool) -> Text {
    let numbers = || text.numbers().filter(|&(at, _)| scope(at));
    let values: BTreeSet<i128> = numbers().map(|(_, value)| value).collect();
    let ranks: BTreeMap<i128, i128> = values.into_iter().zip(lowest..).collect();
    let mut ranked = text.clone();
    numbers().for_each(|(at, value)| ranked.set(at, ranks[&value]));
    ranked
}

fn with_value(text: &Text, places: &[Position], value: i128) -> Text {
    let mut changed = text.clone();
    places.iter().for_each(|&at| changed.set(at, value));
    changed
}

impl Shrinker<'_> {
    /// Keeps the order of the values, and makes a graph lose its unused vertices.
    pub(super) fn rank_values(&mut self) {
        for lowest in [1, 0] {
            // The values start below a header, or at a start vertex in it.
            for start in [(1, 0), (0, 2), (2, 0), (1, 2), (3, 0)] {
                // All columns, the two ends of an edge, or all but the kind of a query.
                for columns in [0..usize::MAX, 0..2, 1..usize::MAX] {
                    let is_in_header = |at: Position| start.1 > 0 && at.0 == start.0;
                    let scope =
                        |at: Position| at >= start && (is_in_header(at) || columns.contains(&at.1));
                    self.attempt_unless_late(&|text| ranked(text, lowest, &scope));
                }
            }
            for line in 0..self.best.lines.len().min(self.effort) {
                for start in [0, 1] {
                    self.attempt_unless_late(&|text| {
                        ranked(text, lowest, &|at| at.0 == line && at.1 >= start)
                    });
                }
            }
        }
    }

    /// Making a candidate from a large text takes time too.
    pub(super) fn attempt_unless_late(&mut self, edit: &dyn Fn(&Text) -> Text) -> bool {
        !self.subject.must_stop() && self.attempt(edit(&self.best))
    }

    pub(super) fn lower_values(&mut self) {
        if self.best.numbers().count() > FEW_WORDS {
            self.flatten_values(1);
            self.flatten_values(0);
        }
        let mut equal: BTreeMap<i128, Vec<Position>> = BTreeMap::new();
        self.best.numbers().for_each(|(at, value)| equal.entry(value).or_default().push(at));
        let most = self.effort.saturating_mul(2);
        for places in equal.values().filter(|places| places.len() > 1).take(most) {
            self.lower_together(places);
        }
        for (at, _) in self.best.numbers().take(most).collect::<Vec<_>>() {
            self.lower_together(&[at]);
        }
    }

    /// Sets spans of the values below the first line to `simplest`.
    fn flatten_values(&mut self, simplest: i128) {
        let base = self.best.clone();
        let higher =
            base.numbers().filter(|&(at, value)| at.0 > 0 && !(0..=simplest).contains(&value));
        let places: Vec<Position> = higher.map(|(at, _)| at).collect();
        if !places.is_empty() {
            self.delete_items(places.len(), &|kept| {
                let mut text = with_value(&base, &places, simplest);
                for &item in kept {
                    text.set(places[item], base.word(places[item]).unwrap_or_default());
                }
                text
            });
        }
    }

    /// These places hold one value.
    fn lower_together(&mut self, places: &[Position]) {
        let Some(value) = self.best.number(places[0]) else { return };
        let mut fails =
            |value: i128| self.attempt_unless_late(&|text| with_value(text, places, value));
        if [0, 1, 2, 3, -1].into_iter().any(&mut fails) {
            return;
        }
        let sign = if value < 0 && !fails(-value) { -1 } else { 1 };
        let mut passing = 1;
        let mut failing = value.abs();
        // A value that is already the least costs only these tries.
        let nearby = [failing / 10, failing / 2, failing - 10, failing - 2, failing - 1];
        match nearby.into_iter().find(|&lower| lower > passing && fails(sign * lower)) {
            Some(lower) => failing = lower,
            None => return,
        }
        while passing + 1 < failing {
            let middle = (passing + failing) / 2;
            if fails(sign * middle) {
                failing = middle;
            } else {
                passing = middle;
            }
        }
    }

    /// For a count that no axis has guessed.
    pub(super) fn delete_one_and_lower_one(&mut self) {
        let base = self.best.clone();
        let places: Vec<Position> = base.positions().collect();
        if places.len() > FEW_WORDS {
            return;
        }
        for &(line, word) in &places {
            for (count, value) in
                base.numbers().filter(|&(at, value)| at < (line, word) && value > 0)
            {
                let mut text = with_value(&base, &[count], value - 1);
                let mut without_line = text.clone();
                without_line.lines.remove(line);
                text.lines[line].remove(word);
                if (word == 0 && self.attempt(without_line))
                    || (!text.lines[line].is_empty() && self.attempt(text))
                {
                    return;
                }
            }
        }
    }

    /// Keeps the difference of two numbers, such as a sum and its term, or the ends of a range.
    pub(super) fn lower_pairs(&mut self) {
        let base = self.best.clone();
        let numbers: Vec<(Position, i128)> =
            base.numbers().filter(|(_, value)| *value > 1).collect();
        if numbers.len() > FEW_WORDS / 2 {
            return;
        }
        for (index, &(first, a)) in numbers.iter().enumerate() {
            for &(second, b) in &numbers[index + 1..] {
                for step in [a.min(b) - 1, a.min(b) / 2, 1] {
                    let text =
                        with_value(&with_value(&base, &[first], a - step), &[second], b - step);
                    if self.attempt(text) {
                        return;
                    }
                }
            }
        }
    }
}
