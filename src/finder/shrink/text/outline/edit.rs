//! Prints an input again with a change, and mends what the change would break: each list follows
//! its count, and each value stays within its bounds.

use super::{Event, Outline};
use crate::format::expression::INFINITY;
use crate::format::lines::push_number;
use crate::format::state::State;
use crate::format::variable::Role;

/// For each mark of an outline, what becomes of it.
pub struct Edit {
    /// As `Outline::value` gives them.
    pub values: Vec<i128>,
    /// Set at the start of an item.
    pub is_deleted: Vec<bool>,
    /// For the words that lose other letters than their last: their places, in order.
    pub cut_words: Vec<usize>,
    /// The places of the letters that stay in those.
    pub kept_letters: Vec<usize>,
}

impl Outline<'_> {
    pub(super) fn unchanged(&self) -> Edit {
        let mut values: Vec<i128> = vec![0; self.marks.len()];
        for (place, value) in values.iter_mut().enumerate() {
            if self.variable(place).is_some() {
                *value = self.value(place);
            }
        }
        let is_deleted = vec![false; self.marks.len()];
        Edit { values, is_deleted, cut_words: Vec::new(), kept_letters: Vec::new() }
    }

    pub fn with_value(&self, place: usize, value: i128) -> Vec<u8> {
        let mut edit = self.unchanged();
        edit.values[place] = value;
        self.printed(&edit)
    }

    /// Moves every value of a list to its bound, away from zero.
    pub(super) fn push_to_bounds(&self, edit: &mut Edit) {
        for place in 0..self.marks.len() {
            let variable = self.variable(place).map(|id| &self.format.variables[id]);
            if variable
                .is_some_and(|it| it.usage.role == Role::Value && it.usage.chosen_by.is_none())
            {
                edit.values[place] = edit.values[place].signum() * INFINITY;
            }
        }
    }

    /// It may still break a rule.
    pub(super) fn printed(&self, edit: &Edit) -> Vec<u8> {
        let mut state = State::new(self.format);
        let mut items: Vec<i128> = vec![0; self.format.loops.len()];
        let mut text: Vec<u8> = Vec::new();
        let mut place = 0;
        while place < self.marks.len() {
            match self.marks[place].event {
                Event::Enter(id) => {
                    state.enter(id as usize);
                    items[id as usize] = 0;
                }
                Event::Item(id) => {
                    let index = &mut items[id as usize];
                    if edit.is_deleted[place] || *index >= state.loops[id as usize].count {
                        place = self.end_of_item(place, id);
                        continue;
                    }
                    state.begin_item(id as usize, *index);
                    *index += 1;
                }
                Event::Leave(_) => {}
                Event::Unprinted { variable, .. } => {
                    state.slots.values[variable as usize] = edit.values[place];
                }
                Event::Value(id) => {
                    self.print_value(&mut state, id as usize, place, edit, &mut text)
                }
                Event::Literal => {
                    text.extend_from_slice(self.text(place));
                    text.push(b' ');
                }
                Event::LineEnd => {
                    while text.last() == Some(&b' ') {
                        text.pop();
                    }
                    text.push(b'\n');
                }
            }
            place += 1;
        }
        text
    }

    fn print_value(
        &self,
        state: &mut State,
        id: usize,
        place: usize,
        edit: &Edit,
        text: &mut Vec<u8>,
    ) {
        let variable = &self.format.variables[id];
        let listed = variable.listed_words();
        let listed_word = listed.get(edit.values[place] as usize).or(listed.last());
        let value = match listed_word {
            Some(word) => word.len() as i128,
            None => variable.nearest_value(edit.values[place], state.range(id)),
        };
        state.slots.values[id] = value;
        state.remember(id);
        if let Some(word) = listed_word {
            text.extend_from_slice(word);
        } else if variable.word.is_none() {
            push_number(text, value);
        } else if edit.cut_words.binary_search(&place).is_ok() {
            for &letter in &edit.kept_letters {
                text.extend(self.text(place).get(letter));
            }
        } else {
            let word = self.text(place);
            text.extend_from_slice(&word[..value.clamp(0, word.len() as i128) as usize]);
        }
        text.push(b' ');
    }
}
