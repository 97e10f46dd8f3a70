//! When printed text counts as the expected text.

pub mod diff;
mod padding;

const EXACT_INTEGERS_BELOW: f64 = 1e12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    Bytes,
    /// Blanks and CR at line ends, and blank lines at the end, do not count.
    Lines,
    /// As `Lines`, and one blank is the same as one line break. `padding` has what it refuses.
    Boj,
    /// Any white space is one gap.
    Words,
    /// Arrays and strings as Programmers prints them. White space counts only inside quotes.
    Values,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    pub layout: Layout,
    pub any_case: bool,
    /// The absolute or relative error that a real number may have.
    pub tolerance: Option<f64>,
}

/// A place in the expected text, and one in the printed text, in bytes.
type Places = (usize, usize);

/// An expected line and the printed one. `None` where that text has ended.
type LinePair<'a> = (Option<&'a [u8]>, Option<&'a [u8]>);

impl Comparison {
    pub const BYTES: Comparison = Comparison { layout: Layout::Bytes, ..Comparison::LINES };
    pub const LINES: Comparison =
        Comparison { layout: Layout::Lines, any_case: false, tolerance: None };

    /// This alone decides between AC and WA, unless there is a checker.
    pub fn accepts(self, expected: &[u8], printed: &[u8]) -> bool {
        // Equal lines at the start decide nothing, unless a quoted value may run on from them.
        let equal = expected.iter().zip(printed).take_while(|(a, b)| a == b).count();
        let last_break = expected[..equal].iter().rposition(|&byte| byte == b'\n');
        let start = last_break.filter(|_| self.layout != Layout::Values).map_or(0, |at| at + 1);
        let (expected, printed) = (&expected[start..], &printed[start..]);
        if expected == printed {
            true
        } else if self.is_by_line() {
            self.line_pairs(expected, printed).all(|pair| self.line_mismatch(pair).is_none())
        } else if self.layout == Layout::Boj {
            self.mismatch(expected, printed).is_none()
                && padding::first_refused(self, expected, printed).is_none()
        } else {
            self.mismatch(expected, printed).is_none()
        }
    }

    /// What a header line could turn this into, the strictest first.
    pub fn looser(self) -> Vec<Comparison> {
        let words = |any_case| Comparison { layout: Layout::Words, any_case, ..self };
        let within = |error| Comparison { tolerance: self.tolerance.or(Some(error)), ..self };
        match self.layout {
            Layout::Bytes => vec![],
            Layout::Values => vec![within(1e-6), within(1e-4)],
            _ => vec![words(self.any_case), words(true), within(1e-6), within(1e-4)],
        }
    }

    /// Whether lines are compared one with one.
    fn is_by_line(self) -> bool {
        matches!(self.layout, Layout::Bytes | Layout::Lines)
    }

    /// The lines of `text`, without what is ignored.
    pub fn lines(self, text: &[u8]) -> impl Iterator<Item = &[u8]> {
        let trim = move |text| if self.layout == Layout::Bytes { text } else { trim_end(text) };
        trim(text).split_inclusive(|&byte| byte == b'\n').map(trim)
    }

    fn line_pairs<'a>(
        self,
        expected: &'a [u8],
        printed: &'a [u8],
    ) -> impl Iterator<Item = LinePair<'a>> {
        let mut expected = self.lines(expected);
        let mut printed = self.lines(printed);
        let pairs = std::iter::repeat_with(move || (expected.next(), printed.next()));
        pairs.take_while(|pair| *pair != (None, None))
    }

    fn line_mismatch(self, pair: LinePair) -> Option<Places> {
        match pair {
            (Some(expected), Some(printed)) => self.mismatch(expected, printed),
            _ => Some((0, 0)),
        }
    }

    /// Where two lines start to differ; or two whole texts, unless it `is_by_line`.
    fn mismatch(self, expected: &[u8], printed: &[u8]) -> Option<Places> {
        if expected == printed {
            return None;
        } else if self.layout == Layout::Boj {
            let as_one_line = Comparison { layout: Layout::Lines, ..self };
            let (e, p) = as_one_line.mismatch(&trimmed(expected, b' '), &trimmed(printed, b' '))?;
            return Some((place_before_trimming(expected, e), place_before_trimming(printed, p)));
        } else if self.is_by_line() && self.tolerance.is_none() {
            let same = expected.iter().zip(printed).take_while(|(a, b)| a == b).count();
            return Some((same, same));
        }
        let gap = |text: &[u8]| {
            if self.is_by_line() {
                0
            } else {
                text.iter().take_while(|byte| is_blank(byte)).count()
            }
        };
        let (mut e, mut p) = (gap(expected), gap(printed));
        while e < expected.len() || p < printed.len() {
            let (wanted, got) = (self.first_token(&expected[e..]), self.first_token(&printed[p..]));
            if wanted != got && !self.is_as_good(wanted, got) {
                return Some((e, p));
            }
            e += wanted.len() + gap(&expected[e + wanted.len()..]);
            p += got.len() + gap(&printed[p + got.len()..]);
        }
        None
    }

    fn first_token(self, text: &[u8]) -> &[u8] {
        if self.layout != Layout::Values {
            return first_word(text);
        }
        let mut is_escaped = false;
        let closes = |&byte: &u8| {
            let closes = byte == b'"' && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            closes
        };
        let end = match text {
            [b'"', inside @ ..] => inside.iter().position(closes).map(|end| end + 2),
            _ => text
                .iter()
                .position(|byte| is_blank(byte) || b"[],\"".contains(byte))
                .map(|end| end.max(1)),
        };
        &text[..end.unwrap_or(text.len())]
    }

    fn is_as_good(self, wanted: &[u8], got: &[u8]) -> bool {
        (self.any_case && wanted.eq_ignore_ascii_case(got))
            || self.tolerance.is_some_and(|tolerance| is_close(wanted, got, tolerance))
    }
}

