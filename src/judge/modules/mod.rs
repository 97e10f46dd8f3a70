//! The modules in src/library/, and the text that appends them to a solution.

use crate::rust_source::{code, comments, indented, without_tests};
use crate::workspace::list;
use crate::{Context, Result};

pub const FOLDER: &str = "src/library";
/// A solution uses only a part of a module.
const ALLOWANCE: &str = "#[allow(dead_code, unused_imports, unused_macros)]";

pub fn names() -> Vec<String> {
    let files = list(FOLDER);
    let stems = files.iter().filter_map(|file| file.strip_suffix(".rs"));
    let is_identifier = |stem: &&str| {
        stem.chars().all(|c| c.is_alphanumeric() || c == '_') && !stem.starts_with(char::is_numeric)
    };
    stems.filter(is_identifier).map(String::from).collect()
}

fn read(module: &str) -> Result<String> {
    let path = format!("{FOLDER}/{module}.rs");
    let text = std::fs::read_to_string(&path).context(format!("cannot read {path}"))?;
    Ok(without_tests(&text.replace("\r\n", "\n")))
}

/// The first line of its opening comment.
pub fn summary(module: &str) -> Result<String> {
    let first = comments(&read(module)?).into_iter().find(|comment| !comment.text.is_empty());
    Ok(first.map_or(String::new(), |comment| comment.text))
}

pub fn as_module(name: &str, code: &str) -> String {
    format!("{ALLOWANCE}\nmod {name} {{\n{}\n}}\n", indented(code.trim_matches('\n')))
}

/// What the file's top level declares with `mod`, each with the token after it.
fn declared(source: &str) -> Vec<(&str, &str)> {
    let mut depth = 0;
    let mut found = Vec::new();
    for tokens in code(source).windows(3) {
        match tokens[0] {
            "{" => depth += 1,
            "}" => depth -= 1,
            "mod" if depth == 0 => found.push((tokens[1], tokens[2])),
            _ => {}
        }
    }
    found
}

/// As in `mod name;`.
pub fn declared_as_files(source: &str) -> Vec<String> {
    let as_files = declared(source).into_iter().filter(|(_, next)| *next == ";");
    as_files.map(|(name, _)| name.into()).collect()
}

/// The library's modules that this code names, and does not declare.
pub fn lacking(source: &str) -> Vec<String> {
    let tokens = code(source);
    let declared = declared(source);
    let mut modules = names();
    modules.retain(|module| declared.iter().all(|(name, _)| name != module));
    modules.retain(|module| {
        (0..tokens.len()).any(|at| tokens[at] == module && names_a_module(&tokens, at))
    });
    modules
}

/// Whether this word starts a path, or is imported, from the top of the file.
fn names_a_module(tokens: &[&str], at: usize) -> bool {
    let mut before = &tokens[..at];
    let statement = before.rsplit(|token| *token == ";").next().unwrap_or_default();
    let is_import = statement.contains(&"use");
    if is_import && matches!(before, [.., "{" | ","]) {
        let mut depth = 0;
        let opens_the_group = |token: &&str| {
            depth += i32::from(*token == "{") - i32::from(*token == "}");
            depth == 1
        };
        before = &before[..before.iter().rposition(opens_the_group).unwrap_or(0)];
    }
    let is_from_the_top = match before {
        [.., root, ":", ":"] => ["crate", "super", "self"].contains(root),
        _ => true,
    };
    is_from_the_top
        && (is_import || matches!(tokens[at + 1..], [":", ":", next, ..] if next != "<"))
}

/// These modules and those that they need, less those that the source has, each with its text.
pub fn to_append(source: &str, mut wanted: Vec<String>) -> Result<Vec<(String, String)>> {
    let declared = declared(source);
    let mut appended: Vec<(String, String)> = Vec::new();
    while !wanted.is_empty() {
        let module = wanted.remove(0);
        if declared.iter().all(|(name, _)| *name != module)
            && appended.iter().all(|(name, _)| *name != module)
        {
            let code = read(&module)?;
            wanted.extend(lacking(&code));
            appended.push((module.clone(), as_module(&module, &code)));
        }
    }
    Ok(appended)
}
