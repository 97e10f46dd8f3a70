//! Says where and why an input does not fit.

use super::Reader;
use crate::format::expression::Slot;

const MOST_SHOWN_BYTES: usize = 30;

pub struct Misfit {
    pub message: String,
    /// The line of the format that it breaks.
    pub rule: usize,
}

pub fn shown(word: &[u8]) -> String {
    let start = String::from_utf8_lossy(&word[..word.len().min(MOST_SHOWN_BYTES)]);
    format!("{start:?}{}", if word.len() > MOST_SHOWN_BYTES { "…" } else { "" })
}

impl Reader<'_> {
    pub(super) fn misfit(&self, input_line: usize, what: &str, rule: usize) -> Misfit {
        let message = format!("line {input_line}: {what} {}", self.state.format.quote(&[rule]));
        Misfit { message, rule }
    }

    pub(super) fn unexpected(&self, word: &[u8], wanted: &str, rule: usize) -> Misfit {
        let found = match word {
            [] if self.cursor.is_at_end() => "the input ends".into(),
            [] => "the line ends".into(),
            _ => format!("{} stands", shown(word)),
        };
        self.misfit(self.cursor.line, &format!("{found} where {wanted} should be, in"), rule)
    }

    pub(super) fn broken_total(&self, rule: usize) -> Misfit {
        let mut what = String::new();
        for (total, &sum) in self.state.format.totals.iter().zip(&self.state.sums) {
            if total.line == rule {
                let sum = if total.is_negated { sum.saturating_neg() } else { sum };
                what = format!("the {} is {sum}, which breaks", total.title);
            }
        }
        self.misfit(self.cursor.line.max(2) - 1, &what, rule)
    }

    /// It gives the values of the variable, and of the others in `slots`.
    pub(super) fn broken_rule(&self, id: usize, slots: &[Slot], rule: usize) -> Misfit {
        let mut what = String::new();
        for (other, variable) in self.state.format.variables.iter().enumerate() {
            if other == id || slots.contains(&Slot::Value(other)) {
                what += &format!("{} = {}, ", variable.title(), self.state.slots.values[other]);
            }
        }
        self.misfit(self.cursor.line, &(what + "which breaks"), rule)
    }
}
