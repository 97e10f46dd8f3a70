//! What ran besides the generated runs, so that a pass says what it is worth.

use crate::report::wording::size_in_words;

/// With no larger input, a pass says nothing of overflow and speed.
const SMALL_BYTES: usize = 100 << 10;

#[derive(Default)]
pub struct Coverage {
    /// How many of each kind passed.
    pub stored: usize,
    pub shapes: usize,
    from_bounds: usize,
    /// Inputs on which nothing could be concluded.
    pub unconfirmed: usize,
    /// The first failure among those.
    pub seen: Option<String>,
    /// In bytes. It is not asked about such an input again.
    pub too_large_for_brute: Option<usize>,
    largest_bytes: usize,
    bounds: Vec<Bound>,
}

/// Of one read in the validator.
struct Bound {
    key: String,
    name: String,
    /// In an input that passed.
    highest: Option<i64>,
    allowed: i64,
}

impl Coverage {
    /// Of an input that passed.
    pub fn note_bytes(&mut self, bytes: usize) {
        self.largest_bytes = self.largest_bytes.max(bytes);
    }

    /// Each line is a read's key, its highest value in one input, its bound and its name.
    pub fn note_bounds(&mut self, lines: &str, has_passed: bool) {
        self.from_bounds += usize::from(has_passed);
        for line in lines.lines() {
            let words: Vec<&str> = line.splitn(4, ' ').collect();
            let [key, highest, allowed, name] = words[..] else { continue };
            let place = self.bounds.iter().position(|it| it.key == key).unwrap_or_else(|| {
                self.bounds.push(Bound {
                    key: key.into(),
                    name: name.into(),
                    highest: None,
                    allowed: i64::MIN,
                });
                self.bounds.len() - 1
            });
            let bound = &mut self.bounds[place];
            bound.highest = bound.highest.max(highest.parse().ok().filter(|_| has_passed));
            bound.allowed = bound.allowed.max(allowed.parse().unwrap_or(i64::MIN));
        }
    }

    pub fn has_no_large_input(&self) -> bool {
        self.shapes + self.from_bounds == 0
    }

    /// `advice` is the command that would test large inputs.
    pub fn summary(&self, advice: &str) -> String {
        let kinds = [
            (self.stored, "stored case", ""),
            (self.shapes, "large input", " from the generator"),
            (self.from_bounds, "input", " from the validator's bounds"),
        ];
        let counted = |(count, noun, rest): (usize, &str, &str)| {
            format!("{count} {noun}{}{rest}", if count == 1 { "" } else { "s" })
        };
        let passed: Vec<String> =
            kinds.into_iter().filter(|kind| kind.0 > 0).map(counted).collect();
        let mut parts: Vec<String> = Vec::new();
        if !passed.is_empty() {
            parts.push(format!("also passed: {}", passed.join(", ")));
        }
        parts.push(format!("the largest input had {}", size_in_words(self.largest_bytes)));
        if self.unconfirmed > 0 {
            parts.push(counted((
                self.unconfirmed,
                "input",
                " went unchecked, since the brute force failed or was too slow",
            )));
        } else if self.has_no_large_input() && self.largest_bytes < SMALL_BYTES {
            parts.push(format!("overflow and speed are untested; to test them, {advice}"));
        }
        let unreached = self.bounds.iter().filter_map(|bound| {
            let highest = bound.highest.filter(|highest| *highest < bound.allowed)?;
            Some(format!("{} (up to {highest} of {})", bound.name, bound.allowed))
        });
        let unreached: Vec<String> = unreached.collect();
        if !unreached.is_empty() {
            parts.push(format!("bounds not reached: {}", unreached.join(", ")));
        }
        parts.join("; ")
    }
}
