//! Guesses which parts of a text are lists, and which number counts each.

use super::editable::{Edit, Line, Position, Text};
use std::ops::Range;

pub const MOST_COUNTS_IN_A_LINE: usize = 6;
/// Of the lists that may have one count.
const MOST_PARTS: usize = 3;
/// In a text of so few lines, any line may hold a count.
const FEW_LINES: usize = 24;
/// By all the ways to cut a text into tests together. In a text of equal lines, each way fits.
const MOST_TESTS_CUT: usize = 4_000_000;

/// A list in the text.
#[derive(Clone, PartialEq)]
pub enum Part {
    /// `height` lines to an item.
    Lines { lines: Range<usize>, height: usize },
    /// The first line of each test, and the line after the last.
    Tests(Vec<usize>),
    /// In each of these lines, from the word `first` on, `width` words to an item.
    Words { lines: Range<usize>, first: usize, width: usize },
    /// Of one word in each of these lines.
    Letters { lines: Range<usize>, word: usize },
}

/// Lists that shrink together. One may have an item less or more, as the edges of a tree do.
#[derive(PartialEq)]
pub struct Axis {
    pub count: Option<Position>,
    pub len: usize,
    pub parts: Vec<Part>,
}

impl Part {
    fn is_within_lines(&self) -> bool {
        matches!(self, Part::Words { .. } | Part::Letters { .. })
    }

    pub fn lines(&self) -> Range<usize> {
        match self {
            Part::Tests(starts) => starts[0]..starts[starts.len() - 1],
            Part::Lines { lines, .. } | Part::Words { lines, .. } | Part::Letters { lines, .. } => {
                lines.clone()
            }
        }
    }
}

impl Axis {
    /// Of a list of `len` items, those that stay with these items of the axis.
    pub fn kept_of<'a>(&self, len: usize, kept: &'a [usize]) -> impl Iterator<Item = usize> + 'a {
        let missing = usize::from(len < self.len);
        let extra = (len > self.len).then_some(self.len);
        kept.iter().skip(missing).map(move |item| item - missing).chain(extra)
    }

    /// The text with only these items, and its count lowered.
    pub fn keep(&self, base: &Text, kept: &[usize]) -> Text {
        let mut stays = vec![true; base.line_count()];
        for part in &self.parts {
            match part {
                Part::Lines { lines, height } => {
                    stays[lines.clone()].fill(false);
                    for item in self.kept_of(lines.len() / height, kept) {
                        stays[lines.start + item * height..][..*height].fill(true);
                    }
                }
                Part::Tests(starts) => {
                    stays[part.lines()].fill(false);
                    kept.iter().for_each(|&test| stays[starts[test]..starts[test + 1]].fill(true));
                }
                _ => {}
            }
        }
        let has_inner_lists = self.parts.iter().any(Part::is_within_lines);
        base.edited(&mut |line, new| {
            if !stays[line] {
                Edit::Delete
            } else if has_inner_lists || matches!(self.count, Some((its, _)) if its == line) {
                self.keep_in_line(base, line, kept, new);
                Edit::Rewritten
            } else {
                Edit::Keep
            }
        })
    }

    fn keep_in_line(&self, base: &Text, line: usize, kept: &[usize], new: &mut Line) {
        let mut push = |place: usize, word: &str| {
            if self.count == Some((line, place)) {
                new.push(&kept.len().to_string());
            } else {
                new.push(word);
            }
        };
        let word_at = |place: usize| base.word((line, place)).unwrap_or_default();
        let line_width = base.width(line).unwrap_or(0);
        let is_inside = |part: &&Part| part.is_within_lines() && part.lines().contains(&line);
        match self.parts.iter().find(is_inside) {
            Some(&Part::Words { first, width, .. }) => {
                let items = self.kept_of((line_width - first) / width, kept);
                let places =
                    items.flat_map(|item| first + item * width..first + (item + 1) * width);
                (0..first).chain(places).for_each(|place| push(place, word_at(place)));
            }
            Some(&Part::Letters { word, .. }) => {
                let letters: Vec<char> = word_at(word).chars().collect();
                let fewer: String =
                    self.kept_of(letters.len(), kept).map(|item| letters[item]).collect();
                (0..line_width).for_each(|place| {
                    push(place, if place == word { &fewer } else { word_at(place) })
                });
            }
            _ => (0..line_width).for_each(|place| push(place, word_at(place))),
        }
    }
}

fn uncounted(len: usize, part: Part) -> Vec<Axis> {
    Vec::from_iter((len > 1).then(|| Axis { count: None, len, parts: vec![part] }))
}

