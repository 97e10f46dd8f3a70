//! When printed text counts as the expected text.

#[derive(Clone, Copy, PartialEq)]
pub enum Comparison {
    Bytes,
    /// Blanks and CR at line ends, and blank lines at the end, do not count.
    Lines,
    /// As `Lines`, and real numbers may be off by this absolute or relative error.
    Tolerance(f64),
}

impl Comparison {
    /// The lines of `text`, without what this rule ignores.
    pub fn lines(self, text: &[u8]) -> impl Iterator<Item = &[u8]> {
        let trim = move |text| {
            if self == Comparison::Bytes {
                text
            } else {
                trim_end(text)
            }
        };
        trim(text).split_inclusive(|&byte| byte == b'\n').map(trim)
    }

    /// Where each line starts to differ from the other, in bytes.
    pub fn mismatch(self, expected: &[u8], printed: &[u8]) -> Option<(usize, usize)> {
        if expected == printed {
            return None;
        }
        let Comparison::Tolerance(tolerance) = self else {
            let same = expected
                .iter()
                .zip(printed)
                .take_while(|(a, b)| a == b)
                .count();
            return Some((same, same));
        };
        let (mut e, mut p) = (0, 0);
        while e < expected.len() || p < printed.len() {
            let (wanted, got) = (first_word(&expected[e..]), first_word(&printed[p..]));
            if wanted != got && !is_close(wanted, got, tolerance) {
                return Some((e, p));
            }
            e += wanted.len();
            p += got.len();
        }
        None
    }
}

pub fn is_blank(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b'\n')
}

fn trim_end(text: &[u8]) -> &[u8] {
    &text[..text
        .iter()
        .rposition(|byte| !is_blank(byte))
        .map_or(0, |last| last + 1)]
}

/// Up to the next blank; a blank is a word of its own.
pub fn first_word(text: &[u8]) -> &[u8] {
    &text[..text
        .iter()
        .position(is_blank)
        .map_or(text.len(), |end| end.max(1))]
}

pub fn is_integer(word: &[u8]) -> bool {
    let digits = word
        .strip_prefix(b"-")
        .or(word.strip_prefix(b"+"))
        .unwrap_or(word);
    !digits.is_empty() && digits.iter().all(u8::is_ascii_digit)
}

/// `nan` and `inf` are words, not numbers.
pub fn real(word: &[u8]) -> Option<f64> {
    let value: f64 = std::str::from_utf8(word).ok()?.parse().ok()?;
    value.is_finite().then_some(value)
}

/// The expected word decides. An integer there is never read as a float, which
/// would round it: only `3.000` and the like also pass for `3`.
fn is_close(expected: &[u8], printed: &[u8], tolerance: f64) -> bool {
    if is_integer(expected) {
        let Some(point) = printed.iter().position(|&byte| byte == b'.') else {
            return false;
        };
        let (whole, fraction) = (&printed[..point], &printed[point + 1..]);
        let same = whole == expected || (whole == b"-0" && expected == b"0");
        return same && fraction.iter().all(|&digit| digit == b'0');
    }
    let (Some(expected), Some(printed)) = (real(expected), real(printed)) else {
        return false;
    };
    // An error of exactly the tolerance must survive rounding to binary.
    let rounding = f64::EPSILON * (expected.abs() + tolerance);
    (expected - printed).abs() <= tolerance * expected.abs().max(1.0) + rounding
}
