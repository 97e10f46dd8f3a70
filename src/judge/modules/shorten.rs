//! Removes from a solution's appended modules their comments, and what rustc calls unused.

use super::ALLOWANCE;
use crate::build::{rustc, Builder};
use crate::json::Json;
use crate::rust_source::{code, is_code, is_comment, item_length, tokens};
use crate::Result;
use std::ops::Range;

/// It stands in for `ALLOWANCE` while rustc is asked.
const WARNING: &str = "#[warn(dead_code, unused_imports)]";
/// On an item that the solution imports, which must stay even if it is not used.
const KEEP: &str = "#[allow(dead_code, unused)] ";
/// They mean nothing to a judge, or would hide what is unused.
const DROPPED_ATTRIBUTES: [&str; 2] = ["#[track_caller]", "#[allow(dead_code)]"];
const ITEMS: [&str; 7] = ["fn", "struct", "enum", "trait", "type", "const", "static"];
/// rustc never calls these implementations unused, but without one that is used nothing compiles.
const OPTIONAL_TRAITS: &str =
    "AddAssign SubAssign MulAssign DivAssign Sum Product FromStr From Display Neg Div Sub Add Mul";

type Tokens<'a> = [&'a str];

/// An item's name, or what to delete of an import.
#[derive(PartialEq)]
struct Unused {
    bytes: Range<usize>,
    is_import: bool,
}

fn split(source: &str) -> Vec<&str> {
    tokens(source).map(|(_, token)| token).collect()
}

/// The tokens of each module that stands under this attribute.
fn modules(tokens: &Tokens, attribute: &str) -> Vec<Range<usize>> {
    let attribute = split(attribute);
    let starts = (0..tokens.len()).filter(|&at| tokens[at..].starts_with(&attribute));
    let is_module =
        |at: &usize| tokens[at + attribute.len()..].iter().copied().find(is_code) == Some("mod");
    starts
        .filter(is_module)
        .map(|at| at + attribute.len()..at + item_length(&tokens[at..]))
        .collect()
}

/// How many bytes of a source its appended modules take.
pub fn appended_bytes(source: &str) -> usize {
    let tokens = split(source);
    modules(&tokens, ALLOWANCE).into_iter().map(|module| tokens[module].concat().len()).sum()
}

/// `None` if the result does not compile in each of these settings.
pub fn shorten(
    builder: &Builder,
    source: &str,
    settings: &[rustc::Settings],
) -> Result<Option<String>> {
    let ask = |source: &str| unused_in_all(builder, source, settings);
    let mut source = without_comments(source);
    let mut traits = OPTIONAL_TRAITS.split(' ');
    loop {
        let Some(unused) = ask(&source)? else { return Ok(None) };
        let shorter = without_unused(&source, &unused);
        if shorter != source {
            source = shorter;
            continue;
        }
        let before = source.len();
        // All implementations of a trait go together, so that no call can come to mean another.
        for name in traits.by_ref() {
            let shorter = without_impls(&source, &|header| {
                header.split(|it| *it == "for").next().is_some_and(|it| it.contains(&name))
                    && header.contains(&"for")
            });
            if shorter != source && ask(&shorter)?.is_some() {
                source = shorter;
            }
        }
        if source.len() == before {
            // A field that is never read stays, and would be a warning.
            let allowance = if unused.is_empty() { "" } else { ALLOWANCE };
            return Ok(Some(finish(&source, allowance)));
        }
    }
}

/// What is unused in every one of the settings. `None` if the source does not compile.
fn unused_in_all(
    builder: &Builder,
    source: &str,
    settings: &[rustc::Settings],
) -> Result<Option<Vec<Unused>>> {
    let mut common: Option<Vec<Unused>> = None;
    for &settings in settings {
        let Some(log) = rustc::warnings_as_json(builder, source, settings)? else {
            return Ok(None);
        };
        let mut unused = Vec::new();
        for message in log.lines().flat_map(|line| Json::parse(line.as_bytes())) {
            let is_import = message.field("code").field("code").text() == Some("unused_imports");
            let holders = if is_import {
                message.field("children").items()
            } else {
                std::slice::from_ref(&message)
            };
            for span in holders.iter().flat_map(|holder| holder.field("spans").items()) {
                if let (Json::Number(start), Json::Number(end), Json::Bool(true)) =
                    (span.field("byte_start"), span.field("byte_end"), span.field("is_primary"))
                {
                    unused.push(Unused { bytes: *start as usize..*end as usize, is_import });
                }
            }
        }
        unused.retain(|it| common.as_ref().map_or(true, |common| common.contains(it)));
        common = Some(unused);
    }
    Ok(common)
}

