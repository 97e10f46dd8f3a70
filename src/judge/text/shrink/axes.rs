//! Guesses which parts of a text are lists, and which number counts each.

use super::text::{Position, Text};
use std::ops::Range;

pub const MOST_COUNTS_IN_A_LINE: usize = 6;
/// Of the lists that may have one count.
const MOST_PARTS: usize = 3;
/// In a text of so few lines, any line may hold a count.
const FEW_LINES: usize = 24;

/// A list in the text.
#[derive(Clone, PartialEq)]
pub enum Part {
    /// The first line of each item, and the line after the last item.
    Lines(Vec<usize>),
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
    pub fn lines(&self) -> Range<usize> {
        match self {
            Part::Lines(starts) => starts[0]..starts[starts.len() - 1],
            Part::Words { lines, .. } | Part::Letters { lines, .. } => lines.clone(),
        }
    }
}

impl Axis {
    /// Of a list of `len` items, those that stay with these items of the axis.
    pub fn kept_of(&self, len: usize, kept: &[usize]) -> Vec<usize> {
        match len.cmp(&self.len) {
            std::cmp::Ordering::Less => kept.iter().skip(1).map(|item| item - 1).collect(),
            std::cmp::Ordering::Equal => kept.to_vec(),
            std::cmp::Ordering::Greater => kept.iter().copied().chain([self.len]).collect(),
        }
    }

    /// The text with only these items, and its count lowered.
    pub fn keep(&self, base: &Text, kept: &[usize]) -> Text {
        let mut stays = vec![true; base.lines.len()];
        for part in &self.parts {
            if let Part::Lines(starts) = part {
                stays[part.lines()].fill(false);
                for item in self.kept_of(starts.len() - 1, kept) {
                    stays[starts[item]..starts[item + 1]].fill(true);
                }
            }
        }
        let staying = (0..base.lines.len()).filter(|&line| stays[line]);
        let lines = staying.map(|line| self.keep_in_line(base, line, kept)).collect();
        let mut text = Text { lines, has_final_break: base.has_final_break };
        if let Some(count) = self.count {
            text.set(count, kept.len());
        }
        text
    }

    fn keep_in_line(&self, base: &Text, line: usize, kept: &[usize]) -> Vec<String> {
        let mut words = base.lines[line].clone();
        let is_inside =
            |part: &&Part| !matches!(part, Part::Lines(_)) && part.lines().contains(&line);
        match self.parts.iter().find(is_inside) {
            Some(&Part::Words { first, width, .. }) => {
                let list = words.split_off(first);
                for item in self.kept_of(list.len() / width, kept) {
                    words.extend_from_slice(&list[item * width..][..width]);
                }
            }
            Some(&Part::Letters { word, .. }) => {
                let letters: Vec<char> = words[word].chars().collect();
                let kept = self.kept_of(letters.len(), kept);
                words[word] = kept.iter().map(|&item| letters[item]).collect();
            }
            _ => {}
        }
        words
    }
}

fn uncounted(len: usize, part: Part) -> Vec<Axis> {
    Vec::from_iter((len > 1).then(|| Axis { count: None, len, parts: vec![part] }))
}

/// All lines; and all but the first and the last, which may be a header and an end marker.
pub fn uncounted_lines(text: &Text) -> Vec<Axis> {
    let end = text.lines.len();
    let runs = [0..end, 1..end.saturating_sub(1)].into_iter();
    runs.flat_map(|run| uncounted(run.len(), Part::Lines((run.start..=run.end).collect())))
        .collect()
}

pub fn uncounted_words(text: &Text, line: usize) -> Vec<Axis> {
    uncounted(text.lines[line].len(), Part::Words { lines: line..line + 1, first: 0, width: 1 })
}

/// A number that fits an `i64` is left to shrink as a value.
pub fn uncounted_letters(text: &Text, (line, word): Position) -> Vec<Axis> {
    let letters = text.word((line, word)).unwrap_or_default();
    let is_small_number = text.number((line, word)).is_some() && letters.len() < 4;
    let len = if is_small_number { 0 } else { letters.chars().count() };
    uncounted(len, Part::Letters { lines: line..line + 1, word })
}

