//! Seeded random numbers (SplitMix64). This crate cannot use `src/tools/random.rs`.

use crate::format::interval::Interval;

pub struct Random(pub u64);

impl Random {
    #[inline(always)]
    fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ (bits >> 31)
    }

    #[inline(always)]
    pub fn below(&mut self, end: usize) -> usize {
        ((self.bits() as u128 * end as u128) >> 64) as usize
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    pub fn within(&mut self, range: Interval) -> i128 {
        let len = (range.high - range.low) as u128 + 1;
        let bits = self.bits() as u128;
        if len >> 60 == 0 {
            range.low + ((bits * len) >> 64) as i128
        } else {
            range.low + ((bits << 64 | self.bits() as u128) % len) as i128
        }
    }

    /// Each number of digits is about as likely as any other.
    pub fn of_any_length(&mut self, range: Interval) -> i128 {
        let bits = 128 - range.len().leading_zeros() as usize;
        let high = range.low + ((range.high - range.low) >> self.below(bits));
        self.within(Interval { low: range.low, high })
    }

    /// The items are runs of `width` numbers.
    pub fn shuffle(&mut self, numbers: &mut [i128], width: usize) {
        for last in 1..numbers.len() / width {
            let other = self.below(last + 1);
            for place in 0..width {
                numbers.swap(last * width + place, other * width + place);
            }
        }
    }
}
