//! Writes the letters of a word.

use super::choose::DeadEnd;
use super::writer::Writer;
use super::MOST_BYTES;
use crate::format::rules::Word;
use crate::format::shape::{Letters, Values};

impl Writer<'_> {
    pub(super) fn word(&mut self, id: usize, word: &Word, len: i128) -> Result<(), DeadEnd> {
        if len > MOST_BYTES {
            return Err(vec![word.line]);
        }
        let start = self.text.len();
        let wanted =
            if self.chooser.failures == 0 { self.chooser.shape.letters } else { Letters::Random };
        let mut letters: &[u8] = &word.letters;
        // With few letters, a short word has repeats.
        if matches!(self.chooser.values(), Values::Small | Values::Biased)
            && self.chooser.failures == 0
        {
            letters = &letters[..letters.len().min(self.chooser.drawer.letters)];
        }
        // The rows of a grid start with each letter in turn, as on a chessboard.
        let in_loop = self.chooser.state.format.variables[id].in_loop;
        let row = in_loop.map_or(0, |it| self.chooser.state.loops[it].index as usize);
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
        if !word.once.is_empty() {
            self.spans[id].push((start, len));
            if word.once_in_loop.is_none() {
                self.place_once_letters(id)?;
            }
        }
        self.chooser.state.set_letters(id, &self.text[start..]);
        self.chooser.state.broken_group_rule(id).map_or(Ok(()), |line| Err(vec![line]))
    }

    /// Overwrites letters of the words that were written since the last call.
    pub(super) fn place_once_letters(&mut self, id: usize) -> Result<(), DeadEnd> {
        let spans = std::mem::take(&mut self.spans[id]);
        let Some(word) = &self.chooser.state.format.variables[id].word else { return Ok(()) };
        let mut cells: usize = 0;
        for (_, len) in &spans {
            cells += len;
        }
        let mut taken: Vec<usize> = Vec::new();
        for &(letter, line) in &word.once {
            if taken.len() == cells {
                return Err(vec![line]);
            }
            let mut cell = match (self.chooser.shape.letters, taken.len()) {
                // A start and a goal in opposite corners make a search go furthest.
                (Letters::Only(_), 0) => 0,
                (Letters::Only(_), 1) => cells - 1,
                _ => self.chooser.drawer.random.below(cells),
            };
            while taken.contains(&cell) {
                cell = (cell + 1) % cells;
            }
            taken.push(cell);
            for &(start, len) in &spans {
                if cell < len {
                    self.text[start + cell] = letter;
                    break;
                }
                cell -= len;
            }
        }
        Ok(())
    }
}
