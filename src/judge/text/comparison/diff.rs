//! A short account of the first difference between two outputs.

use super::super::visible::{char_start, first_char, is_char_start, quote_from};
use super::padding::{first_refused, Padding};
use super::{are_exact_integers, first_word, is_blank, real, trim_end, Comparison, Layout};

const CONTEXT_LINES: usize = 2;
/// How much of a long line is shown before the difference.
const LEAD_BYTES: usize = 24;

/// A line and a byte in it; no line if the text has ended.
#[derive(Clone, Copy)]
struct Spot<'a> {
    number: usize,
    line: Option<&'a [u8]>,
    at: usize,
}

/// For outputs that the rule does not accept.
pub fn explain(rule: Comparison, expected: &[u8], printed: &[u8]) -> Vec<String> {
    if rule.is_by_line() {
        return explain_lines(rule, expected, printed);
    }
    let Some((in_expected, in_printed)) = rule.mismatch(expected, printed) else {
        return Vec::from_iter(first_refused(rule, expected, printed).map(explain_padding));
    };
    // Where both have broken their lines alike so far, a diff of lines tells more.
    if rule.layout == Layout::Boj {
        let by_line = Comparison { layout: Layout::Lines, ..rule };
        if by_line.accepts(&expected[..in_expected], &printed[..in_printed]) {
            return explain_lines(by_line, expected, printed);
        }
    }
    let expected = Spot::within(expected, in_expected);
    let printed = Spot::within(printed, in_printed);
    let width = expected.number.max(printed.number).to_string().len();
    let mut report = vec![headline(rule, expected, printed)];
    report.extend(expected.row("expected", width));
    report.extend(printed.row("printed", width));
    report
}

fn explain_padding(Padding { line, blanks, is_one_blank }: Padding) -> String {
    let rule = if is_one_blank {
        "BOJ allows that only if all the lines are broken as in the expected output"
    } else {
        "BOJ allows only one extra blank at a line's end, and no tab"
    };
    format!("line {line} ends in the blanks {}; {rule}", quote_from(blanks, 0))
}

fn explain_lines(rule: Comparison, expected: &[u8], printed: &[u8]) -> Vec<String> {
    let pairs = || rule.line_pairs(expected, printed);
    let first = 1 + pairs().take_while(|&pair| rule.line_mismatch(pair).is_none()).count();
    let width = (first + CONTEXT_LINES).to_string().len();
    let shown = (1..).zip(pairs()).take(first + CONTEXT_LINES);
    let mut report = Vec::new();
    for (number, pair) in shown.skip(first.saturating_sub(CONTEXT_LINES + 1)) {
        let spot = |line, at| Spot { number, line, at };
        let Some((e, p)) = rule.line_mismatch(pair) else {
            report.extend(spot(pair.1, 0).row("", width));
            continue;
        };
        if number == first {
            report.insert(0, headline(rule, spot(pair.0, e), spot(pair.1, p)));
        }
        report.extend(spot(pair.0, e).row("expected", width));
        report.extend(spot(pair.1, p).row("printed", width));
    }
    let counts = [expected, printed].map(|text| rule.lines(text).count());
    if counts[0] != counts[1] {
        report.push(format!("lines: {} expected, {} printed", counts[0], counts[1]));
    }
    report
}

