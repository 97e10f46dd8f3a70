//! Seeded random numbers for generators and tests (SplitMix64).
//! The same seed gives the same numbers on every machine.

// Each user needs only some of this.
#![allow(dead_code)]

pub struct Random(u64);

/// Reads `gen SEED SIZE`, and returns the seeded generator and SIZE.
pub fn from_args() -> (Random, i64) {
    let argument = |place: usize| -> u64 {
        let parsed = std::env::args().nth(place).and_then(|a| a.parse().ok());
        parsed.unwrap_or_else(|| {
            eprintln!("usage: gen SEED SIZE (two whole numbers)");
            std::process::exit(2)
        })
    };
    (Random::new(argument(1)), argument(2) as i64)
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Random(seed)
    }

    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        assert!(low <= high, "no number lies between {low} and {high}");
        let span = u128::from(high.abs_diff(low)) + 1;
        low.wrapping_add(((u128::from(self.bits()) * span) >> 64) as i64)
    }

    /// `count` numbers from `low` to `high`, separated by blanks.
    pub fn line(&mut self, count: i64, low: i64, high: i64) -> String {
        let numbers = (0..count).map(|_| self.between(low, high).to_string());
        numbers.collect::<Vec<String>>().join(" ")
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.between(0, items.len() as i64 - 1) as usize]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.between(0, last as i64) as usize);
        }
    }
}
