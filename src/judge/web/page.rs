//! What Competitive Companion sends, made safe to put in a header.

use super::json::Json;
use crate::header::{is_plain_name, INTERACTIVE};
use crate::text::visible::is_harmful;

const MAX_LINE_CHARS: usize = 2000;

#[derive(Default)]
pub struct Page {
    pub title: String,
    pub url: String,
    /// As the header has it, such as `0.5 s`; empty if unknown.
    pub time_limit: String,
    pub memory_limit: String,
    pub is_interactive: bool,
    /// Nothing for the standard stream, and empty for a file whose name is of no use.
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    pub samples: Vec<[String; 2]>,
}

impl Page {
    /// What the user must know, or still do, once it is imported under this name.
    pub fn remarks(&self, name: &str) -> Vec<String> {
        let mut remarks = Vec::new();
        if self.is_interactive {
            remarks.push(format!(
                "{INTERACTIVE}, so add its judge with scripts/new.sh --interactor {name}"
            ));
        }
        let uses =
            [("reads", &self.input_file), ("writes", &self.output_file)].map(|(verb, file)| {
                file.as_deref()
                    .map(|file| format!("{verb} {}", if file.is_empty() { "a file" } else { file }))
            });
        let uses = uses.into_iter().flatten().collect::<Vec<String>>().join(" and ");
        if uses.contains(" a file") {
            remarks.push(format!(
                "it {uses}, so add Input file: and Output file: lines to the header"
            ));
        } else if !uses.is_empty() {
            remarks.push(format!("it {uses}"));
        }
        remarks
    }

    pub fn from_json(json: &Json) -> Result<Page, String> {
        let Json::List(tests) = json.field("tests") else {
            return Err("its \"tests\" is not a list".to_string());
        };
        let sample = |test| Ok([text(test, "input")?, text(test, "output")?].map(String::from));
        // The ranges are those that the scripts accept in a header.
        let limit = |name, per_unit: f64, unit, lowest: f64, highest: f64| match json.field(name) {
            Json::Number(value) if (lowest..=highest).contains(value) => {
                format!("{} {unit}", value / per_unit)
            }
            _ => String::new(),
        };
        Ok(Page {
            title: one_line(text(json, "name")?),
            url: one_line(text(json, "url")?),
            time_limit: limit("timeLimit", 1000.0, "s", 1.0, 3_600_000.0),
            memory_limit: limit("memoryLimit", 1.0, "MB", 1.0, 65_536.0),
            is_interactive: *json.field("interactive") == Json::Bool(true),
            input_file: file_name(json.field("input"), "stdin"),
            output_file: file_name(json.field("output"), "stdout"),
            samples: tests.iter().map(sample).collect::<Result<_, String>>()?,
        })
    }
}

fn text<'a>(json: &'a Json, name: &str) -> Result<&'a str, String> {
    json.field(name).text().ok_or(format!("its \"{name}\" is not text"))
}

fn file_name(stream: &Json, standard: &str) -> Option<String> {
    let name = stream.field("fileName").text().filter(|name| is_plain_name(name));
    (stream.field("type").text()? != standard).then(|| name.unwrap_or_default().into())
}

fn one_line(text: &str) -> String {
    let safe = text.chars().map(|c| if is_harmful(c) { ' ' } else { c });
    safe.take(MAX_LINE_CHARS).collect::<String>().trim().to_string()
}