impl<'a> Spot<'a> {
    /// The end of a text is just after its last word.
    fn within(text: &'a [u8], at: usize) -> Spot<'a> {
        let text = trim_end(text);
        let at = at.min(text.len());
        let before = text[..at].split(|&byte| byte == b'\n');
        let number = before.clone().count();
        let column = before.map(<[u8]>::len).next_back().unwrap_or(0);
        let line = text[at - column..].split(|&byte| byte == b'\n').next();
        Spot { number, line: line.filter(|_| !text.is_empty()), at: column }
    }

    fn row(self, label: &str, width: usize) -> Option<String> {
        let from = if self.at > 2 * LEAD_BYTES { self.at - LEAD_BYTES } else { 0 };
        Some(format!("{label:8} {:width$} | {}", self.number, quote_from(self.line?, from)))
    }

    /// The line before and after the spot.
    fn halves(self) -> (&'a [u8], &'a [u8]) {
        let line = self.line.unwrap_or_default();
        line.split_at(char_start(line, self.at))
    }

    /// The whole word here. Where a gap is what differs, the words on both sides of it.
    fn describe(self, rule: Comparison) -> String {
        let (before, after) = self.halves();
        if matches!(rule.layout, Layout::Words | Layout::Values) && after.is_empty() {
            return "no more words".into();
        }
        let Some(line) = self.line else {
            return "no more lines".into();
        };
        if rule.layout == Layout::Values {
            let value = rule.first_token(after);
            return quote_from(value, 0);
        }
        let start = before.iter().rposition(is_blank).map_or(0, |gap| gap + 1);
        let gap = after.iter().take_while(|byte| is_blank(byte)).count();
        match &line[start..before.len() + gap + first_word(&after[gap..]).len()] {
            [] => "nothing more on the line".to_string(),
            words => quote_from(words, (before.len() - start).saturating_sub(LEAD_BYTES)),
        }
    }
}

fn headline(rule: Comparison, expected: Spot, printed: Spot) -> String {
    let column = 1 + printed.halves().0.iter().filter(|&&byte| is_char_start(byte)).count();
    let (wanted, got) = (expected.describe(rule), printed.describe(rule));
    let remark = remark(rule, expected.halves().1, printed.halves().1).unwrap_or_default();
    format!("line {}, column {column}: expected {wanted}, printed {got}{remark}", printed.number)
}

/// Why two words differ, where looking at them does not tell.
fn remark(rule: Comparison, expected: &[u8], printed: &[u8]) -> Option<String> {
    let (wanted, got) = (first_word(expected), first_word(printed));
    if let (Some(tolerance), Some(a), Some(b)) = (rule.tolerance, real(wanted), real(got)) {
        return Some(if are_exact_integers(wanted, got) {
            " (two integers are compared exactly)".to_string()
        } else {
            format!(" (off by {:.1e}; the tolerance is {tolerance:e})", (a - b).abs())
        });
    }
    let (a, b) = (first_char(wanted)?, first_char(got)?);
    let may_look_alike = a != b && !(a.is_ascii() && b.is_ascii());
    may_look_alike.then(|| format!(" (U+{:04X} against U+{:04X})", a as u32, b as u32))
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOJ: Comparison = Comparison { layout: Layout::Boj, ..Comparison::LINES };
    const VALUES: Comparison = Comparison { layout: Layout::Values, ..Comparison::LINES };
    const WORDS: Comparison = Comparison { layout: Layout::Words, ..Comparison::LINES };

    #[test]
    fn the_headline_shows_whole_words() {
        for (rule, expected, printed, headline) in [
            (
                Comparison::LINES,
                "Hello World!",
                "Hello!",
                r#"1, column 6: expected "Hello World!", printed "Hello!""#,
            ),
            (Comparison::LINES, "7 123", "7 12", r#"1, column 5: expected "123", printed "12""#),
            (Comparison::LINES, "1 2", "1  2", r#"1, column 3: expected "2", printed " 2""#),
            (
                Comparison::LINES,
                "1\n2",
                "\n2",
                r#"1, column 1: expected "1", printed nothing more on the line"#,
            ),
            (BOJ, "1 2 3", "1 \n2\n4", r#"3, column 1: expected "3", printed "4""#),
            (BOJ, "1\n2", "1\n3", r#"2, column 1: expected "2", printed "3""#),
            (WORDS, "1 2 3", "1\n 2 4", r#"2, column 4: expected "3", printed "4""#),
            (VALUES, "[1, 0]", "[1, 2]", r#"1, column 5: expected "0", printed "2""#),
            (WORDS, "1 2", "1\n", r#"1, column 2: expected "2", printed no more words"#),
            (WORDS, "1\n", "1 2\n", r#"1, column 3: expected no more words, printed "2""#),
        ] {
            let report = explain(rule, expected.as_bytes(), printed.as_bytes());
            assert_eq!(report[0], format!("line {headline}"));
        }
    }

    #[test]
    fn seeded_texts_match_exactly_when_a_naive_method_says_so() {
        let mut random = crate::random::Random::new(5);
        let mut text = || -> String {
            (0..4).map(|_| *random.pick(&["", "a", "가", " ", "\n", "\r\n"])).collect()
        };
        for _ in 0..20_000 {
            let (a, b) = (text(), text());
            let matches = |rule: Comparison| rule.accepts(a.as_bytes(), b.as_bytes());
            let same_lines =
                a.trim_end().lines().map(str::trim_end).eq(b.trim_end().lines().map(str::trim_end));
            assert_eq!(matches(Comparison::LINES), same_lines, "{a:?} {b:?}");
            assert_eq!(
                matches(WORDS),
                a.split_whitespace().eq(b.split_whitespace()),
                "{a:?} {b:?}"
            );
            assert_eq!(matches(Comparison::BYTES), a == b);
            let joined = |text: &str| {
                text.trim_end().lines().map(str::trim_end).collect::<Vec<_>>().join(" ")
            };
            if !b.lines().any(|line| line.ends_with(' ')) {
                assert_eq!(matches(BOJ), joined(&a) == joined(&b), "{a:?} {b:?}");
            }
            assert!(!matches(BOJ) || joined(&a) == joined(&b), "{a:?} {b:?}");
            assert!(matches(BOJ) || !explain(BOJ, a.as_bytes(), b.as_bytes()).is_empty());
        }
    }
}
