//! Lowers the letters of a text.

use super::editable::Text;
use super::Shrinker;

/// The first two of its alphabet, and the first two of its kind that the text uses.
fn lower_than(letter: char, used: &[char]) -> Vec<char> {
    let mut letters = match letter {
        'a'..='z' => vec!['a', 'b'],
        'A'..='Z' => vec!['A', 'B'],
        '0'..='9' => vec!['0', '1'],
        _ => Vec::new(),
    };
    let kind = |letter: char| (letter.is_alphabetic(), letter.is_numeric(), letter.len_utf8());
    letters.extend(used.iter().filter(|&&other| kind(other) == kind(letter)).take(2));
    letters.retain(|&other| other < letter);
    letters
}

impl Shrinker<'_> {
    pub(super) fn lower_letters(&mut self) {
        let mut used: Vec<char> = Vec::new();
        for letter in self.best.source.chars().filter(|c| !c.is_whitespace()) {
            if let Err(place) = used.binary_search(&letter) {
                used.insert(place, letter);
            }
        }
        for &letter in used.iter().filter(|letter| !letter.is_numeric()) {
            for lower in lower_than(letter, &used) {
                // The two become one letter, or else change places.
                self.replace_everywhere(&[(letter, lower)]);
                self.replace_everywhere(&[(letter, lower), (lower, letter)]);
            }
        }
        self.lower_single_letters(&used);
    }

    fn replace_everywhere(&mut self, pairs: &[(char, char)]) {
        let replace =
            |old: char| pairs.iter().find(|pair| pair.0 == old).map_or(old, |pair| pair.1);
        self.attempt_unless_late(&|text| Text::parse(text.source.chars().map(replace).collect()));
    }

    fn lower_single_letters(&mut self, used: &[char]) {
        let base = self.best.clone();
        let strings = base.positions().filter(|&at| base.number(at).is_none());
        let letters = strings.flat_map(|at| {
            base.word(at).unwrap_or_default().char_indices().map(move |it| (at, it))
        });
        for (at, (start, letter)) in letters.take(self.effort.saturating_mul(2)) {
            if self.subject.must_stop() {
                return;
            }
            for lower in lower_than(letter, used) {
                self.attempt_unless_late(&|text| {
                    let mut word = text.word(at).unwrap_or_default().to_string();
                    word.replace_range(start..start + letter.len_utf8(), &lower.to_string());
                    text.with_word(at, word)
                });
            }
        }
    }
}
