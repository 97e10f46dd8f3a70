//! Which items can go: those that rustc calls unused, unless something that stays names them.
//!
//! rustc sees only the code that is compiled here, and calls unused what only unused code needs.
//! The names keep all such code compiling.

use super::draft::Draft;
use super::items::{Item, ItemKind};
use std::collections::HashSet;

/// `unused_names` has the place of each name that rustc calls unused.
pub fn remove_unused_items(draft: &mut Draft, unused_names: &HashSet<usize>) {
    let items = draft.items.clone();
    let mut needed = NeededItems {
        draft,
        unused_names,
        stays: vec![false; items.len()],
        named_everywhere: draft.own_code().into_iter().flat_map(names_in).collect(),
        named_in_module: HashSet::new(),
    };
    while let Some(place) =
        (0..items.len()).find(|&place| !needed.stays[place] && needed.is_needed(place))
    {
        needed.keep(place);
    }
    let stays = needed.stays;
    for (item, _) in items.iter().zip(stays).filter(|(_, stays)| !stays) {
        draft.remove(item.tokens.clone());
    }
    // The inner ones first.
    for item in items.iter().rev() {
        if is_empty(draft, item) {
            draft.remove(item.tokens.clone());
        }
    }
}

struct NeededItems<'a> {
    draft: &'a Draft<'a>,
    unused_names: &'a HashSet<usize>,
    stays: Vec<bool>,
    /// The words of the user's code, and of modules that use other modules.
    named_everywhere: HashSet<&'a str>,
    named_in_module: HashSet<(usize, &'a str)>,
}

impl<'a> NeededItems<'a> {
    fn is_named(&self, item: &Item, word: &str) -> bool {
        self.named_everywhere.contains(word) || self.named_in_module.contains(&(item.module, word))
    }

    fn is_needed(&self, place: usize) -> bool {
        let item = &self.draft.items[place];
        if !self.draft.has(item) || item.parent.is_some_and(|parent| !self.stays[parent]) {
            return false;
        }
        match (item.kind, item.name) {
            (ItemKind::InherentImpl | ItemKind::TraitImpl, _) => {
                !self.lacks_its_type_or_trait(item)
            }
            (ItemKind::Named | ItemKind::Trait, Some(name))
                if self.unused_names.contains(&name) =>
            {
                // A trait is also used through the names of its methods.
                let code = self.draft.code(item.tokens.clone());
                let mut methods =
                    code.windows(2).filter(|two| item.kind == ItemKind::Trait && two[0] == "fn");
                self.is_named(item, self.draft.tokens[name])
                    || methods.any(|two| self.is_named(item, two[1]))
            }
            _ => true,
        }
    }

    /// Only a type or a trait of its own counts. An unused alias may stand for a type that is in use.
    fn lacks_its_type_or_trait(&self, block: &Item) -> bool {
        let names = implemented_names(&self.draft.code(block.head.clone()));
        let mut beside =
            self.draft.items.iter().zip(&self.stays).filter(|(it, _)| it.parent == block.parent);
        beside.any(|(item, stays)| {
            let is_implemented = |name: usize| {
                let keyword = self.draft.code(item.tokens.start..name).pop();
                matches!(keyword, Some("struct" | "enum" | "union" | "trait"))
                    && names.contains(&self.draft.tokens[name])
            };
            !stays && item.name.is_some_and(is_implemented)
        })
    }

    fn keep(&mut self, place: usize) {
        self.stays[place] = true;
        let item = &self.draft.items[place];
        let own_tokens = match item.kind {
            ItemKind::Module => return,
            ItemKind::InherentImpl => item.head.clone(),
            _ => item.tokens.clone(),
        };
        let module = self.draft.code(self.draft.items[item.module].tokens.clone());
        let uses_other_modules =
            module.windows(2).any(|two| matches!(two, ["super" | "crate", ":"]));
        for at in own_tokens.filter(|at| Some(*at) != item.name) {
            for word in self.draft.code(at..at + 1).into_iter().flat_map(names_in) {
                self.named_in_module.insert((item.module, word));
                if uses_other_modules {
                    self.named_everywhere.insert(word);
                }
            }
        }
    }
}

