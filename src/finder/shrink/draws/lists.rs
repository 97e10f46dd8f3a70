//! Takes items out of lists: their draws go, and an earlier count goes down.

use super::Shrinker;
use crate::random::steering::Draw;
use std::ops::Range;

/// Costlier edits are tried only on so few draws.
const FEW_DRAWS: usize = 80;

impl Shrinker<'_> {
    pub(super) fn shorten_lists(&mut self) {
        let mut items = (self.best.draws.len() / 2).next_power_of_two();
        while items > 0 && !self.subject.must_stop() {
            let mut start = 1;
            let mut counts = self.counts();
            while start < self.best.draws.len() && !self.subject.must_stop() {
                if self.attempt_shorter(self.without_items(start, items, &counts)) {
                    counts = self.counts();
                } else {
                    start += (items / 2 * self.period(start)).clamp(1, 2 * items);
                }
            }
            items /= 2;
        }
        loop {
            let candidates = self.regrouped();
            if !self.attempt_shorter(candidates) {
                return;
            }
        }
    }

    fn attempt_shorter(&mut self, candidates: Vec<Vec<i128>>) -> bool {
        let most_draws = self.best.draws.len() - 1;
        candidates.into_iter().any(|values| self.attempt_within(values, most_draws))
    }

    /// The draws that decide how many follow. Each kind is tested once, by lowering one.
    fn counts(&mut self) -> Vec<usize> {
        let draws = self.best.draws.clone();
        let mut counts = Vec::new();
        let shape = |draw: &Draw| (draw.call_id, draw.low, draw.high);
        for (i, draw) in draws.iter().enumerate() {
            if i > 0 && shape(draw) == shape(&draws[i - 1]) {
                continue;
            }
            let kind = (draw.call_id, draw.low);
            if draw.value > draw.low && self.kinds.iter().all(|known| known.0 != kind) {
                let mut values = self.values();
                values[i] -= 1;
                let is_count =
                    self.replay(values).map_or(true, |sample| sample.draws.len() != draws.len());
                self.kinds.push((kind, is_count));
            }
            if self.kinds.contains(&(kind, true)) {
                counts.push(i);
            }
        }
        counts
    }

    /// How far it is to the next draw of the same call.
    fn next_alike(&self, place: usize) -> Option<usize> {
        let draws = &self.best.draws;
        (1..draws.len() - place).find(|gap| draws[place + gap].call_id == draws[place].call_id)
    }

    /// The draws per item, in the loop that made this draw.
    fn period(&self, place: usize) -> usize {
        let draws = &self.best.draws;
        let back = (1..place).find(|gap| draws[place - gap].call_id == draws[place].call_id);
        back.into_iter().chain(self.next_alike(place)).min().unwrap_or(1)
    }

    /// The values with that count lowered, and without the draws at those places.
    fn edited(&self, count: usize, by: usize, deleted: Range<usize>) -> Vec<i128> {
        let mut values = self.values();
        values[count] -= by as i128;
        delete(&mut values, deleted);
        values
    }

    fn without_items(&self, start: usize, items: usize, counts: &[usize]) -> Vec<Vec<i128>> {
        let draws = &self.best.draws;
        let period = self.period(start);
        let block = |length: usize| start..start + length;
        let before: Vec<usize> = counts.iter().copied().filter(|&count| count < start).collect();
        let is_likely = |&(rank, _): &(usize, &usize)| rank < 2 || rank + 2 >= before.len();
        let mut candidates = Vec::new();
        for (_, &count) in before.iter().enumerate().rev().filter(is_likely) {
            if draws[count].value - (items as i128) < draws[count].low {
                continue;
            }
            candidates.push(self.edited(count, items, block(items * period)));
            // The same items of a second list of that length.
            let twin = start.saturating_add((draws[count].value as usize).saturating_mul(period));
            if twin < draws.len() {
                let mut values = self.edited(count, items, twin..twin + items * period);
                delete(&mut values, block(items * period));
                candidates.push(values);
            }
            if items > 1 {
                continue;
            }
            // An item that is itself a list, or several draws of one call.
            let short_lengths = (2..5).filter(|_| draws.len() < FEW_DRAWS / 4);
            let lengths = self.next_alike(start).into_iter().chain(short_lengths);
            candidates.extend(lengths.map(|length| self.edited(count, 1, block(length))));
            if draws.len() < FEW_DRAWS {
                candidates.push(self.with_positions_lowered(count, start, period));
            }
        }
        // A loop with no count, such as one that draws again until it gets a new value.
        if before.is_empty()
            || draws.len() > 2 * self.best.input.len()
            || draws.len() < FEW_DRAWS / 4
        {
            candidates.push(self.edited(0, 0, block(items * period)));
        }
        candidates
    }

    /// Without the item at `start`, where later draws are positions in its list.
    fn with_positions_lowered(&self, count: usize, start: usize, period: usize) -> Vec<i128> {
        let draws = &self.best.draws;
        let position =
            draws[count..start].iter().filter(|draw| draw.call_id == draws[start].call_id).count();
        let mut values = self.edited(count, 1, start..start + period);
        for (value, draw) in values.iter_mut().skip(start).zip(draws.iter().skip(start + period)) {
            if draw.high <= draws[count].value && draw.value - draw.low > position as i128 {
                *value -= 1;
            }
        }
        values
    }

    /// Two neighbouring lists as one; or a list with an item less, and the rest at a bound.
    fn regrouped(&mut self) -> Vec<Vec<i128>> {
        let counts = self.counts();
        let draws = &self.best.draws;
        let mut candidates = Vec::new();
        for (rank, &count) in counts.iter().enumerate().filter(|_| draws.len() < 4 * FEW_DRAWS) {
            let outer_counts = counts[..rank]
                .iter()
                .filter(|&&outer| draws[outer].call_id != draws[count].call_id);
            if let Some(second) = self.next_alike(count).map(|gap| count + gap) {
                for &outer in outer_counts {
                    let mut joined = self.edited(outer, 1, second..second + 1);
                    joined[count] += draws[second].value;
                    candidates.push(joined);
                }
            }
            if count + 1 < draws.len() && draws[count].value > draws[count].low {
                for call_id in self.call_ids() {
                    candidates.push(self.shorter_and_at_bound(count, call_id, |draw| draw.high));
                    candidates.push(self.shorter_and_at_bound(count, call_id, |draw| draw.low));
                }
            }
        }
        candidates
    }

    fn shorter_and_at_bound(
        &self,
        count: usize,
        call_id: u32,
        bound: fn(&Draw) -> i128,
    ) -> Vec<i128> {
        let mut values = self.values();
        for (value, draw) in values.iter_mut().zip(&self.best.draws).skip(count + 1) {
            if draw.call_id == call_id {
                *value = bound(draw);
            }
        }
        values[count] -= 1;
        delete(&mut values, count + 1..count + 1 + self.period(count + 1));
        values
    }
}

fn delete(values: &mut Vec<i128>, places: Range<usize>) {
    values.drain(places.start.min(values.len())..places.end.min(values.len()));
}
