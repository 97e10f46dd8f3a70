//! Looks for a value that meets the conditions that are not bounds, near to the wanted one.

use super::choose::Chooser;
use crate::format::interval::{bisect, Interval};

/// On each side of the wanted value.
const NEIGHBOURS: i128 = 4;
const RANDOM_TRIES: usize = 32;
/// At last, so many values are tried in order.
const SHORT_SCAN: i128 = 1 << 10;
const LONG_SCAN: i128 = 1 << 20;

impl Chooser<'_> {
    pub(super) fn fits(&mut self, id: usize, value: i128) -> bool {
        let variable = &self.state.format.variables[id];
        self.state.slots.values[id] = value;
        let fits = self.state.first_broken(&variable.bounds.others).is_none()
            && variable.value_set().map_or(true, |set| set.contains(value))
            && (variable.word.is_some() || self.state.broken_group_rule(id).is_none());
        self.misses += usize::from(!fits);
        fits
    }

    /// The nearest value that leaves the remainder that a rule asks for.
    fn congruent(&self, id: usize, range: Interval, value: i128) -> i128 {
        let Some((divisor, remainder)) = &self.state.format.variables[id].congruence else {
            return value;
        };
        let divisor = divisor.evaluate(&self.state.slots).saturating_abs().max(1);
        let excess =
            value.saturating_sub(remainder.evaluate(&self.state.slots)).rem_euclid(divisor);
        let below = value - excess;
        range.nearest(if below < range.low { below.saturating_add(divisor) } else { below })
    }

    pub(super) fn search(&mut self, id: usize, range: Interval, wanted: i128) -> Option<i128> {
        let wanted = self.congruent(id, range, wanted);
        if self.fits(id, wanted) {
            return Some(wanted);
        }
        // First the neighbours, then ever further away, as far as both ends.
        let mut distance: i128 = 1;
        while distance / 2 < range.len() {
            for value in [wanted - distance, wanted + distance] {
                let value = self.member_up_to(id, range.nearest(value));
                if self.fits(id, value) {
                    return Some(bisect(value, wanted, &mut |it| self.fits(id, it)));
                }
            }
            distance += if distance < NEIGHBOURS { 1 } else { distance };
        }
        let tries = range.len().min(RANDOM_TRIES as i128);
        for _ in 0..tries {
            let value = self.drawer.random.within(range);
            let value = self.member_up_to(id, self.congruent(id, range, value));
            if self.fits(id, value) {
                return Some(value);
            }
        }
        // A distinct list may have just one value left. Otherwise it is quicker to start again.
        let is_distinct =
            matches!(&self.state.format.variables[id].tuples[..], [(_, it)] if it.len() == 1);
        let scanned = if is_distinct && range.len() <= LONG_SCAN { LONG_SCAN } else { SHORT_SCAN };
        (range.low..range.low + range.len().min(scanned)).find(|&value| self.fits(id, value))
    }
}