fn starts_new_shape(text: &Text, line: usize) -> bool {
    let words = |line: usize| text.lines.get(line).map(Vec::len);
    line == 0 || words(line) != words(line - 1)
}

pub fn may_hold_counts(text: &Text, line: usize) -> bool {
    let end = text.lines.len();
    text.count((line, 0)) == Some(end - line - 1)
        || line < 2
        || end <= FEW_LINES
        || starts_new_shape(text, line)
        || starts_new_shape(text, line + 1)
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
    let own = &text.lines[line];
    let mut parts = Vec::new();
    for (first, width) in [(word + 1, 1), (word + 1, 2), (word + 2, 1)] {
        if own.len() == first + len * width {
            parts.push(Part::Words { lines: line..line + 1, first, width });
        }
    }
    let has_letters = |word: &String| len > 1 && word.chars().count() == len;
    if let Some(word) = (word + 1..own.len()).find(|&other| has_letters(&own[other])) {
        parts.push(Part::Letters { lines: line..line + 1, word });
    }
    let mut start = line + 1;
    while start < text.lines.len() && parts.len() < MOST_PARTS {
        let first = &text.lines[start];
        let is_letters = |words: &Vec<String>| words.len() == 1 && has_letters(&words[0]);
        let is_alike = |words: &&Vec<String>| {
            words.len() == first.len() && is_letters(words) == is_letters(first)
        };
        let end = start + text.lines[start..].iter().take_while(is_alike).count();
        // A short list may have as many words as the lines that follow it, by chance.
        let runs = [start..end, start..start + 1]
            .into_iter()
            .take(if len <= 4 && end > start + 1 { 2 } else { 1 });
        for lines in runs {
            if is_letters(first) {
                parts.push(Part::Letters { lines, word: 0 });
            } else if first.len().abs_diff(len) <= usize::from(end == start + 1) {
                parts.push(Part::Words { lines, first: 0, width: 1 });
            } else if first.len() == 2 * len {
                parts.push(Part::Words { lines, first: 0, width: 2 });
            }
        }
        start = end;
    }
    parts
}

/// They start and end where the lines change shape, or where another count's lines would.
fn runs_of_lines(text: &Text, (line, _): Position, len: usize) -> Vec<Part> {
    let end = text.lines.len();
    let words = 0..text.lines[line].len().min(MOST_COUNTS_IN_A_LINE);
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
            let part = is_run.then(|| Part::Lines((start..=stop).step_by(height).collect()));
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
    let count = text.count((0, 0)).filter(|&count| count > 1 && text.lines[0].len() == 1);
    let end = text.lines.len();

    let mut axes = Vec::new();
    for rule in segments().map(|segment| vec![segment]).chain(pairs) {
        let mut found = Vec::new();
        if let Some(len) = count {
            let starts = test_starts(text, 1, &rule, len + 1);
            if starts.len() == len + 1 && starts[len] == end {
                found.push(Axis { count: Some((0, 0)), len, parts: vec![Part::Lines(starts)] });
            }
        }
        // Tests of a fixed number of lines go as uncounted lines do.
        if rule.iter().any(|(_, words)| !words.is_empty()) {
            let mut starts = test_starts(text, 0, &rule, usize::MAX);
            starts.truncate(starts.len() - usize::from(starts.ends_with(&[end.max(1) - 1, end])));
            if starts.last().is_some_and(|last| last + 1 >= end) {
                found.extend(uncounted(starts.len() - 1, Part::Lines(starts)));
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
        let is_alike = text.lines.get(start)?.len() == text.lines[first].len();
        (is_alike && line > start && line <= text.lines.len()).then_some(line)
    };
    std::iter::successors(Some(first), |&start| end_of_test(start)).take(most).collect()
}
