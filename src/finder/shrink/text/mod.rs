//! Makes a failing input small by editing its text. If no format is known, each edit is a guess,
//! and the validator tells which guesses hold.

mod axes;
mod brackets;
mod described;
mod editable;
mod letters;
mod lists;
mod outline;
mod repairs;
#[cfg(test)]
mod tests;
mod values;

use crate::format::Format;
use axes::Axis;
use editable::Text;
use judge::text::digest;
use repairs::Repair;
use std::collections::HashMap;
use std::rc::Rc;

/// At first a list is cut into at most this many spans, and this many counts are tried,
/// so that an input that must stay large still gets its cheap edits in time.
const LOW_EFFORT: usize = 16;
/// So many invalid candidates in a row end the spans of one length, unless the list is short.
const MOST_INVALID: usize = 6;

/// Making each candidate from a text of more words costs more than judging it.
const MANY_WORDS: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Invalid,
    /// Or fails in another way.
    Passes,
    Fails,
}

pub trait Subject {
    /// Asked only of an input that is simpler than any that has failed.
    fn ask(&mut self, input: &[u8]) -> Answer;
    fn must_stop(&self) -> bool;
}

struct Shrinker<'a> {
    subject: &'a mut dyn Subject,
    format: Option<&'a Format>,
    best: Rc<Text>,
    /// By the digest of the text.
    answers: HashMap<u64, Answer>,
    improvements: usize,
    effort: usize,
}

type Pass<'a> = fn(&mut Shrinker<'a>);

pub fn shrink(subject: &mut dyn Subject, input: &[u8]) {
    let Some(mut shrinker) = Shrinker::new(subject, input, None) else { return };
    if shrinker.best.word_count() > MANY_WORDS {
        shrinker.delete_last_lines();
    }
    // Values come late, or the time would go on those of lines that can go whole.
    let passes = [
        Shrinker::delete_tests,
        Shrinker::delete_counted,
        Shrinker::delete_uncounted,
        Shrinker::delete_brackets,
        Shrinker::rank_values,
        Shrinker::lower_values,
        Shrinker::lower_letters,
    ];
    shrinker.run(&passes);
}

/// The subject is asked only about inputs that fit the format.
pub fn shrink_with_format(subject: &mut dyn Subject, input: &[u8], format: &Format) {
    let Some(mut shrinker) = Shrinker::new(subject, input, Some(format)) else { return };
    let passes = [
        Shrinker::delete_described,
        Shrinker::delete_brackets,
        Shrinker::delete_described_otherwise,
        Shrinker::lower_described,
        Shrinker::rank_values,
        Shrinker::lower_values,
        Shrinker::lower_letters,
    ];
    shrinker.run(&passes);
}

impl<'a> Shrinker<'a> {
    /// `None` if the input is not UTF-8.
    fn new(subject: &'a mut dyn Subject, input: &[u8], format: Option<&'a Format>) -> Option<Self> {
        let best = Rc::new(Text::parse(std::str::from_utf8(input).ok()?.into()));
        let answers = HashMap::new();
        let mut shrinker =
            Shrinker { subject, format, best, answers, improvements: 0, effort: LOW_EFFORT };
        if shrinker.best.has_stray_blanks() {
            shrinker.attempt_unless_late(&|text| text.with_only(&|at| text.word(at) != Some("")));
        }
        Some(shrinker)
    }

