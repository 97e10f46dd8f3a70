//! Every listed shape at each size, from the smallest up to the limits.

use super::Schedule;
use crate::inputs::wanted::{Size, Wanted, SIZES};
use crate::inputs::Source;
use crate::stress::attempt::{Attempt, Request};
use crate::stress::brute_time::BruteTime;
use std::collections::HashSet;

/// So many shapes are tried at the limits however late it is.
const REQUIRED_SHAPES: usize = 3;

pub struct ListedShapes<'a> {
    source: &'a dyn Source,
    sizes_started: usize,
    batch: Vec<Wanted>,
    /// The shapes that the source had no new input for, when it was last asked.
    lacking: HashSet<&'static str>,
    /// The shapes that the clock kept from reaching the limits.
    untried: usize,
}

impl ListedShapes<'_> {
    pub fn new(source: &dyn Source) -> ListedShapes<'_> {
        ListedShapes {
            source,
            sizes_started: 0,
            batch: Vec::new(),
            lacking: HashSet::new(),
            untried: 0,
        }
    }
}

impl<'a> Schedule<'a> for ListedShapes<'a> {
    fn next_batch(&mut self, _brute_time: &BruteTime) -> Vec<Request<'a>> {
        let Some(&size) = SIZES.get(self.sizes_started) else { return Vec::new() };
        self.sizes_started += 1;
        self.batch = Wanted::all_at(size);
        let source = self.source;
        let request = |(place, &wanted): (usize, &Wanted)| Request {
            shape: Some(wanted.name().into()),
            size,
            is_required: size == Size::Limits && place < REQUIRED_SHAPES,
            must_be_quick: false,
            make: Box::new(move || source.make(wanted)),
        };
        self.batch.iter().enumerate().map(request).collect()
    }

    fn note(&mut self, place: usize, attempt: &Attempt) {
        let wanted = self.batch[place];
        match attempt {
            Attempt::TooLate => {
                let is_missed =
                    wanted.size == Size::Limits && !self.lacking.contains(wanted.name());
                self.untried += usize::from(is_missed);
            }
            Attempt::NoSuchInput | Attempt::Repeated => {
                self.lacking.insert(wanted.name());
            }
            _ => {
                self.lacking.remove(wanted.name());
            }
        }
    }

    fn left_untried(&self) -> (usize, &'static str) {
        (self.untried, "shape")
    }
}
