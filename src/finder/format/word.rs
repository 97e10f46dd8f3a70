//! The rules about the letters of a word.

#[derive(Default)]
pub struct Word {
    /// Without those that stand once.
    pub letters: Vec<u8>,
    /// The line of its `has letters`.
    pub line: usize,
    /// The words of its `is one of`, if it has that rule instead.
    pub listed: Vec<Vec<u8>>,
    pub required: Vec<RequiredLetter>,
    /// Those letters are counted in all the words of this loop, or else in each word.
    pub required_in_loop: Option<usize>,
    /// The line of its `has no leading zero`.
    pub no_leading_zero: Option<usize>,
    /// Only the last word of a line can be empty.
    pub ends_line: bool,
    /// For each byte, whether it is in `letters` or `required`.
    pub is_allowed: Vec<bool>,
}

/// From `has "S" once` or `has "S" at least once`.
#[derive(Clone, Copy)]
pub struct RequiredLetter {
    pub letter: u8,
    pub may_repeat: bool,
    pub line: usize,
}

impl Word {
    /// The line of a rule about the word as a whole that this one breaks.
    pub fn broken_rule(&self, word: &[u8]) -> Option<usize> {
        if !self.listed.is_empty() && !self.listed.iter().any(|listed| listed == word) {
            return Some(self.line);
        }
        self.no_leading_zero.filter(|_| word.starts_with(b"0"))
    }

    /// The place of the first byte that is not one of its letters.
    pub fn foreign_letter(&self, word: &[u8]) -> Option<usize> {
        let is_allowed: &[bool] = &self.is_allowed;
        let mut place = 0;
        while place < word.len() {
            if !is_allowed[word[place] as usize] {
                return Some(place);
            }
            place += 1;
        }
        None
    }
}
