//! Reads what Competitive Companion sends, and adds it to the workspace.

use crate::import::{
    samples::add_samples,
    solution::{create_unless_present, remarks},
};
use judge::json::Json;
use judge::problem::header::{is_plain_name, INTERACTIVE};
use judge::problem::site;
use judge::run::shutdown;
use judge::scaffold::names::name_for;
use judge::scaffold::page::{Channel, Page};
use judge::Result;
use std::sync::Mutex;

pub(super) fn parse(body: &[u8]) -> Result<Page, String> {
    let json = &Json::parse(body)?;
    let Json::List(tests) = json.field("tests") else {
        return Err("its \"tests\" is not a list".to_string());
    };
    let sample = |test| Ok([text(test, "input")?, text(test, "output")?].map(Vec::from));
    let number = |name: &str| match json.field(name) {
        Json::Number(value) => Some(*value),
        _ => None,
    };
    let mut page = Page::new(
        text(json, "name")?,
        text(json, "url")?,
        number("timeLimit"),
        number("memoryLimit"),
    );
    page.note = (*json.field("interactive") == Json::Bool(true)).then_some(INTERACTIVE);
    page.input = channel(json.field("input"), "stdin");
    page.output = channel(json.field("output"), "stdout");
    page.samples = tests.iter().map(sample).collect::<Result<_, String>>()?;
    Ok(page)
}

fn text<'a>(json: &'a Json, name: &str) -> Result<&'a str, String> {
    json.field(name).text().ok_or(format!("its \"{name}\" is not text"))
}

fn channel(json: &Json, standard: &str) -> Channel {
    match json.field("fileName").text() {
        _ if json.field("type").text().unwrap_or(standard) == standard => Channel::Standard,
        Some(name) if is_plain_name(name) => Channel::File(name.into()),
        _ => Channel::UnnamedFile,
    }
}

/// Returns one line that says what was done, and what is left to do.
pub fn import(page: &Page) -> Result<String> {
    // Each name is chosen after the last one is taken.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock();
    let _hold = shutdown::hold();
    let name = name_for(page, site::suggest(&page.url, &page.title));
    let mut summary = create_unless_present(&name, page, None)?;
    if page.samples.is_empty() {
        summary
            .push("no samples were sent, so check.sh cannot judge it until you add a case".into());
    } else {
        summary.extend(add_samples(&name, &page.samples)?);
    }
    summary.extend(remarks(&name, page));
    Ok(format!("{name}: {}: {}", page.title, summary.join("; ")))
}
