//! Draws the numbers of a list, as its shape asks.

use super::random::Random;
use crate::format::interval::Interval;
use crate::format::primes::highest_up_to;
use crate::format::value_set::ValueSet;
use crate::format::Shape;

const MOST_PRIME_SEARCHES: usize = 16;
/// Beyond it, an `f64` starts to round products and logarithms.
const WIDE_RANGE: i128 = 1 << 32;
const FACTORS: [i128; 22] =
    [2, 3, 2, 5, 2, 3, 7, 2, 11, 13, 2, 3, 5, 17, 19, 2, 23, 7, 3, 29, 31, 37];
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
    NearSquare,
    NearPower,
    NearLiteral,
}

const BIASES: [Bias; 11] = [
    Bias::Lowest,
    Bias::Highest,
    Bias::NearLowest,
    Bias::NearHighest,
    Bias::Earlier,
    Bias::NearZero,
    Bias::AnyLength,
    Bias::Uniform,
    Bias::NearSquare,
    Bias::NearPower,
    Bias::NearLiteral,
];

/// Where a value stands in its list.
#[derive(Clone, Copy)]
pub struct Place {
    pub index: i128,
    pub count: i128,
}

pub struct Drawer {
    pub random: Random,
    /// How far from zero a small value may be in this test.
    spread: i128,
    /// How many letters the words of a small input use, at most.
    pub letters: usize,
    /// Half of the biased values in this test follow it.
    favourite: Bias,
    earlier: [i128; EARLIER_VALUES],
    literals: Vec<i128>,
    /// Upper bounds, each with the highest primes up to it.
    primes: Vec<(i128, Vec<i128>)>,
}

impl Drawer {
    pub fn new(seed: u64, literals: Vec<i128>) -> Drawer {
        let mut drawer = Drawer {
            random: Random(seed),
            spread: 0,
            letters: 0,
            favourite: Bias::Uniform,
            earlier: [0; EARLIER_VALUES],
            literals,
            primes: Vec::new(),
        };
        drawer.vary();
        drawer
    }

    /// For each test, so that the tests of one input differ as much as two inputs do.
    pub fn vary(&mut self) {
        self.spread = [1, 2, 3, 5, 9, 20][self.random.below(6)];
        self.letters = [2, 3, usize::MAX][self.random.below(3)];
        self.favourite = BIASES[self.random.below(BIASES.len())];
    }

    /// The range must not be empty.
    pub fn draw(&mut self, shape: Shape, range: Interval, place: Place) -> i128 {
        let Place { index, count } = place;
        let step = |index: i128| (range.high - range.low).saturating_mul(index) / (count - 1);
        let high_if = |is_high: bool| if is_high { range.high } else { range.low };
        match shape {
            Shape::Highest => range.high,
            Shape::Lowest => range.low,
            Shape::Halfway => range.low + (range.high - range.low) / 2,
            Shape::ManyDivisors => self.with_many_divisors(range),
            Shape::BothEnds => high_if(self.random.one_in(2)),
            Shape::Rising if count > 1 => range.low + step(index),
            Shape::Falling if count > 1 => range.high - step(index),
            Shape::UpAndDown if count > 1 => range.low + step(2 * index.min(count - 1 - index)),
            Shape::HighFirst => high_if(index == 0),
            Shape::HighLast => high_if(index == count - 1),
            Shape::LowFirst => high_if(index != 0),
            Shape::LowLast => high_if(index != count - 1),
            Shape::LargePrimes => self.large_prime(range),
            Shape::Small => self.small(range),
            Shape::Biased => self.biased(range, count == 1),
            _ => self.random.within(range),
        }
    }

    /// Listed values are drawn by their places, so that a gap favours none of them.
    pub fn draw_from(
        &mut self,
        set: Option<&ValueSet>,
        shape: Shape,
        range: Interval,
        place: Place,
    ) -> i128 {
        let Some(ValueSet::Listed(listed)) = set else { return self.draw(shape, range, place) };
        let low = listed.partition_point(|value| *value < range.low) as i128;
        let high = listed.partition_point(|value| *value <= range.high) as i128 - 1;
        if low > high {
            return range.low;
        }
        listed[self.draw(shape, Interval { low, high }, place) as usize]
    }

    fn small(&mut self, range: Interval) -> i128 {
        let centre = range.nearest(0);
        let (low, high) = (centre - self.spread, centre + self.spread);
        self.random.within(Interval { low: range.nearest(low), high: range.nearest(high) })
    }

    /// The value itself or a neighbour. The one below is what rounds up to it.
    fn near(&mut self, value: i128) -> i128 {
        value.saturating_add([-1, -1, 0, 1][self.random.below(4)])
    }

    fn bias(&mut self, range: Interval, is_alone: bool) -> Bias {
        // A value that is alone gets one draw for each input, and most other biases give only a few values.
        if is_alone && range.len() > WIDE_RANGE && self.random.one_in(2) {
            [Bias::NearSquare, Bias::NearPower][self.random.below(2)]
        } else if self.random.one_in(2) {
            self.favourite
        } else {
            BIASES[self.random.below(BIASES.len())]
        }
    }

    fn biased(&mut self, range: Interval, is_alone: bool) -> i128 {
        let value = match self.bias(range, is_alone) {
            Bias::Lowest => range.low,
            Bias::Highest => range.high,
            Bias::NearLowest => range.low + self.random.below(3) as i128,
            Bias::NearHighest => range.high - self.random.below(3) as i128,
            Bias::Earlier => self.earlier[self.random.below(EARLIER_VALUES)],
            Bias::NearZero => self.small(range),
            Bias::AnyLength => self.random.of_any_length(range),
            Bias::Uniform => self.random.within(range),
            Bias::NearSquare => {
                let value = self.random.within(range);
                let root = (value.unsigned_abs() as f64).sqrt() as i128;
                self.near(value.signum() * root * root)
            }
            Bias::NearPower => {
                let value = self.random.within(range);
                let base: i128 = if self.random.one_in(2) { 2 } else { 10 };
                let exponents = value.abs().max(1).ilog(base) as usize + 1;
                // The higher of two, since the highest powers are where rounding shows.
                let exponent =
                    self.random.below(exponents).max(self.random.below(exponents)) as u32;
                self.near(value.signum() * base.pow(exponent))
            }
            Bias::NearLiteral => match self.literals.get(self.random.below(self.literals.len())) {
                Some(&literal) => self.near(literal),
                None => self.random.within(range),
            },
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

    /// The lower a prime, the more often it is a factor, as in a highly composite number.
    fn with_many_divisors(&mut self, range: Interval) -> i128 {
        let mut product: i128 = 1;
        let mut place = self.random.below(4);
        while product <= range.high / 2 {
            let factor = FACTORS[place % FACTORS.len()];
            if product <= range.high / factor {
                product *= factor;
            }
            place += 1;
        }
        range.nearest(product)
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
