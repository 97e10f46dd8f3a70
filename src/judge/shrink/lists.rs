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
            let (mut start, mut counts) = (1, self.counts());
            while start < self.best.draws.len() && !self.subject.must_stop() {
                if self
                    .without_items(start, items, &counts)
                    .into_iter()
                    .any(|values| self.attempt_shorter(values))
                {
                    counts = self.counts();
                } else {
                    start += if items == 1 {
                        1
                    } else {
                        (items / 2 * self.period(start)).min(2 * items)
                    };
                }
            }
            items /= 2;
        }
        while self.regrouped().into_iter().any(|values| self.attempt_shorter(values)) {}
    }

    fn attempt_shorter(&mut self, values: Vec<i128>) -> bool {
        self.attempt_within(values, self.best.draws.len() - 1)
    }

    /// The draws that decide how many follow. Each kind is tested once, by lowering one.
    fn counts(&mut self) -> Vec<usize> {
        let (draws, mut counts) = (self.best.draws.clone(), Vec::new());
        let shape = |draw: &Draw| (draw.site, draw.low, draw.high);
        for (i, draw) in draws.iter().enumerate() {
            if i > 0 && shape(draw) == shape(&draws[i - 1]) {
                continue;
            }
            let kind = (draw.site, draw.low);
            if draw.value > draw.low && self.kinds.iter().all(|known| known.0 != kind) {
                let mut values = self.values();
                values[i] -= 1;
                let is_count =
                    self.replay(values).map_or(true, |sample| sample.draws.len() != draws.len());
                self.kinds.push((kind, is_count));
            }
            counts.extend(self.kinds.contains(&(kind, true)).then_some(i));
        }
        counts
    }

    /// How far it is to the next draw of the same call.
    fn next_alike(&self, place: usize) -> Option<usize> {
        let draws = &self.best.draws;
        (1..draws.len() - place).find(|gap| draws[place + gap].site == draws[place].site)
    }

    /// The draws per item, in the loop that made this draw.
    fn period(&self, place: usize) -> usize {
        let draws = &self.best.draws;
        let back = (1..place).find(|gap| draws[place - gap].site == draws[place].site);
        back.into_iter().chain(self.next_alike(place)).min().unwrap_or(1)
    }

    fn edited(&self, count: usize, by: usize, gone: &[Range<usize>]) -> Vec<i128> {
        let mut values = self.values();
        values[count] -= by as i128;
        for range in gone.iter().rev() {
            values.drain(range.start.min(values.len())..range.end.min(values.len()));
        }
        values
    }

    fn without_items(&self, start: usize, items: usize, counts: &[usize]) -> Vec<Vec<i128>> {
        let (draws, period) = (&self.best.draws, self.period(start));
        let block = |length: usize| [start..start + length, 0..0];
        let before: Vec<usize> = counts.iter().copied().filter(|&count| count < start).collect();
        let is_likely = |&(rank, _): &(usize, &usize)| rank < 2 || rank + 2 >= before.len();
        let mut candidates = Vec::new();
        for (_, &count) in before.iter().enumerate().rev().filter(is_likely) {
            if draws[count].value - (items as i128) < draws[count].low {
                continue;
            }
            candidates.push(self.edited(count, items, &block(items * period)));
            // The same items of a second list of that length.
            let twin = start.saturating_add((draws[count].value as usize).saturating_mul(period));
            if twin < draws.len() {
                candidates.push(self.edited(
                    count,
                    items,
                    &[start..start + items * period, twin..twin + items * period],
                ));
            }
            if items > 1 {
                continue;
            }
            // An item that is itself a list, or several draws of one call.
            let lengths = self
                .next_alike(start)
                .into_iter()
                .chain((2..5).filter(|_| draws.len() < FEW_DRAWS / 4));
            candidates.extend(lengths.map(|length| self.edited(count, 1, &block(length))));
            // Later draws may be positions in this list.
            let position =
                draws[count..start].iter().filter(|draw| draw.site == draws[start].site).count()
                    as i128;
            let mut shifted = self.edited(count, 1, &block(period));
            for (value, draw) in
                shifted.iter_mut().skip(start).zip(draws.iter().skip(start + period))
            {
                *value -=
                    i128::from(draw.high <= draws[count].value && draw.value - draw.low > position);
            }
            candidates.extend((draws.len() < FEW_DRAWS).then_some(shifted));
        }
        // A loop with no count, such as one that draws again until it gets a new value.
        if before.is_empty()
            || draws.len() > 2 * self.best.input.len()
            || draws.len() < FEW_DRAWS / 4
        {
            candidates.push(self.edited(0, 0, &block(items * period)));
        }
        candidates
    }

    /// Two neighbouring lists as one; or a list with an item less, and the rest at a bound.
    fn regrouped(&mut self) -> Vec<Vec<i128>> {
        let (counts, mut candidates) = (self.counts(), Vec::new());
        let draws = &self.best.draws;
        for (rank, &count) in counts.iter().enumerate().filter(|_| draws.len() < 4 * FEW_DRAWS) {
            if let Some(second) = self.next_alike(count).map(|gap| count + gap) {
                for &outer in
                    counts[..rank].iter().filter(|&&outer| draws[outer].site != draws[count].site)
                {
                    let mut joined = self.edited(outer, 1, &[second..second + 1, 0..0]);
                    joined[count] += draws[second].value;
                    candidates.push(joined);
                }
            }
            for (site, is_high) in
                self.sites().into_iter().flat_map(|site| [(site, true), (site, false)])
            {
                let mut values = self.values();
                for (value, draw) in values
                    .iter_mut()
                    .zip(draws)
                    .skip(count + 1)
                    .filter(|(_, draw)| draw.site == site)
                {
                    *value = if is_high { draw.high } else { draw.low };
                }
                if count + 1 < draws.len() && draws[count].value > draws[count].low {
                    values[count] -= 1;
                    values.drain(count + 1..draws.len().min(count + 1 + self.period(count + 1)));
                    candidates.push(values);
                }
            }
        }
        candidates
    }
}
