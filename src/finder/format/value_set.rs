//! The numbers that `is one of` or `is prime` allows.

use super::expression::INFINITY;
use super::interval::Interval;
use super::primes::is_prime;

pub enum ValueSet {
    /// Rising.
    Listed(Vec<i128>),
    Primes,
}

impl ValueSet {
    pub fn contains(&self, value: i128) -> bool {
        match self {
            ValueSet::Listed(values) => values.binary_search(&value).is_ok(),
            ValueSet::Primes => is_prime(value),
        }
    }

    /// The highest member up to `end`, or else `-INFINITY`.
    pub fn at_most(&self, end: i128) -> i128 {
        let found = match self {
            ValueSet::Listed(values) => values.iter().copied().rfind(|value| *value <= end),
            ValueSet::Primes => (2..=end.min(u64::MAX.into())).rfind(|value| is_prime(*value)),
        };
        found.unwrap_or(-INFINITY)
    }

    /// The lowest member from `start` on, or else `INFINITY`.
    pub fn at_least(&self, start: i128) -> i128 {
        let found = match self {
            ValueSet::Listed(values) => values.iter().copied().find(|value| *value >= start),
            ValueSet::Primes => (start.max(2)..=u64::MAX.into()).find(|value| is_prime(*value)),
        };
        found.unwrap_or(INFINITY)
    }

    /// From the lowest member in the range to the highest. An end beyond 2^64 is no bound, and stays.
    pub fn within(&self, range: Interval) -> Interval {
        let high = if range.high > 1 << 64 { range.high } else { self.at_most(range.high) };
        Interval { low: self.at_least(range.low), high }
    }

    /// The member in the range that is nearest to the value, and the higher one of two.
    pub fn nearest(&self, value: i128, range: Interval) -> i128 {
        let value = range.nearest(value);
        let members = [self.at_least(value), self.at_most(value)].into_iter();
        members
            .filter(|it| range.contains(*it))
            .min_by_key(|it| it.abs_diff(value))
            .unwrap_or(value)
    }
}
