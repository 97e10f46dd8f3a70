//! The settings that a header can hold, and how each is spelt.

use crate::text::comparison::Layout;
use crate::text::visible::is_harmful;
use std::ops::RangeInclusive;
use std::time::Duration;

pub const TIME_RANGE_MS: RangeInclusive<f64> = 1.0..=3_600_000.0;
pub const MEMORY_RANGE_MB: RangeInclusive<f64> = 1.0..=65_536.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Time,
    Memory,
    Tolerance,
    Compare,
    Edition,
    InputFile,
    OutputFile,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Time(Duration),
    MemoryKb(u64),
    Tolerance(f64),
    Compare {
        layout: Layout,
        any_case: bool,
    },
    Edition(u16),
    /// `None` for the standard stream.
    InputFile(Option<String>),
    OutputFile(Option<String>),
}

/// Each key, an example of its own form, and the other labels that judges print for it.
const SPELLINGS: [(Key, &str, &str); 7] = [
    (Key::Time, "Time limit: 0.5 s", "timelimit|time limit per test|cpu time limit|시간 제한|시간제한|제한 시간|제한시간|実行時間制限|ограничение по времени на тест"),
    (Key::Memory, "Memory limit: 128 MB", "memorylimit|memory limit per test|메모리 제한|메모리제한|メモリ制限|ограничение по памяти на тест"),
    (Key::Tolerance, "Tolerance: 1e-6", ""),
    (Key::Compare, "Compare: words", ""),
    (Key::Edition, "Edition: 2024", ""),
    (Key::InputFile, "Input file: a.in", ""),
    (Key::OutputFile, "Output file: a.out", ""),
];

/// In ms or KB.
const UNITS: [(Key, f64, &str); 5] = [
    (Key::Time, 1.0, "ms msec millisecond milliseconds"),
    (Key::Time, 1e3, "s sec secs second seconds 초 秒 секунда секунды секунд"),
    (Key::Memory, 1.0, "kb kib kilobytes"),
    (Key::Memory, 1024.0, "mb mib megabyte megabytes mebibytes мегабайт мегабайта"),
    (Key::Memory, 1048576.0, "gb gib gigabyte gigabytes"),
];

/// The longest label that `text` starts with, in any case: its key, itself, and what follows.
pub fn label(text: &str) -> Option<(Key, &str, &str)> {
    let first = text.chars().flat_map(char::to_lowercase).next()?;
    let labels = SPELLINGS.iter().flat_map(|&(key, _, others)| {
        others.split_terminator('|').chain([key.label()]).map(move |label| (key, label))
    });
    // Trying the first letter alone keeps this quick.
    let starts_the_text = |&(_, label): &(Key, &str)| {
        label.starts_with(|c: char| c.to_ascii_lowercase() == first)
            && text
                .get(..label.len())
                .is_some_and(|start| start.to_lowercase() == label.to_lowercase())
    };
    let (key, label) = labels.filter(starts_the_text).max_by_key(|(_, label)| label.len())?;
    Some((key, &text[..label.len()], &text[label.len()..]))
}

impl Key {
    pub fn is_limit(self) -> bool {
        matches!(self, Key::Time | Key::Memory)
    }

    pub fn is_number(self) -> bool {
        self.is_limit() || self == Key::Tolerance
    }

    pub fn label(self) -> &'static str {
        SPELLINGS[self as usize].1.split(':').next().unwrap_or_default()
    }

    pub fn misspelt(self) -> String {
        format!("should read like \"//! {}\"", SPELLINGS[self as usize].1)
    }

    /// The value that `text` starts with, and what follows it. The error completes "this line …".
    pub fn read(self, text: &str) -> Result<(Setting, &str), String> {
        if self.is_number() {
            return self.read_number(text);
        }
        let lower = text.to_lowercase();
        let is_standard =
            lower.starts_with("standard ") || ["stdin", "stdout", "none"].contains(&&*lower);
        let file = (!is_standard).then(|| text.to_string());
        let setting = match (self, &*lower.replace(' ', "")) {
            (Key::Compare, "lines") => Setting::Compare { layout: Layout::Lines, any_case: false },
            (Key::Compare, "words") => Setting::Compare { layout: Layout::Words, any_case: false },
            (Key::Compare, "words,anycase") => {
                Setting::Compare { layout: Layout::Words, any_case: true }
            }
            (Key::Compare, "values") => {
                Setting::Compare { layout: Layout::Values, any_case: false }
            }
            (Key::Edition, "2018") => Setting::Edition(2018),
            (Key::Edition, "2021") => Setting::Edition(2021),
            (Key::Edition, "2024") => Setting::Edition(2024),
            (Key::InputFile, _) if is_standard || is_plain_name(text) => Setting::InputFile(file),
            (Key::OutputFile, _) if is_standard || is_plain_name(text) => Setting::OutputFile(file),
            _ => return Err(self.misspelt()),
        };
        Ok((setting, ""))
    }

    fn read_number(self, text: &str) -> Result<(Setting, &str), String> {
        let after = text.trim_start_matches(|c: char| c.is_ascii_digit() || ".eE+-".contains(c));
        let number: f64 = text[..text.len() - after.len()].parse().map_err(|_| self.misspelt())?;
        let after = after.trim_start();
        let rest = after.trim_start_matches(char::is_alphabetic);
        let unit = after[..after.len() - rest.len()].to_lowercase();
        let scale = UNITS
            .iter()
            .find(|(key, _, names)| *key == self && names.split(' ').any(|name| name == unit));
        let setting = match (self, scale.map(|(_, scale, _)| number * scale)) {
            (Key::Tolerance, _) if unit.is_empty() => {
                (0.0..=1.0).contains(&number).then_some(Setting::Tolerance(number))
            }
            (Key::Time, Some(ms)) => TIME_RANGE_MS
                .contains(&ms)
                .then(|| Setting::Time(Duration::from_millis(ms.round() as u64))),
            (_, Some(kb)) => MEMORY_RANGE_MB
                .contains(&(kb / 1024.0))
                .then(|| Setting::MemoryKb(kb.round() as u64)),
            _ => return Err(self.misspelt()),
        };
        Ok((setting.ok_or("is out of range")?, rest))
    }
}

/// A file's name that stays inside the run's folder, and can stand in a string literal.
pub fn is_plain_name(name: &str) -> bool {
    let is_odd = |c: char| is_harmful(c) || c.is_whitespace() || "/\\\"`".contains(c);
    !name.trim_matches('.').is_empty() && name.len() <= 200 && !name.contains(is_odd)
}
