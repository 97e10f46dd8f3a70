//! The modules in src/library/: appending them to a solution, and shortening them for a judge.

pub mod append;
pub mod shorten;

use crate::rust_source::{code, comments, indented, without_tests};
use crate::workspace::{exists, list, read_lossy};
use crate::{Context, Result};

pub const FOLDER: &str = "src/library";
/// A solution uses only a part of a module.
const ALLOWANCE: &str = "#[allow(dead_code, unused_imports, unused_macros)]";

fn is_folder(module: &str) -> bool {
    exists(format!("{FOLDER}/{module}/mod.rs")) && !exists(format!("{FOLDER}/{module}.rs"))
}

pub fn names() -> Vec<String> {
    let files = list(FOLDER);
    let stems = files
        .iter()
        .filter_map(|file| file.strip_suffix(".rs").or(is_folder(file).then_some(file)));
    let is_identifier = |stem: &&str| {
        stem.chars().all(|c| c.is_alphanumeric() || c == '_') && !stem.starts_with(char::is_numeric)
    };
    stems.filter(is_identifier).map(String::from).collect()
}

fn read(module: &str) -> Result<String> {
    let path = format!("{FOLDER}/{module}.rs");
    if is_folder(module) {
        return Err(format!(
            "{FOLDER}/{module}/ is a folder, and a judge takes one file; put its code in {path}"
        )
        .into());
    }
    let text = std::fs::read_to_string(&path).context(format!("cannot read {path}"))?;
    let text = without_tests(&text.replace("\r\n", "\n"));
    if let Some(["mod", child, ";"]) =
        code(&text).windows(3).find(|three| matches!(three, ["mod", _, ";"]))
    {
        return Err(format!("{path} has `mod {child};`, and a judge takes one file; write `mod {child} {{ ... }}` there").into());
    }
    Ok(text)
}

/// The first line of its opening comment, or why it cannot be appended.
pub fn summary(module: &str) -> String {
    match read(module) {
        Ok(text) => comments(&text)
            .into_iter()
            .map(|it| it.text)
            .find(|it| !it.is_empty())
            .unwrap_or_default(),
        Err(error) => error.message,
    }
}

/// AtCoder wants a link to library code that a language model wrote, so it names the repository.
pub fn as_module(name: &str, code: &str) -> String {
    let address =
        repository(&read_lossy("Cargo.toml")).map(|url| format!("// Published at {url}\n"));
    let code = indented(code.trim_matches('\n'));
    format!("{}{ALLOWANCE}\nmod {name} {{\n{code}\n}}\n", address.unwrap_or_default())
}

fn repository(manifest: &str) -> Option<&str> {
    let settings = manifest.lines().filter_map(|line| line.split_once('='));
    let mut values = settings.filter(|(key, _)| key.trim() == "repository");
    values.next()?.1.split(['"', '\'']).nth(1).filter(|url| !url.is_empty())
}
