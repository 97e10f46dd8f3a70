//! Lowers all the numbers of a list together, where no one of them can be lowered alone.

use super::editable::{Position, Text};
use super::values::sorted;
use super::Shrinker;

/// A list whose values are all this near to zero is low enough.
const LOW: i128 = 9;
/// A short list also gets so many tries with other low values of the same signs.
const TRIES: u64 = 60;
const SHORT_LIST: usize = 8;

type Scope<'a> = &'a dyn Fn(Position) -> bool;

impl Shrinker<'_> {
    /// A list is a line, or a column below the first line.
    pub(super) fn lower_lists(&mut self) {
        for place in 0..self.best.line_count().min(SHORT_LIST) {
            self.lower_list(&|(line, _)| line == place);
        }
        for place in 0..self.best.width(1).unwrap_or(0).min(SHORT_LIST) {
            self.lower_list(&|(line, word)| line > 0 && word == place);
        }
    }

    fn lower_list(&mut self, scope: Scope) {
        let base = self.best.clone();
        let values = base.numbers().filter(|&(at, _)| scope(at));
        let mut magnitudes = sorted(values.map(|(_, value)| value.saturating_abs()).collect());
        let (len, highest) = (magnitudes.len(), magnitudes.last().copied().unwrap_or(0));
        if len < 2 || highest <= LOW {
            return;
        }
        magnitudes.dedup();
        let mut attempt = |magnitude: &mut dyn FnMut(i128) -> i128| {
            !self.subject.must_stop() && self.attempt(with_magnitudes(&base, scope, magnitude))
        };
        // Ranks keep the order and the ties, and a division keeps the proportions.
        let mut rank = |old: i128| 1 + magnitudes.partition_point(|other| *other < old) as i128;
        if attempt(&mut rank) {
            return;
        }
        let mut new_highest = 1;
        while new_highest < highest / 2 {
            let divisor = highest / new_highest;
            if attempt(&mut |old| (old / divisor).max(1)) {
                return;
            }
            new_highest = new_highest.saturating_mul(3);
        }
        if len <= SHORT_LIST {
            // The digits of these numbers in base 3 run through the choices in a scattered order.
            for mut digits in (1..=TRIES).map(|number| number.wrapping_mul(0x9e37_79b9_7f4a_7c15)) {
                let mut next_digit = |_| {
                    digits /= 3;
                    1 + i128::from(digits % 3)
                };
                if attempt(&mut next_digit) {
                    return;
                }
            }
        }
    }
}

fn with_magnitudes(text: &Text, scope: Scope, magnitude: &mut dyn FnMut(i128) -> i128) -> Text {
    text.with_numbers(&mut |at, value| {
        scope(at).then(|| value.signum() * magnitude(value.saturating_abs()))
    })
}