fn without_comments(source: &str) -> String {
    let mut tokens = split(source);
    let modules = modules(&tokens, ALLOWANCE);
    let own_code: String = (0..tokens.len())
        .filter(|at| !modules.iter().any(|it| it.contains(at)))
        .map(|at| tokens[at])
        .collect();
    let own_code = code(&own_code);
    let imports = own_code
        .split(|token| *token == ";")
        .filter_map(|it| it.splitn(2, |token| *token == "use").nth(1));
    let imported: Vec<&str> = imports.flatten().copied().collect();
    let kept_item = format!("{KEEP}pub");
    for at in modules.into_iter().flatten() {
        let mut attributes =
            DROPPED_ATTRIBUTES.iter().filter(|_| tokens[at] == "#").map(|it| split(it));
        if let Some(attribute) = attributes.find(|it| tokens[at..].starts_with(it)) {
            delete(&mut tokens, at..at + attribute.len());
        } else if is_comment(tokens[at]) {
            delete(&mut tokens, at..at + 1);
        } else if matches!(tokens[at..], ["pub", " ", _, " ", name, ..] if imported.contains(&name))
        {
            tokens[at] = &kept_item;
        }
    }
    tokens.concat().replace(ALLOWANCE, WARNING)
}

fn without_unused(source: &str, unused: &[Unused]) -> String {
    let mut tokens = split(source);
    let starts: Vec<usize> =
        tokens.iter().map(|token| token.as_ptr() as usize - source.as_ptr() as usize).collect();
    let token_at = |byte: usize| starts.partition_point(|&start| start < byte);
    let modules = modules(&tokens, WARNING);
    let mut removed_types: Vec<&str> = Vec::new();
    for Unused { bytes, is_import } in unused {
        let at = token_at(bytes.start);
        if !modules.iter().any(|module| module.contains(&at)) {
            continue;
        } else if *is_import {
            delete(&mut tokens, at..token_at(bytes.end));
        } else if ITEMS.contains(&tokens[at - 2]) {
            removed_types.extend(
                ["struct", "enum", "trait"].contains(&tokens[at - 2]).then_some(tokens[at]),
            );
            delete_item(&mut tokens, at - 2);
        }
    }
    let is_empty_or_orphan = |header: &Tokens| {
        header.ends_with(&["{", "}"]) && !header.contains(&"for")
            || removed_types.iter().any(|name| header.contains(name))
    };
    without_impls(&tokens.concat(), &is_empty_or_orphan)
}

/// `is_unwanted` gets the code from `impl` to the first token inside its braces.
fn without_impls(source: &str, is_unwanted: &dyn Fn(&Tokens) -> bool) -> String {
    let mut tokens = split(source);
    for at in modules(&tokens, WARNING).into_iter().flatten() {
        if tokens[at] == "impl"
            && tokens[..at].iter().rfind(|it| !matches!(**it, "" | " ")) == Some(&"\n")
        {
            let item: Vec<&str> = tokens[at..at + item_length(&tokens[at..])]
                .iter()
                .copied()
                .filter(is_code)
                .collect();
            if item
                .iter()
                .position(|it| *it == "{")
                .is_some_and(|open| is_unwanted(&item[..open + 2]))
            {
                delete_item(&mut tokens, at);
            }
        }
    }
    tokens.concat()
}

/// The item that has its keyword here, with its attributes.
fn delete_item(tokens: &mut Tokens, keyword: usize) {
    let end_of_last =
        tokens[..keyword].iter().rposition(|it| ["{", "}", ";"].contains(it)).unwrap_or(0);
    let start = (end_of_last + 1..keyword).find(|&at| is_code(&tokens[at])).unwrap_or(keyword);
    delete(tokens, start..keyword + item_length(&tokens[keyword..]));
}

/// With the blanks before them, and with their line if nothing else is on it.
fn delete(tokens: &mut Tokens, range: Range<usize>) {
    let is_blank = |token: &&str| matches!(*token, "" | " " | "\t" | "\r");
    let start =
        tokens[..range.start].iter().rposition(|it| !is_blank(it)).map_or(0, |last| last + 1);
    let end = (range.end..tokens.len()).find(|&at| !is_blank(&tokens[at])).unwrap_or(range.end);
    let range = match (tokens[start - 1], tokens.get(end)) {
        ("\n", Some(&"\n")) => start..end + 1,
        (_, Some(&"\n")) => start..range.end,
        _ => range,
    };
    tokens[range].fill("");
}

/// Leaves single empty lines, and none just inside a brace.
fn finish(source: &str, allowance: &str) -> String {
    let mut tokens = split(source);
    for at in modules(&tokens, WARNING).into_iter().flatten() {
        let mut before = tokens[..at].iter().rev().filter(|it| !matches!(**it, "" | "\r"));
        let next = tokens[at + 1..].iter().copied().find(is_code);
        if tokens[at] == "\n"
            && before.next() == Some(&"\n")
            && (matches!(before.next(), Some(&"{" | &"\n")) || next == Some("}"))
        {
            let start = at - usize::from(tokens[at - 1] == "\r");
            tokens[start..=at].fill("");
        }
    }
    let text = tokens.concat().replace(KEEP, "");
    let lines = text
        .split_inclusive('\n')
        .filter(|line| !allowance.is_empty() || line.trim_end() != WARNING);
    lines.collect::<String>().replace(WARNING, allowance)
}
