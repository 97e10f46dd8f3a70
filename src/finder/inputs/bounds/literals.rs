//! The numbers, letters and words that stand in C++ text. They are good guesses at what a check wants.

#[derive(Clone, Debug, Default)]
pub struct Literals {
    /// Those that something is compared with, and those in a list.
    pub words: Vec<String>,
    pub letters: String,
}

const MOST_WORDS: usize = 24;

impl Literals {
    pub fn of(source: &str) -> Literals {
        let mut literals = Literals::default();
        let mut rest = source;
        let mut is_in_list = false;
        while let Some(start) = rest.find(['"', '\'', '/']) {
            let (before, from_start) = rest.split_at(start);
            if let Some(after) = after_comment(from_start) {
                rest = after;
                continue;
            }
            // A quote after a digit separates thousands.
            if from_start.starts_with('/') || before.ends_with(|c: char| c.is_ascii_digit()) {
                rest = &from_start[1..];
                continue;
            }
            let (text, after) = quoted(from_start);
            let before = before.trim();
            is_in_list = before.ends_with('{') || (is_in_list && before == ",");
            if from_start.starts_with('\'') {
                literals.add_letters(&text);
            } else if is_in_list || before.ends_with("==") || before.ends_with("!=") {
                literals.add_word(text);
            }
            rest = after;
        }
        literals
    }

    fn add_letters(&mut self, letters: &str) {
        for letter in letters.chars().filter(|letter| (' '..='~').contains(letter)) {
            if !self.letters.contains(letter) {
                self.letters.push(letter);
            }
        }
    }

    fn add_word(&mut self, word: String) {
        if !self.words.contains(&word) && self.words.len() < MOST_WORDS {
            self.words.push(word);
        }
    }

    /// Its letters, and those between two such as `a` and `z`.
    pub fn alphabet(&self) -> String {
        let mut alphabet = self.letters.clone();
        for (first, last) in [('a', 'z'), ('A', 'Z'), ('0', '9')] {
            let of_range = || self.letters.chars().filter(|letter| (first..=last).contains(letter));
            if let (2, Some(low), Some(high)) =
                (of_range().count(), of_range().min(), of_range().max())
            {
                alphabet.extend(low..=high);
            }
        }
        alphabet
    }
}

fn after_comment(text: &str) -> Option<&str> {
    let end = match text.get(..2)? {
        "//" => "\n",
        "/*" => "*/",
        _ => return None,
    };
    Some(text[2..].split_once(end).map_or("", |(_, after)| after))
}

/// The literal that `text` starts with, and what follows it. Control characters are left out.
fn quoted(text: &str) -> (String, &str) {
    let mut letters = text.chars();
    let quote = letters.next();
    let mut literal = String::new();
    while let Some(letter) = letters.next().filter(|letter| Some(*letter) != quote) {
        match letter {
            '\\' => literal.extend(letters.next().filter(char::is_ascii_punctuation)),
            '\n' => break,
            _ => literal.push(letter),
        }
    }
    (literal, letters.as_str())
}

/// The whole numbers in a condition or a message, the largest first. `x1` and `'0'` hold none.
pub fn numbers_in(text: &str) -> Vec<i128> {
    let is_part = |letter: char| letter.is_ascii_alphanumeric() || "_'-".contains(letter);
    let mut numbers: Vec<i128> = text.split(|letter| !is_part(letter)).filter_map(number).collect();
    numbers.sort_by(|a, b| b.cmp(a));
    numbers.dedup();
    numbers
}

fn number(word: &str) -> Option<i128> {
    if word.starts_with('\'') {
        return None;
    }
    let digits = word.trim_end_matches(['L', 'l', 'U', 'u']).replace('\'', "");
    let (digits, exponent) = digits.split_once('e').unwrap_or((&digits, "0"));
    let scale = 10i64.checked_pow(exponent.parse().ok()?)?;
    digits.parse::<i64>().ok()?.checked_mul(scale).map(i128::from)
}
