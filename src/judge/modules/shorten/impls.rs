//! Removes the operators and conversions that nothing calls. rustc never calls an impl unused.
//!
//! That the text compiles without an impl proves nothing, since a call may then mean another method.
//! So an impl goes only if every other function keeps its MIR, in which each call is resolved.

use super::draft::Draft;
use super::items::{Item, ItemKind};
use crate::build::rustc::{self, Settings};
use crate::build::Builder;
use crate::Result;
use std::collections::HashSet;

/// Each may use those after it. No impl of these runs without a call, as one of `Drop` does.
const OPTIONAL_TRAITS: &str =
    "AddAssign SubAssign MulAssign DivAssign Sum Product FromStr From Display Neg Div Sub Add Mul";

pub fn remove_uncalled(builder: &Builder, draft: &mut Draft, settings: Settings) -> Result<()> {
    // Code that is not compiled here may call any of them.
    if draft.tokens.iter().any(|token| ["cfg", "cfg_attr"].contains(token)) {
        return Ok(());
    }
    let mut before: Option<HashSet<String>> = None;
    for name in OPTIONAL_TRAITS.split(' ') {
        for module in draft.items.clone().iter().filter(|item| item.kind == ItemKind::Module) {
            let mut shorter = draft.clone();
            let inside =
                draft.items.iter().filter(|item| module.tokens.contains(&item.tokens.start));
            for item in inside.filter(|item| implements(draft, item, name)) {
                shorter.remove(item.tokens.clone());
            }
            if shorter.removed_count() == draft.removed_count() {
                continue;
            } else if before.is_none() {
                before = functions(builder, draft, settings)?;
            }
            let after = functions(builder, &shorter, settings)?;
            if after.zip(before.as_ref()).is_some_and(|(after, before)| after.is_subset(before)) {
                *draft = shorter;
            }
        }
    }
    Ok(())
}

fn implements(draft: &Draft, item: &Item, name: &str) -> bool {
    let head = draft.code(item.head.clone());
    let mut depth: i32 = 0;
    let mut before_for = head.iter().take_while(|word| **word != "for");
    // Not a bound inside `<…>`.
    let is_the_trait = |word: &&str| {
        depth += i32::from(*word == "<") - i32::from(*word == ">");
        depth == 0 && *word == name
    };
    item.kind == ItemKind::TraitImpl && before_for.any(is_the_trait)
}

/// The MIR of each function and constant. `None` if the draft does not compile.
fn functions(
    builder: &Builder,
    draft: &Draft,
    settings: Settings,
) -> Result<Option<HashSet<String>>> {
    let Some(mir) = rustc::mir(builder, &draft.blanked(), settings)? else { return Ok(None) };
    // Constants are numbered as they are met, so their numbers differ.
    let pieces = mir.split("alloc").map(|it| it.trim_start_matches(|c: char| c.is_ascii_digit()));
    let unnumbered = pieces.collect::<Vec<&str>>().join("alloc");
    let blocks = unnumbered.split("\n}\n").filter(|block| !block.trim().is_empty());
    Ok(Some(blocks.map(|block| block.trim().into()).collect()))
}
