//! Starts a new problem from the template.

use crate::header::INTERACTIVE;
use crate::text::visible::is_harmful;
use crate::web::{names::takes_only_2024, page::Page};
use crate::workspace::{cases_folder, list, source_path};
use crate::{compiler, store};
use crate::{Context, Result};
use std::fs;

const MAX_NAME_BYTES: usize = 80;

pub fn template(name: &str) -> Result<String> {
    let path = format!("scripts/lib/templates/{name}.rs");
    fs::read_to_string(&path).context(format!("cannot read {path}"))
}

fn why_not_a_name(name: &str) -> Option<&'static str> {
    let lower = name.to_ascii_lowercase();
    let is_port = ["com", "lpt"]
        .iter()
        .filter_map(|device| lower.strip_prefix(device))
        .any(|digit| matches!(digit.as_bytes(), [b'1'..=b'9']));
    if name.is_empty()
        || name.starts_with('-')
        || name.contains(|c: char| !c.is_alphanumeric() && !"_-".contains(c))
    {
        Some("use letters, digits, _ and -, and do not start with -")
    } else if name.len() > MAX_NAME_BYTES {
        Some("it is longer than 80 bytes")
    } else if ["build", "deps", "examples", "incremental"].contains(&&*lower) {
        Some("cargo keeps it for a folder")
    } else {
        (is_port || ["con", "prn", "aux", "nul"].contains(&&*lower))
            .then_some("Windows keeps it for a device")
    }
}

/// The entry of src/bin/ that stands in this name's way. macOS and Windows ignore case.
pub fn taken_by(name: &str) -> Option<String> {
    let is_in_the_way = |file: &String| {
        file.strip_suffix(".rs")
            .unwrap_or(file)
            .eq_ignore_ascii_case(name)
    };
    list("src/bin").into_iter().find(is_in_the_way)
}

/// Makes the solution and its folder.
pub fn create_problem(name: &str, page: &Page) -> Result<()> {
    if let Some(reason) = why_not_a_name(name) {
        return Err(format!("'{name}' cannot be a name: {reason}").into());
    } else if let Some(file) = taken_by(name) {
        return Err(format!("the name '{name}' is taken by src/bin/{file}").into());
    }
    if page.url.contains(is_harmful) {
        return Err("the URL must be one line of plain text".into());
    }
    let source = header(page) + &with_named_files(template("solution")?, page);
    let folder = cases_folder(name);
    fs::create_dir_all(&folder).context(format!("cannot create {folder}/"))?;
    store::create(&[(&source_path(name), source.as_bytes())])
}

fn header(page: &Page) -> String {
    let is_2024 = takes_only_2024(&page.url)
        && compiler::version().is_ok_and(|version| compiler::has_edition(&version, 2024));
    // The label keeps a title from being read as a limit line.
    let mut header = format!("//! Problem: {}", page.title)
        .trim_end()
        .to_string()
        + "\n//!\n";
    for (label, value) in [
        ("Source", page.url.trim_end()),
        ("Time limit", &page.time_limit),
        ("Memory limit", &page.memory_limit),
        ("Edition", if is_2024 { "2024" } else { "" }),
        ("Input file", page.input_file.as_deref().unwrap_or("")),
        ("Output file", page.output_file.as_deref().unwrap_or("")),
        ("Note", if page.is_interactive { INTERACTIVE } else { "" }),
    ] {
        if !value.is_empty() {
            header += &format!("//! {label}: {value}\n");
        }
    }
    header + "//!\n"
}

/// Points the template at the problem's files, in place of the standard streams.
fn with_named_files(mut body: String, page: &Page) -> String {
    for (file, stream, verb) in [
        (&page.input_file, "io::stdin()", "open"),
        (&page.output_file, "io::stdout()", "create"),
    ] {
        if let Some(name) = file.as_ref().filter(|name| !name.is_empty()) {
            body = body.replace(
                &format!("({stream}.lock())"),
                &format!("(std::fs::File::{verb}({name:?}).unwrap())"),
            );
        }
    }
    body
}
