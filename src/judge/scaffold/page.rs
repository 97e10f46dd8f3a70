//! What is known of a problem before it is created, made safe to put in a header.

use crate::problem::header::{MEMORY_RANGE_MB, TIME_RANGE_MS};
use crate::text::visible::is_harmful;

const MAX_LINE_CHARS: usize = 2000;

/// An input and its answer.
pub type Sample = [Vec<u8>; 2];

/// Where a solution reads its input, or writes its output.
#[derive(Default, PartialEq)]
pub enum Channel {
    #[default]
    Standard,
    File(String),
    /// A file whose name is missing or unusable.
    UnnamedFile,
}

impl Channel {
    pub fn file_name(&self) -> Option<&str> {
        match self {
            Channel::File(name) => Some(name),
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct Page {
    pub title: String,
    pub url: String,
    /// As the header has it, such as `0.5 s`.
    pub time_limit: Option<String>,
    pub memory_limit: Option<String>,
    pub tolerance: Option<String>,
    /// Whether an answer may be printed in any case.
    pub is_any_case: bool,
    /// For the header's `Note:` line.
    pub note: Option<&'static str>,
    pub input: Channel,
    pub output: Channel,
    pub samples: Vec<Sample>,
}

impl Page {
    /// A limit that a header cannot hold is left out.
    pub fn new(title: &str, url: &str, time_ms: Option<f64>, memory_mb: Option<f64>) -> Page {
        let time_ms = time_ms.filter(|ms| TIME_RANGE_MS.contains(ms));
        let memory_mb = memory_mb.filter(|mb| MEMORY_RANGE_MB.contains(mb));
        Page {
            title: one_line(title),
            url: one_line(url),
            time_limit: time_ms.map(|ms| format!("{} s", ms / 1000.0)),
            memory_limit: memory_mb.map(|mb| format!("{mb} MB")),
            ..Page::default()
        }
    }
}

fn one_line(text: &str) -> String {
    let safe = text.chars().map(|c| if is_harmful(c) { ' ' } else { c });
    safe.take(MAX_LINE_CHARS).collect::<String>().trim().to_string()
}
