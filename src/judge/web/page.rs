//! What Competitive Companion sends, made safe to put in a header.

use super::json::Json;
use crate::text::visible::is_harmful;

const MAX_LINE_CHARS: usize = 2000;

pub struct Page {
    pub title: String,
    pub url: String,
    /// As the header has it, such as `0.5 s`; empty if unknown.
    pub time_limit: String,
    pub memory_limit: String,
    /// Why check.sh cannot judge it as its judge does; empty if it can.
    pub caveat: String,
    pub samples: Vec<[String; 2]>,
}

impl Page {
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
            caveat: caveat(json),
            samples: tests.iter().map(sample).collect::<Result<_, String>>()?,
        })
    }
}

fn text<'a>(json: &'a Json, name: &str) -> Result<&'a str, String> {
    json.field(name)
        .text()
        .ok_or(format!("its \"{name}\" is not text"))
}

fn caveat(json: &Json) -> String {
    if *json.field("interactive") == Json::Bool(true) {
        return "it is interactive, which check.sh cannot judge".to_string();
    }
    let file_use = |side: &str, standard: &str, verb: &str| {
        let stream = json.field(side);
        let file = stream.field("fileName").text().unwrap_or("a file");
        let is_file = stream.field("type").text()? != standard;
        is_file.then(|| format!("{verb} {}", one_line(file)))
    };
    let uses = [
        file_use("input", "stdin", "reads"),
        file_use("output", "stdout", "writes"),
    ];
    match uses
        .into_iter()
        .flatten()
        .collect::<Vec<String>>()
        .join(" and ")
    {
        none if none.is_empty() => none,
        uses => format!("it {uses}, and check.sh can judge only stdin and stdout"),
    }
}

fn one_line(text: &str) -> String {
    let safe = text.chars().map(|c| if is_harmful(c) { ' ' } else { c });
    safe.take(MAX_LINE_CHARS)
        .collect::<String>()
        .trim()
        .to_string()
}
