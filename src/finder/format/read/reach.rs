//! How near an input comes to the bounds of its format.

use super::Reader;
use crate::format::expression::INFINITY;

/// One bound. Every input of a format has the same ones, in the same order.
#[derive(Debug, PartialEq)]
pub struct Reach {
    /// Such as `n`, `|s|` or `sum of n`.
    pub name: String,
    pub is_lower: bool,
    /// The widest that the bound is in any input.
    pub allowed: i128,
    /// `None` if the input has no such value.
    pub nearest: Option<i128>,
}

impl Reader<'_> {
    pub fn reaches(&self) -> Vec<Reach> {
        let format = self.state.format;
        let mut reaches: Vec<Reach> = Vec::new();
        for (variable, seen) in format.variables.iter().zip(&self.seen) {
            // A list such as `empty[0]` only stands for an empty line.
            let is_empty = |id: usize| format.loops[id].count.as_constant() == Some(0);
            if variable.in_loop.is_some_and(is_empty) || !variable.listed_words().is_empty() {
                continue;
            }
            let range = variable.bounds.widest;
            for (is_lower, allowed, nearest) in
                [(true, range.low, seen.low), (false, range.high, seen.high)]
            {
                let nearest = (seen.low <= seen.high).then_some(nearest);
                reaches.push(Reach { name: variable.title(), is_lower, allowed, nearest });
            }
        }
        let ranges = format.ranges();
        for (total, &sum) in format.totals.iter().zip(&self.highest_sums) {
            let sign = if total.is_negated { -1 } else { 1 };
            reaches.push(Reach {
                name: total.title.clone(),
                is_lower: total.is_negated,
                allowed: format.interval(&total.limit, &ranges).high.saturating_mul(sign),
                nearest: (sum > -INFINITY).then(|| sum * sign),
            });
        }
        reaches
    }
}