    fn run(&mut self, passes: &[Pass<'a>]) {
        let last_resorts =
            [Shrinker::lower_lists, Shrinker::delete_one_and_lower_one, Shrinker::lower_pairs];
        for effort in [LOW_EFFORT, usize::MAX] {
            self.effort = effort;
            while self.improves_by(passes) || self.improves_by(&last_resorts) {}
        }
    }

    fn improves_by(&mut self, passes: &[Pass<'a>]) -> bool {
        let before = self.improvements;
        for pass in passes {
            if !self.subject.must_stop() {
                pass(self);
            }
        }
        self.improvements > before
    }

    /// Keeps the candidate if it is simpler and still fails.
    fn ask(&mut self, candidate: Text) -> Answer {
        if candidate == *self.best {
            return Answer::Fails;
        } else if self.subject.must_stop() || !candidate.is_simpler_than(&self.best) {
            return Answer::Invalid;
        }
        let input = candidate.source.as_bytes();
        if self.format.is_some_and(|format| format.check(input).is_err()) {
            return Answer::Invalid;
        }
        let answer = self.answers.entry(digest(&[input]));
        let answer = *answer.or_insert_with(|| self.subject.ask(input));
        if answer == Answer::Fails {
            self.best = Rc::new(candidate);
            self.improvements += 1;
        }
        answer
    }

    /// Whether the candidate became the best.
    fn attempt(&mut self, candidate: Text) -> bool {
        candidate != *self.best && self.ask(candidate) == Answer::Fails
    }

    fn delete_tests(&mut self) {
        while self.delete_along_any(&axes::tests) {}
    }

    /// On a large text, wrong guesses could take all the time. The last lines are a safe one: they
    /// are often queries, to which nothing else refers.
    fn delete_last_lines(&mut self) {
        let base = self.best.clone();
        if let Some(axis) = axes::last_lines(&base) {
            self.delete_items(axis.len, &|kept| axis.keep(&base, kept));
        }
        if self.is_far_below(base.word_count()) {
            self.delete_last_lines();
        }
    }

    fn delete_counted(&mut self) {
        let mut line = 0;
        let mut headers = 0;
        while line < self.best.line_count() && headers < self.effort {
            if axes::may_hold_counts(&self.best, line) {
                if self.subject.must_stop() {
                    return;
                }
                headers += 1;
                for word in 0..axes::MOST_COUNTS_IN_A_LINE {
                    self.delete_along_any(&|text| axes::counted(text, (line, word)));
                }
            }
            line += 1;
        }
    }

    fn delete_uncounted(&mut self) {
        self.delete_along_any(&axes::uncounted_lines);
        for line in 0..self.best.line_count().min(self.effort) {
            self.delete_along_any(&|text| axes::uncounted_words(text, line));
            for word in 0..self.best.width(line).unwrap_or(0).min(self.effort) {
                self.delete_along_any(&|text| axes::uncounted_letters(text, (line, word)));
            }
        }
    }

    /// The axes are guesses about one thing, so the first that helps is taken. Returns whether one did.
    fn delete_along_any(&mut self, guess: &dyn Fn(&Text) -> Vec<Axis>) -> bool {
        let at_first = self.improvements;
        for with_repairs in [false, true] {
            let axes = if self.subject.must_stop() { Vec::new() } else { guess(&self.best) };
            if axes.is_empty() {
                break;
            }
            let base = self.best.clone();
            let before = self.improvements;
            let mut has_invalid = false;
            for axis in &axes {
                if self.subject.must_stop() {
                    break;
                }
                let repairs =
                    if with_repairs { Repair::all_for(&base, axis) } else { vec![Repair::None] };
                for repair in repairs {
                    if self.improvements == before && !self.subject.must_stop() {
                        has_invalid =
                            self.delete_items(axis.len, &|kept| repair.keep(&base, axis, kept));
                    }
                }
            }
            if self.is_far_below(base.word_count()) {
                self.delete_along_any(guess);
                break;
            } else if self.improvements > before && !has_invalid {
                break;
            }
        }
        self.improvements > at_first
    }

    /// Then it pays to start again from the best text.
    fn is_far_below(&self, words: usize) -> bool {
        words > MANY_WORDS && 8 * self.best.word_count() < words
    }

    /// Delta debugging: deletes ever shorter spans of `len` items. `keep` gives the text with
    /// only these items. Returns whether a candidate was invalid.
    fn delete_items(&mut self, len: usize, keep: &dyn Fn(&[usize]) -> Text) -> bool {
        let words = self.best.word_count();
        let mut kept: Vec<usize> = (0..len).collect();
        let without = |kept: &[usize], start: usize, span: usize| {
            [&kept[..start], &kept[(start + span).min(kept.len())..]].concat()
        };
        // Small inputs come first, since a brute force may be too slow for half of a large one.
        let prefixes = [1, 4, 16, 64, 256, 1024].into_iter().filter(|prefix| 2 * prefix < len);
        let prefixes = prefixes.map(|prefix| (prefix, len));
        let single_items = [(len - 1, 1), (len / 2, 1), (0, 1), (len.saturating_sub(2), 2)];
        let mut has_valid = false;
        for (start, span) in prefixes.chain(single_items) {
            if self.subject.must_stop() || (has_valid && span != len) {
                break;
            }
            let fewer = without(&kept, start, span);
            let answer = self.ask(keep(&fewer));
            // One item alone is often valid by chance, as a tree with no edge is.
            has_valid |= answer != Answer::Invalid && (fewer.len() > 1 || len <= 2);
            if answer == Answer::Fails {
                has_valid = true;
                kept = fewer;
                break;
            }
        }

        let mut has_invalid = !has_valid;
        let mut span = kept.len().next_power_of_two();
        while has_valid && span > 0 && kept.len() / span <= self.effort && !self.is_far_below(words)
        {
            let mut invalid_in_a_row = 0;
            let most_invalid = if span == 1 { self.effort } else { MOST_INVALID };
            for start in (0..kept.len()).step_by(span).rev() {
                if invalid_in_a_row == most_invalid || self.subject.must_stop() {
                    break;
                }
                let fewer = without(&kept, start, span);
                let answer = self.ask(keep(&fewer));
                invalid_in_a_row = if answer == Answer::Invalid { invalid_in_a_row + 1 } else { 0 };
                has_invalid |= answer == Answer::Invalid && !fewer.is_empty();
                if answer == Answer::Fails {
                    kept = fewer;
                }
            }
            span /= 2;
        }
        has_invalid
    }
}
