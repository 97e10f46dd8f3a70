//! Finds the appended modules in a solution's tokens, and the items in each.

use crate::modules::ALLOWANCE;
use crate::rust_source::{is_code, item_length, tokens};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ItemKind {
    Module,
    /// Its methods are items of their own.
    InherentImpl,
    TraitImpl,
    Trait,
    /// A function, a type, a constant or a macro.
    Named,
    Import,
    /// Such as the call of a macro. It always stays.
    Other,
}

#[derive(Debug)]
pub struct Item {
    pub kind: ItemKind,
    /// With its attributes.
    pub tokens: Range<usize>,
    /// Up to its opening brace, for a module or an impl. Otherwise all of it.
    pub head: Range<usize>,
    /// Where its name stands.
    pub name: Option<usize>,
    /// The module or the impl that it is in, as a place in the list.
    pub parent: Option<usize>,
    /// The appended module that it is in, or itself.
    pub module: usize,
}

/// Each module that use.sh or new.sh appended, followed by the items in it.
pub fn find(all: &[&str], is_library: &dyn Fn(&str) -> bool) -> Vec<Item> {
    let allowance: Vec<&str> = tokens(ALLOWANCE).map(|(_, token)| token).collect();
    let mut items: Vec<Item> = Vec::new();
    let mut depth: i32 = 0;
    let mut at: usize = 0;
    while at < all.len() {
        if depth == 0 && all[at..].starts_with(&allowance) {
            let next: Vec<&str> =
                all[at + allowance.len()..].iter().copied().filter(is_code).take(3).collect();
            if matches!(next[..], ["mod", name, "{"] if is_library(name)) {
                let module = items.len();
                at = add_item(all, at, None, module, &mut items);
                continue;
            }
        }
        depth += i32::from(all[at] == "{") - i32::from(all[at] == "}");
        at += 1;
    }
    items
}

/// Adds the item that starts here and those inside it. Returns where it ends.
fn add_item(
    all: &[&str],
    start: usize,
    parent: Option<usize>,
    module: usize,
    items: &mut Vec<Item>,
) -> usize {
    let first_word = after_attributes(all, start);
    let end = first_word + length_from_first_word(&all[first_word..]).max(1);
    let (kind, name) = kind_and_name(all, first_word..end);
    let open = (first_word..end).find(|&at| all[at] == "{");
    let has_head = matches!(kind, ItemKind::Module | ItemKind::InherentImpl | ItemKind::TraitImpl);
    let head = start..open.filter(|_| has_head).unwrap_or(end);
    let place = items.len();
    items.push(Item { kind, tokens: start..end, head, name, parent, module });
    if let (ItemKind::Module | ItemKind::InherentImpl, Some(open)) = (kind, open) {
        let mut at = open + 1;
        while at + 1 < end {
            at = match all[at] {
                "#!" => after_attribute(all, at),
                token if is_code(&token) => add_item(all, at, Some(place), module, items),
                _ => at + 1,
            };
        }
    }
    end
}

/// A constant's value may hold braces, as in `const A: i32 = if B { 1 } else { 2 };`.
fn length_from_first_word(item: &[&str]) -> usize {
    let mut length = item_length(item);
    let head = item.iter().take_while(|token| !["{", "fn", ";"].contains(token));
    let has_value = head.clone().any(|token| ["const", "static"].contains(token))
        && head.clone().any(|token| *token == "=");
    while has_value && item[length - 1] != ";" && item_length(&item[length..]) > 0 {
        length += item_length(&item[length..]);
    }
    length
}

fn after_attribute(all: &[&str], start: usize) -> usize {
    let mut depth: i32 = 0;
    let closes = |at: &usize| {
        depth += i32::from(all[*at] == "[") - i32::from(all[*at] == "]");
        all[*at] == "]" && depth == 0
    };
    (start..all.len()).find(closes).map_or(all.len(), |at| at + 1)
}

fn after_attributes(all: &[&str], mut at: usize) -> usize {
    while at + 1 < all.len() && (all[at] == "#" || !is_code(&all[at])) {
        at = if all[at] == "#" { after_attribute(all, at) } else { at + 1 };
    }
    at
}

fn kind_and_name(all: &[&str], item: Range<usize>) -> (ItemKind, Option<usize>) {
    let places: Vec<usize> = item.filter(|&at| is_code(&all[at])).collect();
    let words: Vec<&str> = places.iter().map(|&at| all[at]).collect();
    for at in 0..words.len() {
        let name_after = |count: usize| places.get(at + count).copied();
        match words[at..] {
            ["const", "fn" | "unsafe" | "extern", ..] => {}
            ["static", "mut", ..] | ["macro_rules", "!", ..] => {
                return (ItemKind::Named, name_after(2))
            }
            ["fn" | "struct" | "enum" | "union" | "type" | "const" | "static", ..] => {
                return (ItemKind::Named, name_after(1))
            }
            ["mod", _, "{", ..] => return (ItemKind::Module, name_after(1)),
            ["trait", ..] => return (ItemKind::Trait, name_after(1)),
            ["use", ..] => return (ItemKind::Import, None),
            ["impl", ..] => {
                let is_for_trait =
                    words.iter().take_while(|word| **word != "{").any(|word| *word == "for");
                return (
                    if is_for_trait { ItemKind::TraitImpl } else { ItemKind::InherentImpl },
                    None,
                );
            }
            ["!" | "{", ..] => break,
            _ => {}
        }
    }
    (ItemKind::Other, None)
}

#[test]
fn only_a_library_module_is_taken_apart() {
    let source = format!(
        "{ALLOWANCE} mod mine {{ fn a() {{}} }}
        {ALLOWANCE}
        mod ours {{
            #![allow(x)]
            use a::{{b, c}};
            /// A comment.
            #[derive(A, B)] pub(crate) struct S<A, B>(A, B);
            const C: i32 = if true {{ 1 }} else {{ 2 }};
            impl<A, B> S<A, B> {{ pub const fn f() {{}} }}
            impl T for S {{ fn g() {{}} }}
            macro_rules! m {{ () => {{}} }}
            m!(fn x);
        }}"
    );
    let all: Vec<&str> = tokens(&source).map(|(_, token)| token).collect();
    let described = |item: &Item| format!("{:?} {}", item.kind, item.name.map_or("", |at| all[at]));
    let found: Vec<String> = find(&all, &|name| name == "ours").iter().map(described).collect();
    let wanted =
        "Module ours,Import ,Named S,Named C,InherentImpl ,Named f,TraitImpl ,Named m,Other ";
    assert_eq!(found.join(","), wanted);
}