/// All lines; and all but the first and the last, which may be a header and an end marker.
pub fn uncounted_lines(text: &Text) -> Vec<Axis> {
    let end = text.line_count();
    let runs = [0..end, 1..end.saturating_sub(1)].into_iter();
    runs.flat_map(|run| uncounted(run.len(), Part::Lines { lines: run, height: 1 })).collect()
}

pub fn uncounted_words(text: &Text, line: usize) -> Vec<Axis> {
    uncounted(
        text.width(line).unwrap_or(0),
        Part::Words { lines: line..line + 1, first: 0, width: 1 },
    )
}

/// A number that fits an `i64` is left to shrink as a value.
pub fn uncounted_letters(text: &Text, (line, word): Position) -> Vec<Axis> {
    let letters = text.word((line, word)).unwrap_or_default();
    let is_small_number = text.number((line, word)).is_some() && letters.len() < 4;
    let len = if is_small_number { 0 } else { letters.chars().count() };
    uncounted(len, Part::Letters { lines: line..line + 1, word })
}

fn starts_new_shape(text: &Text, line: usize) -> bool {
    line == 0 || text.width(line) != text.width(line - 1)
}

pub fn may_hold_counts(text: &Text, line: usize) -> bool {
    let end = text.line_count();
    text.count((line, 0)) == Some(end - line - 1)
        || line < 2
        || end <= FEW_LINES
        || starts_new_shape(text, line)
        || starts_new_shape(text, line + 1)
}

/// The lines at the end, if a number just above them or in the first line counts them.
pub fn last_lines(text: &Text) -> Option<Axis> {
    let end = text.line_count();
    let in_first_line = (0..MOST_COUNTS_IN_A_LINE).rev().map(|word| (0, word));
    let just_above = (0..end).filter(|&line| {
        text.width(line) == Some(1) && text.count((line, 0)) == Some(end - line - 1)
    });
    just_above.take(1).map(|line| (line, 0)).chain(in_first_line).find_map(|count| {
        let len = text.count(count).filter(|len| (2..end).contains(len))?;
        let parts = vec![Part::Lines { lines: end - len..end, height: 1 }];
        let starts_a_list = end - len == count.0 + 1 || starts_new_shape(text, end - len);
        starts_a_list.then_some(Axis { count: Some(count), len, parts })
    })
}

/// What the number here may count, the likeliest first.
pub fn counted(text: &Text, count: Position) -> Vec<Axis> {
    let Some(len) = text.count(count).filter(|&len| len > 0) else { return Vec::new() };
    let within_lines = lists_within_lines(text, count, len);
    let runs = runs_of_lines(text, count, len);

    // All that follow one another, then each alone, then none.
    let choices = |parts: Vec<Part>| {
        let mut disjoint: Vec<Part> = Vec::new();
        for part in &parts {
            if disjoint.last().map_or(true, |last| last.lines().end <= part.lines().start) {
                disjoint.push(part.clone());
            }
        }
        let prefixes = (2..=disjoint.len()).rev().map(|length| disjoint[..length].to_vec());
        let singles = parts.into_iter().map(|part| vec![part]);
        prefixes.chain(singles).chain([Vec::new()]).collect::<Vec<Vec<Part>>>()
    };
    let within_lines = choices(within_lines);
    let mut axes = Vec::new();
    for runs in choices(runs) {
        for others in &within_lines {
            let parts = [&runs[..], others].concat();
            if !parts.is_empty() {
                axes.push(Axis { count: Some(count), len, parts });
            }
        }
    }
    axes
}

/// The rest of the count's own line, and runs of lines that have as many words or letters.
fn lists_within_lines(text: &Text, (line, word): Position, len: usize) -> Vec<Part> {
    let own_width = text.width(line).unwrap_or(0);
    let mut parts = Vec::new();
    for (first, width) in [(word + 1, 1), (word + 1, 2), (word + 2, 1)] {
        if own_width == first + len * width {
            parts.push(Part::Words { lines: line..line + 1, first, width });
        }
    }
    let has_letters =
        |at: Position| len > 1 && text.word(at).is_some_and(|word| word.chars().count() == len);
    if let Some(word) = (word + 1..own_width).find(|&other| has_letters((line, other))) {
        parts.push(Part::Letters { lines: line..line + 1, word });
    }
    let mut start = line + 1;
    while start < text.line_count() && parts.len() < MOST_PARTS {
        let width = text.width(start).unwrap_or(0);
        let is_letters = |line: usize| width == 1 && has_letters((line, 0));
        let starts_with_letters = is_letters(start);
        let is_alike = |line: &usize| {
            text.width(*line) == Some(width) && is_letters(*line) == starts_with_letters
        };
        let end = start + (start..).take_while(is_alike).count();
        // A short list may have as many words as the lines that follow it, by chance.
        let runs = [start..end, start..start + 1]
            .into_iter()
            .take(if len <= 4 && end > start + 1 { 2 } else { 1 });
        for lines in runs {
            if starts_with_letters {
                parts.push(Part::Letters { lines, word: 0 });
            } else if width.abs_diff(len) <= usize::from(end == start + 1) {
                parts.push(Part::Words { lines, first: 0, width: 1 });
            } else if width == 2 * len {
                parts.push(Part::Words { lines, first: 0, width: 2 });
            }
        }
        start = end;
    }
    parts
}

