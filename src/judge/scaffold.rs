//! Starts a new problem from the template.

use crate::header::{self, Key, INTERACTIVE};
use crate::text::visible::is_harmful;
use crate::web::{names, page::Page, table::Table};
use crate::workspace::{cases_folder, exists, is_problem, list, problem_names, source_path};
use crate::{cases, compiler, store, Context, Result};
use std::fs;

const OWN_TEMPLATE: &str = "template.rs";
const MAX_NAME_BYTES: usize = 80;

pub fn template(name: &str) -> Result<String> {
    let path = format!("scripts/lib/templates/{name}.rs");
    fs::read_to_string(&path).context(format!("cannot read {path}"))
}

pub fn why_not_a_name(name: &str) -> Option<&'static str> {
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
fn taken_by(name: &str) -> Option<String> {
    let is_in_the_way =
        |file: &String| file.strip_suffix(".rs").unwrap_or(file).eq_ignore_ascii_case(name);
    list("src/bin").into_iter().find(is_in_the_way)
}

/// The problem that this page already is, whatever its name; or else a free name for it.
pub fn name_for(page: &Page) -> String {
    let base = names::suggest(&page.url, &page.title);
    let source = |name: &str| {
        String::from_utf8_lossy(&fs::read(source_path(name)).unwrap_or_default()).into_owned()
    };
    let is_this_page = |name: &String| {
        let source = source(name);
        // A file with no `Source:` line was given this very name by hand.
        let Some(url) = header::field(&source, "Source:") else {
            return *name == base;
        };
        let title =
            header::field(&source, "Problem:").filter(|title| title != name).unwrap_or_default();
        names::is_same_problem((&url, &title), (&page.url, &page.title))
            .unwrap_or_else(|| has_no_other_samples(name, page))
    };
    let existing = is_problem(&base).then(|| base.clone()).into_iter().chain(problem_names());
    let mut fresh =
        (1..).map(|number| if number == 1 { base.clone() } else { format!("{base}_{number}") });
    existing
        .into_iter()
        .find(is_this_page)
        .or_else(|| fresh.find(|name| taken_by(name).is_none()))
        .unwrap_or_default()
}

/// Tells apart the problems of one contest page, where no title does.
fn has_no_other_samples(name: &str, page: &Page) -> bool {
    let cases = cases::list(name).cases;
    cases.is_empty()
        || page.samples.is_empty()
        || page
            .samples
            .iter()
            .any(|[input, _]| cases::with_input(&cases, input.as_bytes()).is_some())
}

pub fn require_free(name: &str, page: &Page) -> Result<()> {
    if let Some(reason) = why_not_a_name(name) {
        Err(format!("'{name}' cannot be a name: {reason}").into())
    } else if let Some(file) = taken_by(name) {
        Err(format!("the name '{name}' is taken by src/bin/{file}").into())
    } else if page.url.contains(is_harmful) {
        Err("the URL must be one line of plain text".into())
    } else {
        Ok(())
    }
}

/// The user's template or ours, fitted to the page.
pub fn plain_body(page: &Page) -> Result<String> {
    let body = match exists(OWN_TEMPLATE) {
        true => fs::read_to_string(OWN_TEMPLATE).context(format!("cannot read {OWN_TEMPLATE}"))?,
        false => template("solution")?,
    };
    Ok(with_named_files(body, page))
}

/// Only the body of `solution` is left to write.
pub fn table_body(table: &Table) -> Result<String> {
    let template = template("programmers")?;
    let (start, end) = template
        .find("fn solution")
        .zip(template.find("\nfn main"))
        .ok_or("the template lacks solution or main")?;
    let tolerance = if table.has_real_result() { "//! Tolerance: 1e-6\n" } else { "" };
    let arguments = vec!["Value::read(input)"; table.arguments()].join(", ");
    let rest = template[end..].replacen("Value::read(input)", &arguments, 1);
    Ok(format!(
        "//! Compare: values\n{tolerance}//!\n{}{} {{\n    todo!(\"the solution\")\n}}\n{rest}",
        &template[..start],
        table.signature()
    ))
}

/// Makes the solution and its folder. `shows_defaults` writes the limits that nothing else sets.
pub fn create_problem(name: &str, page: &Page, body: &str, shows_defaults: bool) -> Result<()> {
    require_free(name, page)?;
    let source = with_header(body, page, shows_defaults);
    let folder = cases_folder(name);
    fs::create_dir_all(&folder).context(format!("cannot create {folder}/"))?;
    store::create(&[(&source_path(name), source.as_bytes())])
}

/// A value from the page replaces the body's own line for it, and that line replaces a default.
fn with_header(body: &str, page: &Page, shows_defaults: bool) -> String {
    let is_2024 = names::takes_only_2024(&page.url)
        && compiler::version().is_ok_and(|version| compiler::has_edition(&version, 2024));
    let (own_keys, mut replaced) = (header::keys(body), Vec::new());
    // The label keeps a title from being read as a limit line.
    let mut source = format!("//! Problem: {}", page.title).trim_end().to_string() + "\n//!\n";
    let mut add = |label: &str, value: &str| {
        if !value.is_empty() {
            source += &format!("//! {label}: {value}\n");
        }
    };
    add("Source", page.url.trim_end());
    for (key, value, default) in [
        (Key::Time, &*page.time_limit, "2 s"),
        (Key::Memory, &page.memory_limit, "256 MB"),
        (Key::Edition, if is_2024 { "2024" } else { "" }, ""),
        (Key::InputFile, page.input_file.as_deref().unwrap_or(""), ""),
        (Key::OutputFile, page.output_file.as_deref().unwrap_or(""), ""),
    ] {
        let own_lines: Vec<usize> =
            own_keys.iter().filter(|own| own.0 == key).map(|own| own.1).collect();
        if !value.is_empty() {
            add(key.label(), value);
            replaced.extend(own_lines);
        } else if shows_defaults && own_lines.is_empty() {
            add(key.label(), default);
        }
    }
    add("Note", if page.is_interactive { INTERACTIVE } else { "" });
    // A body that opens with settings goes on with the list.
    source += if own_keys.iter().any(|own| own.1 == 1) { "" } else { "//!\n" };
    for (number, line) in (1..).zip(body.trim_start_matches('\u{feff}').split_inclusive('\n')) {
        if !replaced.contains(&number) || line.contains("/*") || line.contains("*/") {
            source += line;
        }
    }
    source
}

/// Points the template at the problem's files, in place of the standard streams.
fn with_named_files(mut body: String, page: &Page) -> String {
    for (file, stream, verb) in
        [(&page.input_file, "io::stdin()", "open"), (&page.output_file, "io::stdout()", "create")]
    {
        if let Some(name) = file.as_ref().filter(|name| !name.is_empty()) {
            body = body.replace(
                &format!("({stream}.lock())"),
                &format!("(std::fs::File::{verb}({name:?}).unwrap())"),
            );
        }
    }
    body
}
