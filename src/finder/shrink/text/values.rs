//! Lowers the numbers of a text.

use super::editable::{Edit, Position, Text};
use super::Shrinker;

/// Edits that try every pair of words are for texts of so few words.
const FEW_WORDS: usize = 24;

pub fn sorted(mut values: Vec<i128>) -> Vec<i128> {
    values.sort_unstable();
    values
}

/// With the numbers in `scope` replaced by their ranks, which start at `lowest`.
pub fn ranked(text: &Text, lowest: i128, scope: &dyn Fn(Position) -> bool) -> Text {
    let mut values =
        sorted(text.numbers().filter(|&(at, _)| scope(at)).map(|(_, value)| value).collect());
    values.dedup();
    text.with_numbers(&mut |at, value| {
        scope(at).then(|| lowest + values.partition_point(|&other| other < value) as i128)
    })
}

/// Looks for the value nearest to zero that `fails`, which keeps each one that does.
pub fn lower(value: i128, fails: &mut dyn FnMut(i128) -> bool) {
    if [0, 1, 2, 3, -1].into_iter().any(&mut *fails) {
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
            for line in 0..self.best.line_count().min(self.effort) {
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
        let values = sorted(self.best.numbers().map(|(_, value)| value).collect());
        let mut repeated: Vec<i128> = Vec::new();
        for two in values.windows(2) {
            if two[0] == two[1] && repeated.last() != Some(&two[0]) {
                repeated.push(two[0]);
            }
        }
        drop(values);
        let most = self.effort.saturating_mul(2);
        for value in repeated.into_iter().take(most) {
            self.lower(value, None);
        }
        for (at, value) in self.best.numbers().take(most).collect::<Vec<_>>() {
            self.lower(value, Some(at));
        }
    }

    /// Sets spans of the values below the first line to `simplest`.
    fn flatten_values(&mut self, simplest: i128) {
        let base = self.best.clone();
        let is_higher = |at: Position, value: i128| at.0 > 0 && !(0..=simplest).contains(&value);
        let count = base.numbers().filter(|&(at, value)| is_higher(at, value)).count();
        if count > 0 {
            self.delete_items(count, &|kept| {
                let mut stays = (0..count).map(|item| kept.binary_search(&item).is_ok());
                base.with_numbers(&mut |at, value| {
                    (is_higher(at, value) && !stays.next()?).then_some(simplest)
                })
            });
        }
    }

    /// Lowers this value at one place, or else wherever it stands.
    fn lower(&mut self, value: i128, place: Option<Position>) {
        let base = self.best.clone();
        let mut fails = |new: i128| {
            self.attempt_unless_late(&|_| match place {
                Some(at) => base.with_word(at, new),
                None => base.with_numbers(&mut |_, old| (old == value).then_some(new)),
            })
        };
        lower(value, &mut fails);
    }

    /// For a count that no axis has guessed.
    pub(super) fn delete_one_and_lower_one(&mut self) {
        let base = self.best.clone();
        if base.word_count() > FEW_WORDS {
            return;
        }
        for (line, word) in base.positions() {
            for (count, value) in
                base.numbers().filter(|&(at, value)| at < (line, word) && value > 0)
            {
                let lowered = base.with_word(count, value - 1);
                let without_line = lowered.edited(&mut |other, _| {
                    if other == line {
                        Edit::Delete
                    } else {
                        Edit::Keep
                    }
                });
                if (word == 0 && self.attempt(without_line))
                    || (base.width(line) > Some(1)
                        && self.attempt(lowered.with_only(&|at| at != (line, word))))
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
            base.numbers().filter(|(_, value)| *value > 1).take(FEW_WORDS).collect();
        if numbers.len() > FEW_WORDS / 2 {
            return;
        }
        for (index, &(first, a)) in numbers.iter().enumerate() {
            for &(second, b) in &numbers[index + 1..] {
                for step in [a.min(b) - 1, a.min(b) / 2, 1] {
                    if self.attempt_unless_late(&|_| {
                        base.with_word(first, a - step).with_word(second, b - step)
                    }) {
                        return;
                    }
                }
            }
        }
    }
}
