//! Deletes some of the things that one number counts, from every list that it is the count of.

use super::edit::Edit;
use super::{Event, Outline};
use crate::format::expression::Slot;
use crate::format::rules::Condition;
use std::ops::Range;

/// What becomes of the other values.
#[derive(Clone, Copy, PartialEq)]
pub enum Mending {
    /// Positions and vertices follow the things that they name.
    Renumber,
    /// A value changes only if it would break its bound.
    Clamp,
    /// The values of lists go to their bounds, so that fewer of them make as large a sum.
    Enlarge,
}

pub struct Deletion<'a> {
    pub outline: &'a Outline<'a>,
    pub edit: Edit,
    /// The variable of the count.
    pub count: usize,
    pub len: usize,
    pub kept: &'a [usize],
    /// For each of the things, its place among those that stay, or that of a neighbour.
    pub new_places: Vec<usize>,
    /// The marks that the count holds for.
    pub scope: Range<usize>,
}

impl Outline<'_> {
    /// The count at this place counts things from 0, and only those in `kept` stay, in order.
    pub fn keeping(&self, place: usize, kept: &[usize], mending: Mending) -> Vec<u8> {
        let count = self.variable(place).unwrap_or_default();
        let len = self.value(place) as usize;
        let mut end = place + 1;
        while end < self.marks.len() && self.variable(end) != Some(count) {
            end += 1;
        }
        let mut new_places: Vec<usize> = Vec::new();
        let mut earlier = 0;
        for thing in 0..len {
            earlier += usize::from(kept.get(earlier) == Some(&thing));
            new_places.push(earlier.saturating_sub(1));
        }
        let edit = self.unchanged();
        let mut deletion =
            Deletion { outline: self, edit, count, len, kept, new_places, scope: place..end };
        deletion.edit.values[place] = kept.len() as i128;
        deletion.delete();
        match mending {
            Mending::Renumber => deletion.renumber(),
            Mending::Clamp => {}
            Mending::Enlarge => self.push_to_bounds(&mut deletion.edit),
        }
        self.printed(&deletion.edit)
    }
}

impl Deletion<'_> {
    fn stays(&self, thing: usize) -> bool {
        thing >= self.len || self.kept.get(self.new_places[thing]) == Some(&thing)
    }

    fn delete(&mut self) {
        self.edit.kept_letters = self.kept.to_vec();
        for place in self.scope.clone() {
            match self.outline.marks[place].event {
                Event::Enter(id) => match self.graph_in(id as usize) {
                    Some((graph, first)) => self.contract(place, id, graph, first),
                    None => self.delete_items(place, id),
                },
                Event::Value(id) if self.counts_letters(id as usize, place) => {
                    self.edit.cut_words.push(place)
                }
                _ => {}
            }
        }
    }

    /// Whether the count is the length of this word.
    fn counts_letters(&self, id: usize, place: usize) -> bool {
        let variable = &self.outline.format.variables[id];
        let has_count = |bound: &Condition| bound.expression.mentions(Slot::Value(self.count));
        let follows_count =
            variable.bounds.is_determined && variable.bounds.upper.iter().any(has_count);
        variable.word.is_some()
            && (id == self.count || follows_count)
            && self.outline.text(place).len() == self.len
    }

    /// A list of any other length just loses its last items.
    fn delete_items(&mut self, enter: usize, id: u32) {
        let count = &self.outline.format.loops[id as usize].count;
        if !count.mentions(Slot::Value(self.count)) {
            return;
        }
        let items = self.outline.items(enter, id);
        // The first things have no item, as the root has no parent.
        let missing = count.offset_from(self.count).map_or(0, |offset| (-offset).max(0) as usize);
        let width =
            if missing == 0 && items.len() % self.len == 0 { items.len() / self.len } else { 1 };
        for (index, &item) in items.iter().enumerate() {
            let thing = index / width + missing;
            let has_no_item = thing < self.len && self.new_places[thing] < missing;
            self.edit.is_deleted[item] |= !self.stays(thing) || has_no_item;
        }
    }
}
