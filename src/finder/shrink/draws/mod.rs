//! Makes a failing input small by making the generator's random choices simple.
//! Whatever the generator prints from them is valid, so the text is never edited.

mod lists;
#[cfg(test)]
mod tests;
mod values;

use crate::inputs::generator::LARGEST_SIZE;
use crate::random::steering::Draw;
use crate::random::Random;
use judge::text::{digest, word_count};
use std::collections::HashSet;

/// An input and the choices behind it. The first of those is SIZE.
#[derive(Clone)]
pub struct Sample {
    pub draws: Vec<Draw>,
    pub input: Vec<u8>,
}

pub trait Subject {
    /// Runs the generator on SIZE and these values. `None` if it fails or needs more.
    fn replay(&mut self, size: u64, values: &[i128]) -> Option<Sample>;
    /// Asked only of a sample that is simpler than any that has failed.
    fn fails(&mut self, sample: &Sample) -> bool;
    fn must_stop(&self) -> bool;
}

impl Sample {
    pub fn new(size: u64, draws: &[Draw], input: Vec<u8>) -> Sample {
        let size = Draw { call_id: 0, low: 1, high: LARGEST_SIZE.into(), value: size.into() };
        Sample { draws: [&[size], draws].concat(), input }
    }

    /// Fewer words, then fewer bytes, then fewer draws, then earlier draws nearer to zero.
    fn weight(&self) -> Vec<i128> {
        let sizes = [word_count(&self.input), self.input.len(), self.draws.len()];
        let mut weight = sizes.map(|size| size as i128).to_vec();
        weight.extend(
            self.draws[1..].iter().map(|draw| 2 * draw.value.abs() + i128::from(draw.value < 0)),
        );
        weight
    }
}

struct Shrinker<'a> {
    subject: &'a mut dyn Subject,
    best: Sample,
    /// Digests of the candidates, and of the inputs, that were of no use.
    tried: HashSet<u64>,
    /// The call and lower bound of each kind of draw, with whether it is a count.
    kinds: Vec<((u32, i128), bool)>,
    random: Random,
}

pub fn shrink(subject: &mut dyn Subject, first: Sample) -> Sample {
    let mut shrinker = Shrinker {
        subject,
        best: first,
        tried: HashSet::new(),
        kinds: Vec::new(),
        random: Random::new(0),
    };
    loop {
        let before = shrinker.best.weight();
        shrinker.raise_size();
        shrinker.simplify_calls();
        shrinker.shorten_lists();
        shrinker.lower_values();
        if shrinker.best.weight() == before && !shrinker.vary_at_random() {
            return shrinker.best;
        }
    }
}

impl Shrinker<'_> {
    fn values(&self) -> Vec<i128> {
        self.best.draws.iter().map(|draw| draw.value).collect()
    }

    fn replay(&mut self, mut values: Vec<i128>) -> Option<Sample> {
        // A candidate may draw a little more than the best so far, and gets the simplest values.
        values.resize(self.best.draws.len() + 8, 0);
        let size = values[0].clamp(1, LARGEST_SIZE.into()) as u64;
        (!self.subject.must_stop()).then(|| self.subject.replay(size, &values[1..]))?
    }

    /// Keeps the candidate if it is simpler and still fails.
    fn attempt(&mut self, values: Vec<i128>) -> bool {
        self.attempt_within(values, usize::MAX)
    }

    fn attempt_within(&mut self, values: Vec<i128>, most_draws: usize) -> bool {
        if !self.tried.insert(digest(&[format!("{values:?}").as_bytes()])) {
            return false;
        }
        let Some(sample) = self.replay(values).filter(|sample| {
            sample.draws.len() <= most_draws && sample.weight() < self.best.weight()
        }) else {
            return false;
        };
        let fails = sample.input == self.best.input
            || (self.tried.insert(digest(&[&sample.input])) && self.subject.fails(&sample));
        if fails {
            self.tried.remove(&digest(&[&sample.input]));
            self.best = sample;
        }
        fails
    }

    /// At the largest SIZE, values have the most room to stand in for one another.
    fn raise_size(&mut self) {
        let mut values = self.values();
        values[0] = LARGEST_SIZE.into();
        if let Some(sample) = self.replay(values).filter(|sample| {
            sample.input == self.best.input && sample.weight() == self.best.weight()
        }) {
            self.best = sample;
        }
    }
}
