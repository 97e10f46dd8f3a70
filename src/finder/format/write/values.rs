//! Draws the numbers of a list, as `Values` asks.

use super::random::Random;
use crate::format::interval::Interval;
use crate::format::primes::highest_up_to;
use crate::format::shape::Values;
use crate::format::value_set::ValueSet;

const MOST_PRIME_SEARCHES: usize = 16;
const EARLIER_VALUES: usize = 8;

#[derive(Clone, Copy)]
enum Bias {
    Lowest,
    Highest,
    NearLowest,
    NearHighest,
    Earlier,
    NearZero,
    AnyLength,
    Uniform,
}

const BIASES: [Bias; 8] = [
    Bias::Lowest,
    Bias::Highest,
    Bias::NearLowest,
    Bias::NearHighest,
    Bias::Earlier,
    Bias::NearZero,
    Bias::AnyLength,
    Bias::Uniform,
];

/// Where a value stands in its list.
#[derive(Clone, Copy)]
pub struct Place {
    pub index: i128,
    pub count: i128,
}

pub struct Drawer {
    pub random: Random,
    /// How far from zero a small value may be in this input.
    spread: i128,
    /// How many letters the words of a small input use, at most.
    pub letters: usize,
    /// Half of the biased values in this input follow it.
    favourite: Bias,
    earlier: [i128; EARLIER_VALUES],
    /// Upper bounds, each with the highest primes up to it.
    primes: Vec<(i128, Vec<i128>)>,
}

impl Drawer {
    pub fn new(seed: u64) -> Drawer {
        let mut random = Random(seed);
        Drawer {
            spread: [1, 2, 3, 5, 9, 20][random.below(6)],
            letters: [2, 3, usize::MAX][random.below(3)],
            favourite: BIASES[random.below(BIASES.len())],
            random,
            earlier: [0; EARLIER_VALUES],
            primes: Vec::new(),
        }
    }

    /// The range must not be empty.
    pub fn draw(&mut self, values: Values, range: Interval, place: Place) -> i128 {
        let step = || (range.high - range.low).saturating_mul(place.index) / (place.count - 1);
        match values {
            Values::Highest => range.high,
            Values::Lowest => range.low,
            Values::Ends if self.random.one_in(2) => range.low,
            Values::Ends => range.high,
            Values::Rising if place.count > 1 => range.low + step(),
            Values::Falling if place.count > 1 => range.high - step(),
            Values::Random | Values::Rising | Values::Falling => self.random.within(range),
            Values::LargePrimes => self.large_prime(range),
            Values::Small => self.small(range),
            Values::Biased => self.biased(range),
        }
    }

    /// Listed values are drawn by their places, so that a gap favours none of them.
    pub fn draw_from(
        &mut self,
        set: Option<&ValueSet>,
        values: Values,
        range: Interval,
        place: Place,
    ) -> i128 {
        let Some(ValueSet::Listed(listed)) = set else { return self.draw(values, range, place) };
        let low = listed.partition_point(|value| *value < range.low) as i128;
        let high = listed.partition_point(|value| *value <= range.high) as i128 - 1;
        if low > high {
            return range.low;
        }
        listed[self.draw(values, Interval { low, high }, place) as usize]
    }

    fn small(&mut self, range: Interval) -> i128 {
        let centre = range.nearest(0);
        let (low, high) = (centre - self.spread, centre + self.spread);
        self.random.within(Interval { low: range.nearest(low), high: range.nearest(high) })
    }

    fn biased(&mut self, range: Interval) -> i128 {
        let other = BIASES[self.random.below(BIASES.len())];
        let value = match if self.random.one_in(2) { self.favourite } else { other } {
            Bias::Lowest => range.low,
            Bias::Highest => range.high,
            Bias::NearLowest => range.low + self.random.below(3) as i128,
            Bias::NearHighest => range.high - self.random.below(3) as i128,
            Bias::Earlier => self.earlier[self.random.below(EARLIER_VALUES)],
            Bias::NearZero => self.small(range),
            Bias::AnyLength => self.random.of_any_length(range),
            Bias::Uniform => self.random.within(range),
        };
        let value = if range.contains(value) { value } else { self.random.within(range) };
        // Each value replaces about half of the earlier ones, so the latest are the likeliest.
        for place in 0..EARLIER_VALUES {
            if self.random.one_in(2) {
                self.earlier[place] = value;
            }
        }
        value
    }

    /// A bound that keeps changing, as in `a ≤ b`, gets random values: the search is slow.
    fn large_prime(&mut self, range: Interval) -> i128 {
        let mut known = 0;
        while known < self.primes.len() && self.primes[known].0 != range.high {
            known += 1;
        }
        if known == self.primes.len() && known < MOST_PRIME_SEARCHES {
            self.primes.push((range.high, highest_up_to(range.high)));
        }
        let primes = self.primes.get(known).map_or(&[][..], |(_, primes)| primes);
        match primes.get(self.random.below(primes.len())) {
            Some(&prime) if prime >= range.low => prime,
            _ => self.random.within(range),
        }
    }
}
