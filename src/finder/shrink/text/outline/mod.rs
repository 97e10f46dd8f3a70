//! The parts of one valid input, so that the shrinker can edit it as its format says.

mod contraction;
mod deletion;
mod edit;
mod renumbering;

pub use deletion::Mending;

use crate::format::lines::number;
use crate::format::read::{read, Event, Mark};
use crate::format::variable::Role;
use crate::format::Format;

/// A higher count that no list has as its length is treated as any other number.
const MOST_UNLISTED_THINGS: usize = 1_000_000;

/// A value is named by its place among the marks.
pub struct Outline<'a> {
    format: &'a Format,
    input: &'a [u8],
    marks: Vec<Mark>,
}

impl<'a> Outline<'a> {
    /// `None` if the input does not fit the format.
    pub fn new(format: &'a Format, input: &'a [u8]) -> Option<Outline<'a>> {
        Some(Outline { format, input, marks: read(format, input, true).ok()?.marks? })
    }

    fn text(&self, place: usize) -> &'a [u8] {
        &self.input[self.marks[place].start as usize..][..self.marks[place].len as usize]
    }

    fn variable(&self, place: usize) -> Option<usize> {
        match self.marks[place].event {
            Event::Value(variable) | Event::Unprinted { variable, .. } => Some(variable as usize),
            _ => None,
        }
    }

    /// Of the loop that is entered here.
    fn items(&self, enter: usize, id: u32) -> Vec<usize> {
        let mut items: Vec<usize> = Vec::new();
        let mut place = enter + 1;
        while self.marks[place].event == Event::Item(id) {
            items.push(place);
            place = self.end_of_item(place, id);
        }
        items
    }

    /// The place of the next item of this loop, or of its end.
    fn end_of_item(&self, mut place: usize, id: u32) -> usize {
        place += 1;
        while !matches!(self.marks[place].event, Event::Item(its) | Event::Leave(its) if its == id)
        {
            place += 1;
        }
        place
    }

    /// Of a word, its length, or its place among the words of an `is one of`.
    pub fn value(&self, place: usize) -> i128 {
        let listed =
            self.variable(place).map_or(&[][..], |id| self.format.variables[id].listed_words());
        if let Some(index) = listed.iter().position(|word| word == self.text(place)) {
            return index as i128;
        }
        match self.marks[place].event {
            Event::Unprinted { count, .. } => count.into(),
            Event::Value(id) if self.format.variables[id as usize].word.is_some() => {
                self.marks[place].len.into()
            }
            _ => number(self.text(place)).unwrap_or(0),
        }
    }

    /// The places of the counts, or else of the other numbers.
    pub fn places(&self, wants_counts: bool) -> Vec<usize> {
        let mut places: Vec<usize> = Vec::new();
        for place in 0..self.marks.len() {
            let Some(id) = self.variable(place) else { continue };
            let variable = &self.format.variables[id];
            let is_count = matches!(variable.usage.role, Role::Tests | Role::Count)
                && variable.listed_words().is_empty()
                && self.value(place) <= self.input.len().max(MOST_UNLISTED_THINGS) as i128;
            if is_count == wants_counts && !variable.bounds.is_determined {
                places.push(place);
            }
        }
        places
    }

    /// The value nearest to zero that the number here has in any input.
    pub fn simplest(&self, place: usize) -> i128 {
        match self.variable(place).map(|id| &self.format.variables[id]) {
            Some(variable) if variable.listed_words().is_empty() => {
                variable.nearest_value(0, variable.bounds.range)
            }
            _ => 0,
        }
    }
}
