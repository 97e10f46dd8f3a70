//! A short account of the first difference between two outputs.

use super::compare::{first_word, is_blank, is_integer, real, Comparison};
use super::visible::{char_start, first_char, is_char_start, quote_from};

const CONTEXT_LINES: usize = 2;
/// How much of a long line is shown before the difference.
const LEAD_BYTES: usize = 24;

type LinePair<'a> = (Option<&'a [u8]>, Option<&'a [u8]>);

fn line_pairs<'a>(
    rule: Comparison,
    expected: &'a [u8],
    printed: &'a [u8],
) -> impl Iterator<Item = (usize, LinePair<'a>)> {
    let (mut expected, mut printed) = (rule.lines(expected), rule.lines(printed));
    let pairs = std::iter::from_fn(move || Some((expected.next(), printed.next())));
    (1..).zip(pairs.take_while(|pair| *pair != (None, None)))
}

fn mismatch(rule: Comparison, pair: LinePair) -> Option<(usize, usize)> {
    match pair {
        (Some(expected), Some(printed)) => rule.mismatch(expected, printed),
        _ => Some((0, 0)),
    }
}

/// Nothing if the outputs match.
pub fn explain(rule: Comparison, expected: &[u8], printed: &[u8]) -> Option<Vec<String>> {
    if expected == printed {
        return None;
    }
    let pairs = || line_pairs(rule, expected, printed);
    let (first, pair, at) = pairs().find_map(|(n, pair)| Some((n, pair, mismatch(rule, pair)?)))?;
    let mut report = vec![headline(rule, first, pair, at)];

    let width = (first + CONTEXT_LINES).to_string().len();
    let around = pairs()
        .take(first + CONTEXT_LINES)
        .skip(first.saturating_sub(CONTEXT_LINES + 1));
    for (number, pair) in around {
        let mut show = |label: &str, line: Option<&[u8]>, at: usize| {
            let Some(line) = line else { return };
            let from = if at > 2 * LEAD_BYTES {
                at - LEAD_BYTES
            } else {
                0
            };
            report.push(format!(
                "{label:8} {number:width$} | {}",
                quote_from(line, from)
            ));
        };
        match mismatch(rule, pair) {
            None => show("", pair.1, 0),
            Some((e, p)) => {
                show("expected", pair.0, e);
                show("printed", pair.1, p);
            }
        }
    }
    let counts = [expected, printed].map(|text| rule.lines(text).count());
    if counts[0] != counts[1] {
        report.push(format!(
            "lines: {} expected, {} printed",
            counts[0], counts[1]
        ));
    }
    Some(report)
}

fn headline(
    rule: Comparison,
    number: usize,
    (expected, printed): LinePair,
    (e, p): (usize, usize),
) -> String {
    let (expected_line, printed_line) = (expected.unwrap_or(&[]), printed.unwrap_or(&[]));
    let (e, p) = (char_start(expected_line, e), char_start(printed_line, p));
    let column = 1 + printed_line[..p]
        .iter()
        .filter(|&&byte| is_char_start(byte))
        .count();
    let (wanted, got) = (describe(expected, e), describe(printed, p));
    let hint = hint(rule, &expected_line[e..], &printed_line[p..]).unwrap_or_default();
    format!("line {number}, column {column}: expected {wanted}, printed {got}{hint}")
}

/// The word at byte `at`, or what ends there.
fn describe(line: Option<&[u8]>, at: usize) -> String {
    match line {
        None => "no more lines".to_string(),
        Some(line) if at == line.len() => "nothing more on the line".to_string(),
        Some(line) => {
            let in_word = line[..=at]
                .iter()
                .rev()
                .take_while(|byte| !is_blank(byte))
                .count();
            let start = at - in_word.saturating_sub(1);
            let word = first_word(&line[start..]);
            quote_from(word, (at - start).saturating_sub(LEAD_BYTES))
        }
    }
}

/// Why two words differ, where looking at them does not tell.
fn hint(rule: Comparison, expected: &[u8], printed: &[u8]) -> Option<String> {
    let (wanted, got) = (first_word(expected), first_word(printed));
    if let (Comparison::Tolerance(tolerance), Some(a), Some(b)) = (rule, real(wanted), real(got)) {
        return Some(if is_integer(wanted) {
            " (an expected integer gets no tolerance)".to_string()
        } else {
            format!(
                " (off by {:.1e}; the tolerance is {tolerance:e})",
                (a - b).abs()
            )
        });
    }
    let (a, b) = (first_char(wanted)?, first_char(got)?);
    let may_look_alike = a != b && !(a.is_ascii() && b.is_ascii());
    may_look_alike.then(|| format!(" (U+{:04X} against U+{:04X})", a as u32, b as u32))
}
