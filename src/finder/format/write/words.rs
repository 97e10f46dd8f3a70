//! Writes the letters of a word.

use super::choose::DeadEnd;
use super::writer::Writer;
use super::MOST_BYTES;
use crate::format::shape::{Letters, Values};
use crate::format::word::{RequiredLetter, Word};

impl Writer<'_> {
    fn wanted_letters(&self) -> Letters {
        if self.chooser.failures == 0 {
            self.chooser.shape.letters
        } else {
            Letters::Random
        }
    }

    /// The word's place in its list or block, from 0.
    fn row(&self, id: usize) -> usize {
        let in_loop = self.chooser.state.format.variables[id].in_loop;
        in_loop.map_or(0, |it| self.chooser.state.loops[it].index as usize)
    }

    /// The wanted word, or else the next that fits. A shape treats the words as it does letters.
    pub(super) fn listed_word(&mut self, id: usize, listed: &[Vec<u8>]) -> Result<(), DeadEnd> {
        let wanted = match self.wanted_letters() {
            Letters::Only(place) if place < listed.len() => place,
            Letters::TwoInTurn => self.row(id) % 2,
            _ => self.chooser.drawer.random.below(listed.len()),
        };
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
        let wanted = self.wanted_letters();
        let mut letters: &[u8] = &word.letters;
        // With few letters, a short word has repeats.
        if matches!(self.chooser.values(), Values::Small | Values::Biased)
            && self.chooser.failures == 0
        {
            letters = &letters[..letters.len().min(self.chooser.drawer.letters)];
        }
        // The rows of a grid start with each letter in turn, as on a chessboard.
        let row = self.row(id);
        let (mut place, len): (usize, usize) = (0, len as usize);
        while place < len {
            let letter = match wanted {
                Letters::Only(letter) if letter < letters.len() => letter,
                Letters::TwoInTurn if letters.len() > 1 => (row + place) % 2,
                _ => self.chooser.drawer.random.below(letters.len()),
            };
            self.text.push(letters[letter]);
            place += 1;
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
            let wanted = match (self.chooser.shape.letters, taken.len()) {
                // A start and a goal in opposite corners make a search go furthest.
                (Letters::Only(_), 0) => 0,
                (Letters::Only(_), 1) => cells.saturating_sub(1),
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