/// Without blanks at line ends or at the end, and with `line_break` between its lines.
pub fn trimmed(text: &[u8], line_break: u8) -> Vec<u8> {
    let mut joined: Vec<u8> = Vec::with_capacity(text.len());
    for line in Comparison::LINES.lines(text) {
        joined.extend(line);
        joined.push(line_break);
    }
    joined.pop();
    joined
}

/// From a place in what `trimmed` gives, to the same place in `text`.
fn place_before_trimming(text: &[u8], mut place: usize) -> usize {
    let mut line_start: usize = 0;
    for line in text.split(|&byte| byte == b'\n') {
        if place <= trim_end(line).len() {
            break;
        }
        place -= trim_end(line).len() + 1;
        line_start += line.len() + 1;
    }
    line_start + place
}

pub fn is_blank_text(text: &[u8]) -> bool {
    text.iter().all(is_blank)
}

pub fn is_blank(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b'\n')
}

fn trim_end(text: &[u8]) -> &[u8] {
    &text[..text.iter().rposition(|byte| !is_blank(byte)).map_or(0, |last| last + 1)]
}

/// Up to the next blank; a blank is a word of its own.
pub fn first_word(text: &[u8]) -> &[u8] {
    &text[..text.iter().position(is_blank).map_or(text.len(), |end| end.max(1))]
}

fn unsigned(word: &[u8]) -> &[u8] {
    word.strip_prefix(b"-").or(word.strip_prefix(b"+")).unwrap_or(word)
}

/// Whether both are integers that no tolerance applies to. A larger one may be a real number,
/// since `{}` prints a large `f64` without a point.
pub fn are_exact_integers(expected: &[u8], printed: &[u8]) -> bool {
    [expected, printed].iter().all(|word| {
        unsigned(word).iter().all(u8::is_ascii_digit)
            && real(word).is_some_and(|value| value.abs() < EXACT_INTEGERS_BELOW)
    })
}

/// `nan` and `inf` are words, not numbers.
pub fn real(word: &[u8]) -> Option<f64> {
    let value: f64 = std::str::from_utf8(word).ok()?.parse().ok()?;
    value.is_finite().then_some(value)
}

/// Of two words that differ.
fn is_close(expected: &[u8], printed: &[u8], tolerance: f64) -> bool {
    if are_exact_integers(expected, printed) {
        return unsigned(expected) == b"0" && unsigned(printed) == b"0";
    }
    let (Some(wanted), Some(got)) = (real(expected), real(printed)) else {
        return [expected, printed].iter().all(|word| unsigned(word).eq_ignore_ascii_case(b"nan"));
    };
    // An error of exactly the tolerance must survive rounding to binary.
    let rounding = f64::EPSILON * (wanted.abs() + tolerance);
    (wanted - got).abs() <= tolerance * wanted.abs().max(1.0) + rounding
}

#[test]
fn the_tolerance_is_the_largest_absolute_or_relative_error_that_passes() {
    let rule = Comparison { tolerance: Some(1e-6), ..Comparison::LINES };
    for (expected, within, beyond) in [
        ("0.5", "0.500001", "0.5000011"),
        ("0.5", "0.499999", "0.4999989"),
        ("2000.0", "2000.002", "2000.0021"),
        ("-2000.0", "-1999.998", "-1999.9979"),
    ] {
        assert!(rule.accepts(expected.as_bytes(), within.as_bytes()), "{within}");
        assert!(!rule.accepts(expected.as_bytes(), beyond.as_bytes()), "{beyond}");
    }
}

#[test]
fn any_case_covers_a_to_z_only() {
    let rule = Comparison { layout: Layout::Words, any_case: true, tolerance: None };
    assert!(rule.accepts(b"AZ", b"az"));
    assert!(!rule.accepts("É".as_bytes(), "é".as_bytes()));
}

#[test]
fn on_boj_one_blank_and_one_line_break_are_the_same_and_no_other_gap_is() {
    let rule = Comparison { layout: Layout::Boj, ..Comparison::LINES };
    for printed in ["1\n2", "1 2 ", "1\n2 \n\n", "1\r\n2\r\n"] {
        assert!(rule.accepts(b"1 2\n", printed.as_bytes()), "{printed:?}");
        assert!(rule.accepts(printed.as_bytes(), b"1 2\n"), "{printed:?}");
    }
    for printed in ["1 \n2", "1  2", "1\n\n2", " 1 2", "1\n 2", "\n1 2", "12", "1\t2", "1"] {
        assert!(!rule.accepts(b"1 2\n", printed.as_bytes()), "{printed:?}");
    }
    assert!(Comparison { tolerance: Some(1e-6), ..rule }.accepts(b"0.5 2", b"0.5000001\n2"));
}

#[test]
fn the_sign_does_not_change_which_integers_get_the_tolerance() {
    let rule = Comparison { tolerance: Some(1e-6), ..Comparison::LINES };
    assert!(rule.accepts(b"-5183395876311014", b"-5183395876311015"));
    assert!(!rule.accepts(b"-1000000007", b"-1000000008"));
}
