//! Writes the letters of a word.

use super::choose::DeadEnd;
use super::writer::Writer;
use super::MOST_BYTES;
use crate::format::interval::Interval;
use crate::format::word::{RequiredLetter, Word};
use crate::format::Shape;

impl Writer<'_> {
    fn shape_of_letters(&self, id: usize) -> Shape {
        self.chooser.shape(self.chooser.state.format.subjects.of_letters[id])
    }

    /// The wanted word, or else the next that fits.
    pub(super) fn listed_word(&mut self, id: usize, listed: &[Vec<u8>]) -> Result<(), DeadEnd> {
        let shape = self.shape_of_letters(id);
        let place = self.chooser.place_in(self.chooser.state.format.variables[id].in_loop);
        let all = Interval { low: 0, high: listed.len() as i128 - 1 };
        let wanted = shape
            .kind_at(place.index, place.count)
            .unwrap_or_else(|| self.chooser.drawer.draw(shape, all, place) as usize);
        self.chooser.update_budgets();
        let lengths = self.chooser.state.range(id);
        for step in 0..listed.len() {
            let word = &listed[(wanted + step) % listed.len()];
            let len = word.len() as i128;
            self.chooser.state.set_letters(id, word);
            let fits = lengths.contains(len) && self.chooser.fits(id, len);
            if fits && self.chooser.state.broken_group_rule(id).is_none() {
                self.chooser.state.accept(id);
                self.text.extend_from_slice(word);
                self.text.push(b' ');
                return Ok(());
            }
        }
        Err(self.chooser.dead_end(id))
    }

    pub(super) fn word(&mut self, id: usize, word: &Word, len: i128) -> Result<(), DeadEnd> {
        if len > MOST_BYTES {
            return Err(vec![word.line]);
        }
        let start = self.text.len();
        let len = len as usize;
        match self.shape_of_letters(id) {
            shape if shape.is_of_words() => self.push_two_letters(id, word, shape, len),
            Shape::Small | Shape::Biased if self.chooser.failures == 0 => {
                self.push_few_letters(word, len)
            }
            _ => self.push_random_letters(&word.letters, len),
        }
        if let (Some(line), Some(first @ b'0')) = (word.no_leading_zero, self.text.get_mut(start)) {
            *first = *word.letters.iter().find(|it| **it != b'0').ok_or(vec![line])?;
        }
        if !word.required.is_empty() {
            self.spans[id].push((start, len));
            if word.required_in_loop.is_none() {
                self.place_required_letters(id)?;
            }
        }
        self.chooser.state.set_letters(id, &self.text[start..]);
        self.chooser.state.broken_group_rule(id).map_or(Ok(()), |line| Err(vec![line]))
    }

    fn push_random_letters(&mut self, letters: &[u8], len: usize) {
        let end = self.text.len() + len;
        while self.text.len() < end {
            self.text.push(letters[self.chooser.drawer.random.below(letters.len())]);
        }
    }

    /// Those of the plan's letters that this word may have.
    fn planned_letters(&self, word: &Word) -> Vec<u8> {
        let planned = self.chooser.plan.letters.iter();
        planned.filter(|letter| word.letters.contains(letter)).copied().collect()
    }

    fn push_two_letters(&mut self, id: usize, word: &Word, shape: Shape, len: usize) {
        let mut letters = self.planned_letters(word);
        letters.extend(&word.letters);
        let second = letters.iter().find(|letter| **letter != letters[0]);
        let two = [letters[0], *second.unwrap_or(&letters[0])];
        let place = self.chooser.place_in(self.chooser.state.format.variables[id].in_loop);
        // The rows of a grid start with each letter in turn, as on a chessboard.
        let shift = if shape == Shape::Abab { place.index as usize } else { 0 };
        let place_of_b = (shape == Shape::OneB).then(|| self.chooser.drawer.random.below(len));
        for at in 0..len {
            // A list of single letters has the shape as a whole.
            let is_second = match len {
                1 if shape == Shape::OneB => {
                    Some(self.chooser.drawer.random.one_in(place.count as usize))
                }
                _ if shape == Shape::OneB => Some(place_of_b == Some(at)),
                1 => shape.has_second_letter_at(place.index as usize, place.count as usize),
                _ => shape.has_second_letter_at(at + shift, len),
            };
            self.text.push(two[usize::from(is_second == Some(true))]);
        }
    }

    /// With few letters, a short word has repeats. Planned letters mostly keep their order, so
    /// that a literal of the solution turns up whole.
    fn push_few_letters(&mut self, word: &Word, len: usize) {
        let planned = self.planned_letters(word);
        if planned.is_empty() {
            let few = word.letters.len().min(self.chooser.drawer.letters);
            return self.push_random_letters(&word.letters[..few], len);
        }
        let random = &mut self.chooser.drawer.random;
        let mut next: usize = 0;
        for _ in 0..len {
            let place = if random.one_in(3) { random.below(planned.len()) } else { next };
            self.text.push(planned[place]);
            next = (place + 1) % planned.len();
        }
    }

    /// Overwrites letters of the words that were written since the last call.
    pub(super) fn place_required_letters(&mut self, id: usize) -> Result<(), DeadEnd> {
        let spans = std::mem::take(&mut self.spans[id]);
        let Some(word) = &self.chooser.state.format.variables[id].word else { return Ok(()) };
        let mut cells: usize = 0;
        for (_, len) in &spans {
            cells += len;
        }
        let mut taken: Vec<usize> = Vec::new();
        for &RequiredLetter { letter, line, .. } in &word.required {
            let wanted = match (self.shape_of_letters(id), taken.len()) {
                // A start and a goal in opposite corners make a search go furthest.
                (Shape::Aaaa, 0) => 0,
                (Shape::Aaaa, 1) => cells.saturating_sub(1),
                _ => self.chooser.drawer.random.below(cells),
            };
            let may_lead = letter != b'0' || word.no_leading_zero.is_none();
            let is_free =
                |&(place, leads): &(usize, bool)| !taken.contains(&place) && (may_lead || !leads);
            let mut places = (0..cells).map(|step| place_of_cell(&spans, (wanted + step) % cells));
            let (place, _) = places.find(is_free).ok_or(vec![line])?;
            taken.push(place);
            self.text[place] = letter;
        }
        Ok(())
    }
}

/// Where the letter of this number stands in the text, and whether it is the first of its word.
fn place_of_cell(spans: &[(usize, usize)], mut cell: usize) -> (usize, bool) {
    let mut word = 0;
    while cell >= spans[word].1 {
        cell -= spans[word].1;
        word += 1;
    }
    (spans[word].0 + cell, cell == 0)
}
