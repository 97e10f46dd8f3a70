//! Starts a new problem, or a new helper, from its template.

pub mod helpers;
pub mod names;
pub mod page;

use crate::build::rustc_version::{has_edition, version};
use crate::modules;
use crate::problem::header::{self, Header, Key};
use crate::problem::templates::{calls_unfilled_function, template, UNSOLVED};
use crate::problem::{helper::READER, site};
use crate::rust_source::code;
use crate::table::Table;
use crate::workspace::{cases_folder, exists, source_path, source_text, store};
use crate::{Context, Result};
use names::require_free;
use page::{Channel, Page};
use std::fs;

pub const TITLE_LABEL: &str = "//! Problem:";
pub const OWN_TEMPLATE: &str = "template.rs";

/// The user's template or ours, fitted to the page.
pub fn plain_body(page: &Page) -> Result<String> {
    let body = if exists(OWN_TEMPLATE) {
        fs::read_to_string(OWN_TEMPLATE).context(format!("cannot read {OWN_TEMPLATE}"))?
    } else {
        template("solution")?
    };
    fitted_body(body, page)
}

/// This template, with the reader and the page's files.
pub fn fitted_body(template: String, page: &Page) -> Result<String> {
    Ok(with_named_files(with_reader(template)?, page))
}

/// Whether its code is still that of a new problem.
pub fn is_stub(name: &str) -> bool {
    let source = source_text(name);
    let header = Header::read(&source, &[]).unwrap_or_default();
    let [input, output] = [header.input_file, header.output_file]
        .map(|file| file.map_or(Channel::Standard, Channel::File));
    calls_unfilled_function(&code(&source), UNSOLVED)
        || plain_body(&Page { input, output, ..Page::default() })
            .is_ok_and(|body| code(&body) == code(&source))
}

/// A solution is one file, so the reader's text takes the place of its path.
fn with_reader(body: String) -> Result<String> {
    let declaration = format!("#[path = \"../../{READER}\"]\nmod input;");
    if !body.contains(&declaration) {
        return Ok(body);
    }
    let reader = fs::read_to_string(READER).context(format!("cannot read {READER}"))?;
    let for_solutions = reader.split("\n// Only helpers get the rest.").next().unwrap_or_default();
    let code = for_solutions.split_once("\n\n").map_or("", |(_header, code)| code);
    Ok(body.replace(&declaration, modules::as_module("input", code).trim_end()))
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

/// What a header says of a limit that nothing sets.
#[derive(Clone, Copy, PartialEq)]
pub enum UnknownLimits {
    /// The default, for the user to replace.
    Shown,
    Omitted,
}

/// Makes the solution and its folder.
pub fn create_problem(name: &str, page: &Page, body: &str, unknown: UnknownLimits) -> Result<()> {
    require_free(name, page)?;
    let source = with_header(body, page, unknown);
    let folder = cases_folder(name);
    fs::create_dir_all(&folder).context(format!("cannot create {folder}/"))?;
    store::create(&[(&source_path(name), source.as_bytes())])
}

/// A value from the page replaces the body's own line for it, and that line replaces a default.
fn with_header(body: &str, page: &Page, unknown: UnknownLimits) -> String {
    let site = site::of(&page.url);
    let is_2024 = site.editions == [2024] && version().is_ok_and(|it| has_edition(&it, 2024));
    let [default_time, default_memory] = Header::default().limit_texts();
    let own_keys = header::keys(body);
    let mut replaced_lines = Vec::new();
    // The label keeps a title from being read as a limit line.
    let mut source = format!("{TITLE_LABEL} {}", page.title).trim_end().to_string() + "\n//!\n";
    let mut add = |label: &str, value: Option<&str>| {
        source.extend(value.map(|value| format!("//! {label}: {value}\n")));
    };
    add("Source", Some(page.url.trim_end()).filter(|url| !url.is_empty()));
    for (key, value, default) in [
        (Key::Time, page.time_limit.as_deref(), Some(&*default_time)),
        (Key::Memory, page.memory_limit.as_deref(), Some(&*default_memory)),
        (Key::Edition, is_2024.then_some("2024"), None),
        (Key::Tolerance, page.tolerance.as_deref(), None),
        (Key::Compare, page.is_any_case.then_some("words, any case").or(site.comparison), None),
        (Key::InputFile, page.input.file_name(), None),
        (Key::OutputFile, page.output.file_name(), None),
    ] {
        let own_lines = own_keys.iter().filter(|(own, _)| *own == key).map(|(_, line)| *line);
        if value.is_some() {
            add(key.label(), value);
            replaced_lines.extend(own_lines);
        } else if unknown == UnknownLimits::Shown && own_lines.count() == 0 {
            add(key.label(), default);
        }
    }
    add("Note", page.note);
    // A body that opens with settings goes on with the list.
    if own_keys.iter().all(|(_, line)| *line != 1) {
        source += "//!\n";
    }
    for (number, line) in (1..).zip(body.trim_start_matches('\u{feff}').split_inclusive('\n')) {
        if !replaced_lines.contains(&number) || line.contains("/*") || line.contains("*/") {
            source += line;
        }
    }
    source
}

/// Points the template at the problem's files, in place of the standard streams.
fn with_named_files(mut body: String, page: &Page) -> String {
    for (channel, stream, verb) in
        [(&page.input, "stdin", "open"), (&page.output, "stdout", "create")]
    {
        if let Some(name) = channel.file_name() {
            let file = format!("(std::fs::File::{verb}({name:?}).unwrap())");
            body = body.replace(&format!("(io::{stream}().lock())"), &file);
        }
    }
    body
}
