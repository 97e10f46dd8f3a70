//! The words and numbers in the lines of an input.
//!
//! The scripts optimise for size, which builds soonest but inlines little. So the code that runs
//! for each value asks for inlining, and uses plain loops over slices.

use super::interval::Interval;
use super::layout::{Item, Line};
use super::Format;

/// A place in an input.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub text: &'a [u8],
    pub at: usize,
    /// From 1.
    pub line: usize,
}

#[inline(always)]
fn is_separator(byte: u8) -> bool {
    byte <= b' ' && matches!(byte, b' ' | b'\t' | b'\r' | b'\n')
}

impl<'a> Cursor<'a> {
    /// Without a BOM, and without the blanks and blank lines at the end.
    pub fn new(text: &'a [u8]) -> Cursor<'a> {
        let mut end = text.len();
        while end > 0 && text[end - 1].is_ascii_whitespace() {
            end -= 1;
        }
        let at = if text.starts_with(b"\xef\xbb\xbf") { 3 } else { 0 };
        Cursor { text: &text[..end], at, line: 1 }
    }

    pub fn is_at_end(&self) -> bool {
        self.at >= self.text.len()
    }

    /// Empty at the end of the line.
    pub fn word(&mut self) -> &'a [u8] {
        let text = self.text;
        let mut start = self.at;
        while start < text.len() && matches!(text[start], b' ' | b'\t' | b'\r') {
            start += 1;
        }
        let mut end = start;
        while end < text.len() && !is_separator(text[end]) {
            end += 1;
        }
        self.at = end;
        &text[start..end]
    }

    /// Takes a number of at most 18 digits that is in this range, or else takes nothing.
    #[inline(always)]
    pub fn short_number_in(&mut self, range: Interval) -> Option<i128> {
        let text = self.text;
        let mut start = self.at;
        start += (start < text.len() && text[start] == b' ') as usize;
        let is_negative = start < text.len() && text[start] == b'-';
        start += is_negative as usize;
        let (mut end, mut digits): (usize, i64) = (start, 0);
        while end < text.len() && text[end].wrapping_sub(b'0') < 10 {
            digits = digits.wrapping_mul(10).wrapping_add((text[end] - b'0') as i64);
            end += 1;
        }
        if end == start || end - start > 18 || end < text.len() && !is_separator(text[end]) {
            return None;
        }
        let is_padded = text[start] == b'0' && (is_negative || end > start + 1);
        let value = (digits * (1 - 2 * is_negative as i64)) as i128;
        if is_padded || !range.contains(value) {
            return None;
        }
        self.at = end;
        Some(value)
    }

    pub fn words_left(mut self) -> usize {
        let mut count = 0;
        while !self.word().is_empty() {
            count += 1;
        }
        count
    }

    /// From the end of a line. Past the end of the input, every line is empty.
    pub fn next_line(&mut self) {
        self.at += usize::from(!self.is_at_end());
        self.line += 1;
    }

    /// Whether the line here has the words that this line of a layout asks for, up to its first
    /// list. Only fixed bounds are checked.
    pub fn fits(mut self, format: &Format, line: &Line) -> bool {
        for item in &line.items {
            let word = self.word();
            let fits = match item {
                Item::Literal(literal) => word == literal.as_bytes(),
                Item::List(..) => return true,
                Item::Value(id) => {
                    let variable = &format.variables[*id];
                    let value = match &variable.word {
                        Some(rules) if rules.foreign_letter(word).is_some() => None,
                        Some(rules) if rules.broken_rule(word).is_some() => None,
                        Some(_) => Some(word.len() as i128),
                        None => number(word),
                    };
                    let is_in_set =
                        |value: i128| variable.value_set().map_or(true, |set| set.contains(value));
                    value.is_some_and(|value| {
                        variable.bounds.range.contains(value) && is_in_set(value)
                    })
                }
            };
            if !fits {
                return false;
            }
        }
        self.word().is_empty()
    }

    pub fn fitting<'l>(self, format: &Format, lines: &'l [Line]) -> Option<&'l Line> {
        lines.iter().find(|line| self.fits(format, line))
    }
}

/// Only as it would be printed, so `007` and `+7` are not numbers.
pub fn number(word: &[u8]) -> Option<i128> {
    let (is_negative, digits) = match word {
        [b'0'] => return Some(0),
        [b'-', rest @ ..] => (true, rest),
        _ => (false, word),
    };
    if digits.is_empty() || digits.len() > 36 || digits[0] == b'0' {
        return None;
    }
    let mut value: i128 = 0;
    let mut place = 0;
    while place < digits.len() {
        let digit = digits[place].wrapping_sub(b'0');
        if digit > 9 {
            return None;
        }
        value = value * 10 + digit as i128;
        place += 1;
    }
    Some(if is_negative { -value } else { value })
}

/// Several times quicker than `write!`.
pub fn push_number(text: &mut Vec<u8>, value: i128) {
    let Ok(mut rest) = u64::try_from(value.unsigned_abs()) else {
        return text.extend_from_slice(value.to_string().as_bytes());
    };
    let mut digits = [b'-'; 21];
    let mut start = digits.len();
    loop {
        start -= 1;
        // A build for small size would use a slow division for `rest / 10`.
        let tenth = ((rest as u128 * 0xcccc_cccc_cccc_cccd) >> 67) as u64;
        digits[start] = b'0' + (rest - 10 * tenth) as u8;
        rest = tenth;
        if rest == 0 {
            break;
        }
    }
    text.extend_from_slice(&digits[start - usize::from(value < 0)..]);
}
