//! An input as lines of words.

/// A line, and a word in it.
pub type Position = (usize, usize);

/// It keeps offsets, not a string for each word, so that a large input takes little memory.
#[derive(PartialEq)]
pub struct Text {
    pub source: String,
    /// Where each word starts. Words are split at each single blank, so some may be empty.
    word_starts: Vec<u32>,
    /// Each line's first word, and then the number of words.
    first_words: Vec<u32>,
    /// How many words are not empty.
    filled_words: usize,
}

pub enum Edit {
    Keep,
    Delete,
    /// Its new words have been pushed.
    Rewritten,
}

/// The end of a text that is being written.
pub struct Line {
    text: String,
    is_empty: bool,
}

impl Line {
    pub fn push(&mut self, word: &str) {
        if !self.is_empty {
            self.text.push(' ');
        }
        self.text.push_str(word);
        self.is_empty = false;
    }
}

/// Only as it would be printed, so `007` is a string.
pub fn number(word: &str) -> Option<i128> {
    let has_padding = word.starts_with(['0', '+']) || word.starts_with("-0");
    // The bound on the length leaves room for sums.
    word.parse().ok().filter(|_| word == "0" || (!has_padding && word.len() <= 30))
}

impl Text {
    /// A plain loop, since this goes through every byte of every candidate.
    pub fn parse(source: String) -> Text {
        let mut word_starts: Vec<u32> = Vec::new();
        let mut first_words: Vec<u32> = vec![0];
        let mut filled_words: usize = 0;
        let bytes = source.as_bytes();
        let (mut line_start, mut start): (usize, usize) = (0, 0);
        while line_start < bytes.len() {
            let mut end = start;
            while end < bytes.len() && bytes[end] != b' ' && bytes[end] != b'\n' {
                end += 1;
            }
            let ends_line = end == bytes.len() || bytes[end] == b'\n';
            if !ends_line || end > line_start {
                word_starts.push(start as u32);
            }
            filled_words += usize::from(end > start);
            start = end + 1;
            if ends_line {
                first_words.push(word_starts.len() as u32);
                line_start = start;
            }
        }
        Text { source, word_starts, first_words, filled_words }
    }

    /// `edit` says what becomes of each line.
    pub fn edited(&self, edit: &mut dyn FnMut(usize, &mut Line) -> Edit) -> Text {
        let mut new = Line { text: String::new(), is_empty: true };
        let mut start: usize = 0;
        let bytes = self.source.as_bytes();
        for line in 0..self.line_count() {
            let mut end = start;
            while end < bytes.len() && bytes[end] != b'\n' {
                end += 1;
            }
            new.is_empty = true;
            match edit(line, &mut new) {
                Edit::Delete => {}
                Edit::Keep => new.text.extend([&self.source[start..end], "\n"]),
                Edit::Rewritten => new.text.push('\n'),
            }
            start = end + 1;
        }
        if !self.source.ends_with('\n') {
            new.text.pop();
        }
        Text::parse(new.text)
    }

    /// Only the words that `is_kept` holds for.
    pub fn with_only(&self, is_kept: &dyn Fn(Position) -> bool) -> Text {
        self.edited(&mut |line, new| {
            let kept = self.words(line).enumerate().filter(|(word, _)| is_kept((line, *word)));
            kept.for_each(|(_, word)| new.push(word));
            Edit::Rewritten
        })
    }

    /// `change` gives a number's new value, or `None` to leave it.
    pub fn with_numbers(&self, change: &mut dyn FnMut(Position, i128) -> Option<i128>) -> Text {
        self.edited(&mut |line, new| {
            for (place, word) in self.words(line).enumerate() {
                match number(word).and_then(|old| change((line, place), old)) {
                    Some(value) => new.push(&value.to_string()),
                    None => new.push(word),
                }
            }
            Edit::Rewritten
        })
    }

    pub fn with_word(&self, at: Position, word: impl ToString) -> Text {
        let start = self.word_starts[self.first_words[at.0] as usize + at.1] as usize;
        let end = start + self.word(at).map_or(0, str::len);
        Text::parse([&self.source[..start], &word.to_string(), &self.source[end..]].concat())
    }

    pub fn line_count(&self) -> usize {
        self.first_words.len() - 1
    }

    pub fn word_count(&self) -> usize {
        self.word_starts.len()
    }

    /// How many words this line has. `None` past the last line.
    pub fn width(&self, line: usize) -> Option<usize> {
        Some((self.first_words.get(line + 1)? - self.first_words[line]) as usize)
    }

    pub fn has_stray_blanks(&self) -> bool {
        self.filled_words < self.word_count()
    }

    pub fn words(&self, line: usize) -> impl Iterator<Item = &str> {
        (0..).map_while(move |word| self.word((line, word)))
    }

    pub fn word(&self, (line, word): Position) -> Option<&str> {
        if word >= self.width(line)? {
            return None;
        }
        let rest =
            &self.source[self.word_starts[self.first_words[line] as usize + word] as usize..];
        Some(
            &rest[..rest
                .bytes()
                .position(|byte| byte == b' ' || byte == b'\n')
                .unwrap_or(rest.len())],
        )
    }

    pub fn number(&self, at: Position) -> Option<i128> {
        number(self.word(at)?)
    }

    /// A number that is not negative.
    pub fn count(&self, at: Position) -> Option<usize> {
        u32::try_from(self.number(at)?).ok().map(|count| count as usize)
    }

    pub fn positions(&self) -> impl Iterator<Item = Position> + '_ {
        let of_line =
            |line: usize| (0..self.width(line).unwrap_or(0)).map(move |word| (line, word));
        (0..self.line_count()).flat_map(of_line)
    }

    pub fn numbers(&self) -> impl Iterator<Item = (Position, i128)> + '_ {
        self.positions().filter_map(|at| Some((at, self.number(at)?)))
    }

    /// Fewer words, then fewer bytes, then earlier words that are shorter or lower.
    pub fn is_simpler_than(&self, other: &Text) -> bool {
        let size = |text: &Text| (text.filled_words, text.source.len());
        let by_words = || self.ordered_words().cmp(other.ordered_words());
        size(self).cmp(&size(other)).then_with(by_words).is_lt()
    }

    fn ordered_words(&self) -> impl Iterator<Item = (usize, &str)> {
        self.source.split([' ', '\n']).map(|word| (word.len(), word))
    }
}
