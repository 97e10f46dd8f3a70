//! Moves values towards zero.

use super::Shrinker;
use crate::random::steering::Draw;

/// Tried one by one before a bisection, which needs a failure that grows with the value.
const SMALL_STEPS: i128 = 4;
/// Random changes are tried only on so few draws.
const MOST_DRAWS_TO_VARY: usize = 60;
const RANDOM_TRIES: usize = 200;
/// Random changes leave larger values alone: trading one for another gains nothing.
const SMALL: i128 = 100;

impl Shrinker<'_> {
    pub(super) fn call_ids(&self) -> Vec<u32> {
        let mut call_ids = Vec::new();
        for draw in &self.best.draws[1..] {
            if !call_ids.contains(&draw.call_id) {
                call_ids.push(draw.call_id);
            }
        }
        call_ids
    }

    /// Gives all the draws of one call their simplest value at once.
    pub(super) fn simplify_calls(&mut self) {
        for call_id in self.call_ids() {
            let flat =
                |draw: &Draw| if draw.call_id == call_id { draw.simplest() } else { draw.value };
            self.attempt(self.best.draws.iter().map(flat).collect());
        }
    }

    /// Each value together with its equals, and then alone. SIZE comes last.
    pub(super) fn lower_values(&mut self) {
        for place in (1..self.best.draws.len()).chain([0]) {
            if self.subject.must_stop() {
                return;
            }
            let Some(&draw) = self.best.draws.get(place) else { continue };
            let equals = |same: &dyn Fn(&Draw) -> bool| -> Vec<usize> {
                let is_equal = |&i: &usize| {
                    self.best.draws[i].value == draw.value && same(&self.best.draws[i])
                };
                (1..self.best.draws.len()).filter(is_equal).collect()
            };
            let mut groups =
                vec![equals(&|_| true), equals(&|other| other.high == draw.high), vec![place]];
            groups.dedup();
            for group in groups.iter().filter(|group| group.first() == Some(&place)) {
                self.lower(group);
            }
        }
    }

    fn lower(&mut self, places: &[usize]) {
        let Some(&draw) = self.best.draws.get(places[0]) else {
            return;
        };
        let simplest = draw.simplest();
        let sign = draw.value.signum();
        let mut fails_at = |distance: i128| {
            let mut values = self.values();
            let value = simplest + sign * distance;
            for (i, old) in values.iter_mut().enumerate() {
                *old = if places.binary_search(&i).is_ok() { value } else { *old };
            }
            self.attempt(values)
        };
        let mut failing = (draw.value - simplest).abs();
        if (0..failing.min(SMALL_STEPS)).any(&mut fails_at) || failing == 0 {
            return;
        }
        // If nothing just below fails, the bisection is over before it starts.
        if let Some(step) = (1..failing.min(SMALL_STEPS)).find(|step| fails_at(failing - step)) {
            let mut passing = 0;
            failing -= step;
            while passing + 1 < failing {
                // Climbing from below is quick where the answer is small.
                let middle = ((passing + failing) / 2).min(passing.max(8).saturating_pow(2));
                if fails_at(middle) {
                    failing = middle;
                } else {
                    passing = middle;
                }
            }
        } else if let Some(smaller) =
            [1000, 10, 2].into_iter().map(|part| failing / part).find(|&d| fails_at(d))
        {
            failing = smaller;
        }
        if sign < 0 {
            fails_at(-failing);
        }
    }

    /// Where no single step helps, lowers one draw and redraws others at random.
    pub(super) fn vary_at_random(&mut self) -> bool {
        let draws = self.best.draws.clone();
        let distance = |draw: &Draw| (draw.value - draw.simplest()).abs();
        let lowerable: Vec<usize> =
            (1..draws.len()).filter(|&i| (1..=SMALL).contains(&distance(&draws[i]))).collect();
        if lowerable.is_empty() || draws.len() > MOST_DRAWS_TO_VARY {
            return false;
        }
        (0..RANDOM_TRIES).any(|_| {
            let mut below = |count: i128| i128::from(self.random.bits()) % count.max(1);
            let first_few = 1 + below(lowerable.len() as i128);
            let lowered = lowerable[below(first_few) as usize];
            let odds = 1 + below(3);
            let mut values: Vec<i128> = draws.iter().map(|draw| draw.value).collect();
            for (i, draw) in draws.iter().enumerate().skip(1) {
                let distance = distance(draw);
                if i == lowered {
                    let step = 1 + below(distance) * below(2);
                    values[i] -= draw.value.signum() * step;
                } else if distance <= SMALL && below(odds) == 0 {
                    let low = draw.low.max(draw.simplest() - 2 * distance - 4);
                    let high = draw.high.min(draw.simplest() + 2 * distance + 4);
                    values[i] = low + below(high - low + 1);
                }
            }
            self.attempt(values)
        })
    }
}
