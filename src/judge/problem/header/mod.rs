//! The settings in a solution's comments.

mod mentions;
mod setting;
#[cfg(test)]
mod tests;

pub use setting::{is_plain_name, Key, Setting, MEMORY_RANGE_MB, TIME_RANGE_MS};

use super::site::{self, Site};
use crate::rust_source::{code, comments, comments_down_to, Comment, Place};
use crate::text::comparison::Comparison;
use mentions::{mentions, Form, Mention};
use std::time::Duration;

/// What import.sh writes after `Note:`.
pub const INTERACTIVE: &str = "it is interactive";
pub const NEEDS_CHECKER: &str = "several answers may be right";
/// What the first release wrote in place of `INTERACTIVE`.
const INTERACTIVE_AT_FIRST: &str = "it is interactive, which check.sh cannot judge";
const WRAPS: &str = "Overflow: wraps";
const SOURCE_LABELS: [&str; 2] = ["source", "출처"];
/// BOJ prints this beside a limit to which it adds nothing.
const NO_EXTRA_MEMORY: &str = "추가 메모리 없음";

#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    pub time: Duration,
    pub memory_kb: u64,
    /// What the site adds to that.
    pub extra_memory_kb: u64,
    pub comparison: Comparison,
    pub edition: u16,
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    /// Whether it has the line `Overflow: wraps`. Other words after that label are prose.
    pub wraps_on_purpose: bool,
    /// The lines that look like settings and are not used.
    pub notices: Vec<String>,
}

impl Default for Header {
    fn default() -> Header {
        Header {
            time: Duration::from_secs(2),
            memory_kb: 256 << 10,
            extra_memory_kb: 0,
            comparison: Comparison::LINES,
            edition: 2021,
            input_file: None,
            output_file: None,
            wraps_on_purpose: false,
            notices: Vec::new(),
        }
    }
}

impl Header {
    /// `flags` override their lines, readable or not.
    pub fn read(source: &str, flags: &[(Key, Setting)]) -> Result<Header, String> {
        let comments = comments(source);
        let mut found = mentions(&comments);
        found.retain(|mention| flags.iter().all(|(key, _)| *key != mention.key));
        let mut header = Header::default();
        let site = site_of(source);
        header.comparison.layout = site.layout;
        let says_it_wraps =
            |it: &Comment| it.place != Place::Below && it.text.eq_ignore_ascii_case(WRAPS);
        header.wraps_on_purpose = comments.iter().any(says_it_wraps);
        let refuses_extra =
            |it: &Comment| it.place != Place::Below && it.text.contains(NO_EXTRA_MEMORY);
        if !comments.iter().any(refuses_extra) && flags.iter().all(|(key, _)| *key != Key::Memory) {
            header.extra_memory_kb = site.extra_memory_kb;
        }
        for mention in &found {
            let rivals =
                || found.iter().filter(|other| other.key == mention.key && other.value.is_ok());
            let winner: Option<&Mention> =
                rivals().find(|other| other.form == Form::Exact).or(rivals().next());
            let about = |reason: &str| {
                let written = source.lines().nth(mention.line - 1).unwrap_or_default();
                let written = written.trim_start_matches('\u{feff}').trim().replace('\t', " ");
                format!("line {}, \"{written:.200}\", {reason}", mention.line)
            };
            match (&mention.value, winner) {
                (Err(reason), _) if mention.form != Form::Pasted => return Err(about(reason)),
                (Err(reason), _) => {
                    header.notices.push(about(&format!("is not used: it {reason}")))
                }
                (_, Some(winner)) if mention.form == Form::Exact && winner.line != mention.line => {
                    return Err(about("repeats an earlier line"))
                }
                (_, Some(winner)) if winner.value != mention.value => {
                    header.notices.push(about(&format!("is not used: line {} wins", winner.line)))
                }
                (Ok(setting), _) => header.apply(setting.clone()),
            }
        }
        flags.iter().for_each(|(_, setting)| header.apply(setting.clone()));
        header.notices.dedup();
        Ok(header)
    }

    /// The time limit and the memory limit, as a header spells them.
    pub fn limit_texts(&self) -> [String; 2] {
        [format!("{} s", self.time.as_secs_f64()), format!("{} MB", self.memory_kb as f64 / 1024.0)]
    }

    fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::Time(time) => self.time = time,
            Setting::MemoryKb(kb) => self.memory_kb = kb,
            Setting::Tolerance(error) => self.comparison.tolerance = Some(error),
            Setting::Compare { layout, any_case } => {
                self.comparison = Comparison { layout, any_case, ..self.comparison }
            }
            Setting::Edition(year) => self.edition = year,
            Setting::InputFile(name) => self.input_file = name,
            Setting::OutputFile(name) => self.output_file = name,
        }
    }
}

/// The URL on the `Source:` line, however that label is spelt.
pub fn url(source: &str) -> Option<String> {
    let labelled = |comment: Comment| {
        let (label, url) = comment.text.split_once([':', '：'])?;
        let label = label.trim_end_matches([' ', '*', '_', '`']).to_lowercase();
        SOURCE_LABELS
            .contains(&label.as_str())
            .then(|| url.trim_matches(|c| " *<>".contains(c)).into())
    };
    let texts: Vec<String> =
        comments_down_to(Place::AboveItems, source).into_iter().filter_map(labelled).collect();
    // Such a label may also name a contest or a book.
    texts.iter().find(|text| site::is_url(text)).or(texts.first()).cloned()
}

/// The site that the `Source:` line names.
pub fn site_of(source: &str) -> &'static Site {
    site::of(&url(source).unwrap_or_default())
}

/// The `--cfg` of that site, if the code mentions it too.
pub fn cfg_for(source: &str) -> Option<&'static str> {
    site_of(source).cfg.filter(|name| code(source).contains(name))
}

/// What follows a label that sets nothing, such as `Problem:`.
pub fn field(source: &str, label: &str) -> Option<String> {
    let mut above = comments_down_to(Place::AboveItems, source).into_iter();
    above.find_map(|comment| Some(comment.text.strip_prefix(label)?.trim().to_string()))
}

/// Only the whole note counts, so that prose which starts with its words sets nothing.
pub fn has_note(source: &str, note: &str) -> bool {
    comments_down_to(Place::AboveItems, source).iter().any(|comment| {
        let written = comment.text.strip_prefix("Note: ").unwrap_or_default();
        written.replace(INTERACTIVE_AT_FIRST, INTERACTIVE).trim_end_matches('.') == note
    })
}

/// The keys that a source sets, each with its line.
pub fn keys(source: &str) -> Vec<(Key, usize)> {
    let used = mentions(&comments(source)).into_iter().filter(|mention| mention.value.is_ok());
    used.map(|mention| (mention.key, mention.line)).collect()
}
