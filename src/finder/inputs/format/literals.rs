//! The numbers and words that a solution or a sample names. A bug often needs just those.

use judge::modules::shorten::own_code;
use judge::problem::cases;
use judge::workspace::source_text;

/// Every small input has the lower ones anyway.
const LOWEST_NUMBER: i128 = 4;
/// A longer string is a message.
const LONGEST_WORD: usize = 16;
const MOST_SAMPLE_BYTES: u64 = 2000;
/// Of each kind, so that the solution's own literals keep their weight.
const MOST_FROM_SAMPLES: usize = 4;

#[derive(Clone, Default)]
pub struct Literals {
    pub numbers: Vec<i128>,
    /// Each string, and then all the single letters together.
    pub words: Vec<Vec<u8>>,
}

impl Literals {
    pub fn of_problem(name: &str) -> Literals {
        let mut literals = Literals::in_code(&own_code(&source_text(name)));
        let samples =
            cases::list(name).cases.into_iter().filter(|it| it.label.parse::<u32>().is_ok());
        let paths = samples.flat_map(|files| files.inputs);
        let short =
            paths.filter(|path| path.metadata().is_ok_and(|it| it.len() <= MOST_SAMPLE_BYTES));
        let text = short.flat_map(|path| cases::read_text(&path)).collect::<Vec<_>>().join(&b' ');
        let of_samples = Literals::in_sample(&String::from_utf8_lossy(&text));
        literals.numbers.extend(of_samples.numbers.into_iter().rev().take(MOST_FROM_SAMPLES));
        literals.words.extend(of_samples.words.into_iter().take(MOST_FROM_SAMPLES));
        literals
    }

    pub fn in_code(tokens: &[&str]) -> Literals {
        let mut literals = Literals::default();
        let mut letters: Vec<u8> = Vec::new();
        for token in tokens {
            match token.as_bytes() {
                [b'\'', letter, b'\''] if !letters.contains(letter) => letters.push(*letter),
                [b'"', word @ .., b'"'] if !word.contains(&b'{') => literals.add_word(word),
                [b'0'..=b'9', ..] => literals.add_number(number_in(token)),
                _ => {}
            }
        }
        literals.add_word(&letters[..letters.len().min(LONGEST_WORD)]);
        literals
    }

    /// The numbers are sorted, and a sample's highest are the likeliest to have been chosen with care.
    fn in_sample(text: &str) -> Literals {
        let mut literals = Literals::default();
        for word in text.split_whitespace() {
            match word.parse::<i128>() {
                Ok(number) => literals.add_number(Some(number)),
                Err(_) => literals.add_word(word.as_bytes()),
            }
        }
        literals.numbers.sort_unstable();
        literals
    }

    fn add_number(&mut self, number: Option<i128>) {
        let is_new = |number: &i128| *number >= LOWEST_NUMBER && !self.numbers.contains(number);
        self.numbers.extend(number.filter(is_new));
    }

    fn add_word(&mut self, word: &[u8]) {
        let is_plain = word.iter().all(u8::is_ascii_graphic);
        if is_plain
            && (1..=LONGEST_WORD).contains(&word.len())
            && !self.words.iter().any(|it| it == word)
        {
            self.words.push(word.into());
        }
    }
}

/// Such as `1_000u64`, `0xff` or `1e9`.
fn number_in(token: &str) -> Option<i128> {
    let digits = token.replace('_', "");
    let digits = digits.split(['i', 'u']).next()?;
    match (digits.strip_prefix("0x"), digits.split_once('e')) {
        (Some(hexadecimal), _) => i128::from_str_radix(hexadecimal, 16).ok(),
        (_, Some((factor, exponent))) => {
            10i128.checked_pow(exponent.parse().ok()?)?.checked_mul(factor.parse().ok()?)
        }
        _ => digits.parse().ok(),
    }
}

#[test]
fn the_literals_of_the_reader_and_of_messages_are_left_out() {
    let own =
        r#"fn main() { f(1_000_000_007u64, 0xff, 2e5, 1, "WA", b'#', '.', "{n}", "two words") }"#;
    let source = own.to_string() + &judge::modules::as_module("input", "const A: u8 = 77;");
    let Literals { numbers, words } = Literals::in_code(&own_code(&source));
    assert_eq!(numbers, [1_000_000_007, 255, 200_000]);
    assert_eq!(words, [&b"WA"[..], b"#."]);
}
