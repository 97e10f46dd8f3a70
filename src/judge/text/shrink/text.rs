//! An input as lines of words.

/// A line, and a word in it.
pub type Position = (usize, usize);

#[derive(Clone, PartialEq)]
pub struct Text {
    /// Split at each single blank, so that the text can be restored exactly.
    pub lines: Vec<Vec<String>>,
    pub has_final_break: bool,
}

/// Only as it would be printed, so `007` is a string.
pub fn number(word: &str) -> Option<i128> {
    let has_padding = word.starts_with(['0', '+']) || word.starts_with("-0");
    // The bound on the length leaves room for sums.
    word.parse().ok().filter(|_| word == "0" || (!has_padding && word.len() <= 30))
}

impl Text {
    pub fn parse(input: &str) -> Text {
        let words = |line: &str| line.split(' ').map(String::from).collect();
        let lines = input.split_terminator('\n').map(words).collect();
        Text { lines, has_final_break: input.ends_with('\n') }
    }

    pub fn render(&self) -> String {
        let mut input: String = self.lines.iter().map(|line| line.join(" ") + "\n").collect();
        if !self.has_final_break {
            input.pop();
        }
        input
    }

    pub fn without_stray_blanks(&self) -> Text {
        let mut text = self.clone();
        text.lines.iter_mut().for_each(|line| line.retain(|word| !word.is_empty()));
        text
    }

    pub fn word_count(&self) -> usize {
        self.lines.iter().map(Vec::len).sum()
    }

    pub fn word(&self, (line, word): Position) -> Option<&str> {
        Some(self.lines.get(line)?.get(word)?)
    }

    pub fn number(&self, at: Position) -> Option<i128> {
        number(self.word(at)?)
    }

    /// A number that is not negative.
    pub fn count(&self, at: Position) -> Option<usize> {
        u32::try_from(self.number(at)?).ok().map(|count| count as usize)
    }

    pub fn set(&mut self, (line, word): Position, value: impl ToString) {
        self.lines[line][word] = value.to_string();
    }

    pub fn positions(&self) -> impl Iterator<Item = Position> + '_ {
        let lines = self.lines.iter().enumerate();
        lines.flat_map(|(line, words)| (0..words.len()).map(move |word| (line, word)))
    }

    pub fn numbers(&self) -> impl Iterator<Item = (Position, i128)> + '_ {
        self.positions().filter_map(|at| Some((at, self.number(at)?)))
    }

    /// Fewer words, then fewer bytes, then earlier words that are shorter or lower.
    pub fn is_simpler_than(&self, other: &Text) -> bool {
        let size = |text: &Text| {
            let words = text.words().filter(|(length, _)| *length > 0).count();
            (words, text.lines.len() + text.words().map(|(length, _)| length + 1).sum::<usize>())
        };
        size(self).cmp(&size(other)).then_with(|| self.words().cmp(other.words())).is_lt()
    }

    fn words(&self) -> impl Iterator<Item = (usize, &String)> {
        self.lines.iter().flatten().map(|word| (word.len(), word))
    }
}