/// They start and end where the lines change shape, or where another count's lines would.
fn runs_of_lines(text: &Text, (line, _): Position, len: usize) -> Vec<Part> {
    let end = text.line_count();
    let words = 0..text.width(line).unwrap_or(0).min(MOST_COUNTS_IN_A_LINE);
    let counts: Vec<usize> = words.filter_map(|word| text.count((line, word))).collect();
    let mut starts = vec![line + 1];
    starts.extend((line + 2..end).filter(|&start| starts_new_shape(text, start)).take(2));
    starts.extend(counts.iter().map(|count| line + 1 + count));
    starts.extend([line + 2, end.saturating_sub(len)]);

    let mut parts = Vec::new();
    for start in starts.into_iter().filter(|&start| start > line) {
        for (items, height) in [(len, 1), (len - 1, 1), (len + 1, 1), (len, 2)] {
            let stop = start + items * height;
            let is_plain = (start, stop) == (line + 1, line + 1 + len);
            let is_run = items > 0
                && stop <= end
                && (is_plain || starts_new_shape(text, stop) || counts.contains(&(end - stop)));
            let part = is_run.then_some(Part::Lines { lines: start..stop, height });
            if parts.len() <= MOST_PARTS {
                parts.extend(part.filter(|part| !parts.contains(part)));
            }
        }
    }
    parts
}

/// A part of a test: so many lines, and as many more as these words of its first line say.
type Segment = (usize, &'static [usize]);

/// Ways to cut the text into tests, after a count of them or up to an end marker.
pub fn tests(text: &Text) -> Vec<Axis> {
    const COUNTING_WORDS: [&[usize]; 7] = [&[0], &[1], &[2], &[0, 1], &[0, 0], &[1, 2], &[]];
    let segments =
        || COUNTING_WORDS.into_iter().flat_map(|words| (0..=6).map(move |fixed| (fixed, words)));
    let pairs = segments().flat_map(|first| segments().map(move |second| vec![first, second]));
    let count = text.count((0, 0)).filter(|&count| count > 1 && text.width(0) == Some(1));
    let end = text.line_count();

    let mut axes = Vec::new();
    let mut tests_cut: usize = 0;
    for rule in segments().map(|segment| vec![segment]).chain(pairs) {
        if tests_cut > MOST_TESTS_CUT {
            break;
        }
        let mut found = Vec::new();
        if let Some(len) = count {
            let starts = test_starts(text, 1, &rule, len + 1);
            tests_cut += starts.len();
            if starts.len() == len + 1 && starts[len] == end {
                found.push(Axis { count: Some((0, 0)), len, parts: vec![Part::Tests(starts)] });
            }
        }
        // Tests of a fixed number of lines go as uncounted lines do.
        if rule.iter().any(|(_, words)| !words.is_empty()) {
            let mut starts = test_starts(text, 0, &rule, MOST_TESTS_CUT);
            tests_cut += starts.len();
            starts.truncate(starts.len() - usize::from(starts.ends_with(&[end.max(1) - 1, end])));
            if starts.last().is_some_and(|last| last + 1 >= end) {
                found.extend(uncounted(starts.len() - 1, Part::Tests(starts)));
            }
        }
        axes.extend(found.into_iter().filter(|axis| !axes.contains(axis)).collect::<Vec<Axis>>());
    }
    axes.truncate(2 * MOST_PARTS);
    axes
}

/// As far as the rule fits, and each test opens with as many words as the first.
fn test_starts(text: &Text, first: usize, rule: &[Segment], most: usize) -> Vec<usize> {
    let end_of_test = |start: usize| {
        let mut line = start;
        for (fixed, words) in rule {
            let counted: Option<usize> = words.iter().map(|&word| text.count((line, word))).sum();
            line += fixed + counted?;
        }
        let is_alike = Some(text.width(start)?) == text.width(first);
        (is_alike && line > start && line <= text.line_count()).then_some(line)
    };
    std::iter::successors(Some(first), |&start| end_of_test(start)).take(most).collect()
}