/// The token itself, or the words between the braces of a string, which may be a format string.
fn names_in(token: &str) -> Vec<&str> {
    if !token.contains('"') {
        return vec![token];
    }
    let placeholders = token.split('{').skip(1).filter_map(|rest| rest.split('}').next());
    placeholders.flat_map(|text| text.split(|c: char| !c.is_alphanumeric() && c != '_')).collect()
}

/// The words of an impl's trait and type that mean an item beside it.
fn implemented_names<'a>(head: &[&'a str]) -> Vec<&'a str> {
    let after_impl = head.iter().position(|word| *word == "impl").map_or(0, |at| at + 1);
    let head = &head[after_impl..];
    let mut depth: i32 = 0;
    let mut generics_end: usize = 0;
    while generics_end < head.len() && (depth > 0 || (generics_end == 0 && head[0] == "<")) {
        let is_arrow = generics_end > 0 && head[generics_end - 1] == "-";
        depth += i32::from(head[generics_end] == "<");
        depth -= i32::from(head[generics_end] == ">" && !is_arrow);
        generics_end += 1;
    }
    let end = head.iter().position(|word| *word == "where").unwrap_or(head.len());
    let is_parameter = |word: &str| {
        let mut pairs = head[..generics_end].windows(2);
        pairs.any(|two| ["<", ",", "const"].contains(&two[0]) && two[1] == word)
    };
    let means_an_item = |at: &usize| {
        let ends_a_path = *at > 0 && [":", "'"].contains(&head[at - 1]);
        !ends_a_path && head.get(at + 1) != Some(&"=") && !is_parameter(head[*at])
    };
    (generics_end..end).filter(means_an_item).map(|at| head[at]).collect()
}

/// A module stays, empty, only if the code that is left has a path to it.
fn is_empty(draft: &Draft, item: &Item) -> bool {
    if !matches!(item.kind, ItemKind::Module | ItemKind::InherentImpl) || !draft.has(item) {
        return false;
    }
    let has_nothing_inside = draft.code(item.head.end..item.tokens.end) == ["{", "}"];
    let has_path = |name: usize| {
        let (name, code) = (draft.tokens[name], draft.code(0..draft.tokens.len()));
        code.windows(3).any(|three| three == [name, ":", ":"] || three[..2] == ["use", name])
    };
    has_nothing_inside && !item.name.is_some_and(has_path)
}

#[test]
fn a_parameter_a_bound_and_the_end_of_a_path_are_not_what_an_impl_is_for() {
    let names = |head: &'static str| {
        let mut names = implemented_names(&crate::rust_source::code(head));
        names.retain(|word| word.starts_with(char::is_uppercase));
        names
    };
    assert_eq!(names("impl<T: Write, const N: usize> Drop for P<T, N>"), ["Drop", "P"]);
    assert_eq!(names("impl<F: Fn() -> A, B> io::Write for P<F, B> where F: C"), ["P"]);
    assert_eq!(names("impl From<A> for Box<dyn I<Item = u8>>"), ["From", "A", "Box", "I"]);
}

#[test]
fn a_format_string_names_its_placeholders() {
    let names = names_in("\"A {B} C {:D$} {E:?}\"");
    let known = ["A", "B", "C", "D", "E"].map(|name| names.contains(&name));
    assert_eq!(known, [false, true, false, true, true]);
}

#[test]
fn an_item_stays_if_a_format_string_of_library_code_that_stays_names_it() {
    let code = r#"const NAMED: i64 = 1;
        const OTHER: i64 = 2;
        pub fn show() { #[cfg(windows)] println!("{NAMED}"); }"#;
    let source = crate::modules::as_module("input", code);
    let mut draft = Draft::of(&source, &|_| true);
    let is_constant = |at: &usize| ["NAMED", "OTHER"].contains(&draft.tokens[*at]);
    let unused_names = (0..draft.tokens.len()).filter(is_constant).collect();
    remove_unused_items(&mut draft, &unused_names);
    let short = draft.shortened();
    assert!(short.contains("const NAMED") && !short.contains("OTHER"), "{short}");
}
