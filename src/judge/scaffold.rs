//! Starts a new problem from the template.

use crate::store;
use crate::text::visible::is_harmful;
use crate::workspace::{cases_folder, list, source_path};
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

/// Makes the solution and its folder. `settings` are header lines; an empty one is left out.
pub fn create_problem(name: &str, title: &str, settings: &[(&str, &str)]) -> Result<()> {
    if let Some(reason) = why_not_a_name(name) {
        return Err(format!("'{name}' cannot be a name: {reason}").into());
    } else if let Some(file) = taken_by(name) {
        return Err(format!("the name '{name}' is taken by src/bin/{file}").into());
    }
    // The label keeps a title from being read as a limit line.
    let mut source = format!("//! Problem: {title}").trim_end().to_string() + "\n//!\n";
    for (label, value) in settings.iter().filter(|(_, value)| !value.is_empty()) {
        if value.contains(is_harmful) {
            return Err("the title and the URL must each be one line of plain UTF-8 text".into());
        }
        source += &format!("//! {label}: {}\n", value.trim_end());
    }
    source += &format!("//!\n{}", template("solution")?);
    let folder = cases_folder(name);
    fs::create_dir_all(&folder).context(format!("cannot create {folder}/"))?;
    store::create(&[(&source_path(name), source.as_bytes())])
}
