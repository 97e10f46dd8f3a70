//! Shortens a solution's appended modules for a judge, without changing what the program does.

mod credits;
mod draft;
mod impls;
mod items;
mod unused;

use crate::build::rustc::{self, Settings};
use crate::build::Builder;
use crate::json::Json;
use crate::rust_source::{is_comment, tokens};
use crate::Result;
use draft::Draft;
use items::ItemKind;
use std::collections::HashSet;
use std::ops::Range;

/// They mean nothing to a judge.
const DROPPED_ATTRIBUTES: [&str; 2] = ["#[track_caller]", "#[allow(dead_code)]"];

fn is_library(module: &str) -> bool {
    module == "input" || super::names().iter().any(|name| name == module)
}

/// The tokens outside the appended modules, without comments.
pub fn own_code(source: &str) -> Vec<&str> {
    Draft::of(source, &is_library).own_code()
}

/// How many bytes of a source its appended modules take.
pub fn appended_bytes(source: &str) -> usize {
    let draft = Draft::of(source, &is_library);
    draft.modules().into_iter().flatten().map(|at| draft.tokens[at].len()).sum()
}

pub enum Shortened {
    Text(String),
    /// The whole file must be taken, for this reason.
    Impossible(&'static str),
}

pub fn shorten(builder: &Builder, source: &str, settings: Settings) -> Result<Shortened> {
    const DOES_NOT_COMPILE: &str = "the shortened text does not compile";
    let mut draft = Draft::of(source, &is_library);
    if reads_its_own_position(&draft) {
        return Ok(Shortened::Impossible(
            "the code asks for its own line or column, which shortening would change",
        ));
    }
    remove_comments_and_attributes(&mut draft);
    let mut has_tried_impls = false;
    loop {
        let Some(lints) = Lints::of(builder, &draft, settings)? else {
            return Ok(Shortened::Impossible(DOES_NOT_COMPILE));
        };
        let before = draft.removed_count();
        remove_unused_imports(&mut draft, lints.imports);
        unused::remove_unused_items(&mut draft, &lints.names);
        if draft.removed_count() == before && !has_tried_impls {
            impls::remove_uncalled(builder, &mut draft, settings)?;
            has_tried_impls = true;
        }
        if draft.removed_count() == before {
            let short = draft.shortened();
            let compiles = rustc::unused_code_as_json(builder, &short, settings)?.is_some();
            return Ok(if compiles {
                Shortened::Text(short)
            } else {
                Shortened::Impossible(DOES_NOT_COMPILE)
            });
        }
    }
}

/// Only what stands in a module or below one moves.
fn reads_its_own_position(draft: &Draft) -> bool {
    let start = draft.modules().first().map_or(draft.tokens.len(), |module| module.start);
    let moved = draft.code(start..draft.tokens.len());
    moved.windows(3).any(|three| matches!(three, ["line" | "column", "!", "(" | "[" | "{"]))
        || (!moved.is_empty() && draft.tokens.contains(&"Location"))
}

fn remove_comments_and_attributes(draft: &mut Draft) {
    let attributes: Vec<Vec<&str>> = DROPPED_ATTRIBUTES
        .iter()
        .map(|text| tokens(text).map(|(_, token)| token).collect())
        .collect();
    for at in draft.modules().into_iter().flatten() {
        if is_comment(draft.tokens[at]) {
            draft.remove(at..at + 1);
        } else if let Some(attribute) =
            attributes.iter().find(|it| draft.tokens[at..].starts_with(it))
        {
            draft.remove(at..at + attribute.len());
        }
    }
}

fn remove_unused_imports(draft: &mut Draft, unused: Vec<Range<usize>>) {
    let (items, own_code) = (draft.items.clone(), draft.own_code());
    for import in items.iter().filter(|item| item.kind == ItemKind::Import) {
        let code = draft.code(import.tokens.clone());
        // Code that is not compiled here may need it.
        let is_for_other_builds = draft.code(items[import.module].tokens.clone()).contains(&"cfg")
            || (code.contains(&"pub") && own_code.contains(&"cfg"));
        if is_for_other_builds {
            continue;
        }
        for places in unused.iter().filter(|places| import.tokens.contains(&places.start)) {
            draft.remove(places.start..places.end.min(import.tokens.end));
        }
        if !draft.has(import) {
            draft.remove(import.tokens.clone());
        }
    }
}

/// What the lints `dead_code`, `unused_macros` and `unused_imports` name, as places of tokens.
struct Lints {
    names: HashSet<usize>,
    /// What rustc would delete of each.
    imports: Vec<Range<usize>>,
}

impl Lints {
    /// `None` if the draft does not compile.
    fn of(builder: &Builder, draft: &Draft, settings: Settings) -> Result<Option<Lints>> {
        let Some(log) = rustc::unused_code_as_json(builder, &draft.blanked(), settings)? else {
            return Ok(None);
        };
        let places = |holder: &Json| -> Vec<Range<usize>> {
            let of_span = |span: &Json| match (
                span.field("byte_start"),
                span.field("byte_end"),
                span.field("is_primary"),
            ) {
                (Json::Number(start), Json::Number(end), Json::Bool(true)) => {
                    Some(draft.token_at(*start as usize)..draft.token_at(*end as usize))
                }
                _ => None,
            };
            holder.field("spans").items().iter().filter_map(of_span).collect()
        };
        let mut lints = Lints { names: HashSet::new(), imports: Vec::new() };
        for message in log.lines().flat_map(|line| Json::parse(line.as_bytes())) {
            match message.field("code").field("code").text() {
                Some("dead_code" | "unused_macros") => {
                    lints.names.extend(places(&message).iter().map(|it| it.start))
                }
                Some("unused_imports") => {
                    let suggestions = message.field("children").items().iter();
                    lints.imports.extend(suggestions.flat_map(places))
                }
                _ => {}
            }
        }
        Ok(Some(lints))
    }
}
