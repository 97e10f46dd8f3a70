//! The settings in a solution's opening comments.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Time,
    Memory,
    Tolerance,
}

#[derive(Debug, Default, PartialEq)]
pub struct Header {
    pub time: Option<Duration>,
    pub memory_kb: Option<u64>,
    pub tolerance: Option<f64>,
}

/// In ms, in KB, or a bare number.
pub fn quantity(key: Key, text: &str) -> Result<f64, String> {
    let (example, range) = match key {
        Key::Time => ("Time limit: 0.5 s", 1.0..=3.6e6),
        Key::Memory => ("Memory limit: 128 MB", 1024.0..=65536.0 * 1024.0),
        Key::Tolerance => ("Tolerance: 1e-6", 0.0..=1.0),
    };
    let unit = text.trim_start_matches(|c: char| c.is_ascii_digit() || ".e+-".contains(c));
    let number = text[..text.len() - unit.len()].parse::<f64>().ok();
    let scale = match (key, unit.trim()) {
        (Key::Time, "s" | "sec" | "second" | "seconds" | "초") => Some(1000.0),
        (Key::Time, "ms") | (Key::Memory, "kb" | "kib") | (Key::Tolerance, "") => Some(1.0),
        (Key::Memory, "mb" | "mib" | "megabytes") => Some(1024.0),
        (Key::Memory, "gb" | "gib") => Some(1024.0 * 1024.0),
        _ => None,
    };
    match number.zip(scale).map(|(number, scale)| number * scale) {
        None => Err(format!("should read like \"//! {example}\"")),
        Some(value) if range.contains(&value) => Ok(value),
        Some(_) => Err("is out of range".to_string()),
    }
}

impl Header {
    pub fn set(&mut self, key: Key, value: f64) -> bool {
        match key {
            Key::Time => self
                .time
                .replace(Duration::from_millis(value.round() as u64))
                .is_none(),
            Key::Memory => self.memory_kb.replace(value.round() as u64).is_none(),
            Key::Tolerance => self.tolerance.replace(value).is_none(),
        }
    }

    pub fn read(source: &str) -> Result<Header, String> {
        let (mut header, mut in_block) = (Header::default(), false);
        for (number, written) in (1..).zip(source.trim_start_matches('\u{feff}').lines()) {
            let words: Vec<&str> = written.split_whitespace().collect();
            let line = words.join(" ").to_lowercase();
            if !in_block
                && !line.is_empty()
                && !["//", "/*", "#!"].iter().any(|s| line.starts_with(s))
            {
                break;
            }
            in_block = (in_block || line.starts_with("/*")) && !line.contains("*/");
            let line = line.split("*/").next().unwrap_or_default();
            let line = line.trim_start_matches(|c| " /*!_`#-".contains(c));
            for (key, label) in [
                (Key::Time, "time limit"),
                (Key::Time, "timelimit"),
                (Key::Memory, "memory limit"),
                (Key::Memory, "memorylimit"),
                (Key::Tolerance, "tolerance"),
            ] {
                let Some(rest) = line.strip_prefix(label) else {
                    continue;
                };
                let bare = rest.trim_start_matches(|c| " *_`".contains(c));
                if !bare.starts_with(|c: char| c.is_ascii_digit() || ":=：".contains(c)) {
                    continue;
                }
                let fail = |reason: &str| format!("line {number}, \"{written}\", {reason}");
                let value = quantity(key, rest.trim().strip_prefix(':').unwrap_or("").trim());
                if !header.set(key, value.map_err(|reason| fail(&reason))?) {
                    return Err(fail("repeats an earlier line"));
                }
            }
        }
        Ok(header)
    }
}

#[test]
fn limit_lines_are_read_as_judges_print_them() {
    for (source, time_ms, memory_kb) in [
        ("//! Time limit: 0.5 s", Some(500), None),
        ("// time limit: 1500ms", Some(1500), None),
        ("//! Time Limit: 2 sec", Some(2000), None),
        ("//! Time limit: 2 초", Some(2000), None),
        ("/*\n * Memory limit: 1 GB\n */", None, Some(1048576)),
        ("//! Memory limit: 1024 MiB", None, Some(1048576)),
        ("//! Time limit is tight here.", None, None),
        ("fn main() {}\n// Time limit: 9 s", None, None),
    ] {
        let header = Header::read(source).unwrap();
        assert_eq!(header.time, time_ms.map(Duration::from_millis), "{source}");
        assert_eq!(header.memory_kb, memory_kb, "{source}");
    }
}
