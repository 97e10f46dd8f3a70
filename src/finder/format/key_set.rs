//! A set of keys for values, tuples and words. `HashSet` is slower, both to run and to build.

/// Stirs a value into a key. Two different tuples get the same key once in about 2^128 times.
pub fn combine(key: u128, value: u128) -> u128 {
    let product = (key ^ value).wrapping_mul(0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645);
    (product ^ (product >> 67)).wrapping_add(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835)
}

pub fn pair_key(a: i128, b: i128) -> u128 {
    combine(combine(0, a as u128), b as u128)
}

/// Open addressing. Zero marks a free place.
#[derive(Default)]
pub struct KeySet {
    places: Vec<u128>,
    len: usize,
}

impl KeySet {
    /// Where the key is, or where it would go.
    fn place(&self, key: u128) -> usize {
        let mask = self.places.len() - 1;
        let mut place = (key >> 24) as usize & mask;
        while self.places[place] != 0 && self.places[place] != key {
            place = (place + 1) & mask;
        }
        place
    }

    pub fn contains(&self, key: u128) -> bool {
        self.len > 0 && self.places[self.place(key)] != 0
    }

    /// Whether the key is new.
    pub fn insert(&mut self, key: u128) -> bool {
        if 2 * self.len >= self.places.len() {
            let larger = vec![0; (2 * self.places.len()).max(16)];
            for old in std::mem::replace(&mut self.places, larger) {
                if old != 0 {
                    let place = self.place(old);
                    self.places[place] = old;
                }
            }
        }
        let place = self.place(key);
        let is_new = self.places[place] == 0;
        self.places[place] = key;
        self.len += usize::from(is_new);
        is_new
    }
}
