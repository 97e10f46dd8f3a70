//! Which modules a solution lacks, and the text that appends them.

use super::{as_module, names, read};
use crate::rust_source::{is_code, item_length, tokens};
use crate::Result;

/// The code outside `mod NAME { ... }`, and then the code of each such module, with its name.
fn scopes(source: &str) -> Vec<(&str, Vec<&str>)> {
    let all: Vec<&str> = tokens(source).map(|(_, token)| token).collect();
    let mut scopes: Vec<(&str, Vec<&str>)> = vec![("", Vec::new())];
    let mut depth: i32 = 0;
    let mut at: usize = 0;
    while at < all.len() {
        // An appended module starts its line, even where a brace above it is still open.
        if let (["mod", " ", name, " ", "{", ..], true) =
            (&all[at..], depth == 0 || all[at - 1] == "\n")
        {
            let end = at + item_length(&all[at..]);
            scopes.push((name, all[at..end].iter().copied().filter(is_code).collect()));
            at = end;
            continue;
        }
        depth += i32::from(all[at] == "{") - i32::from(all[at] == "}");
        scopes[0].1.extend(Some(all[at]).filter(is_code));
        at += 1;
    }
    scopes
}

fn is_declared(source: &str, module: &str) -> bool {
    let scopes = scopes(source);
    scopes.iter().any(|(name, _)| *name == module)
        || scopes[0].1.windows(2).any(|two| two == ["mod", module])
}

/// The first line, such as `mod fenwick;`, that starts with this keyword and names only a module.
pub fn line_with_bare_module(source: &str, keyword: &str) -> Option<String> {
    let tokens = &scopes(source)[0].1;
    let module = names()
        .into_iter()
        .find(|module| tokens.windows(3).any(|it| it == [keyword, module, ";"]))?;
    Some(format!("{keyword} {module};"))
}

/// The library's modules that this code names, and does not declare.
pub fn lacking(source: &str) -> Vec<String> {
    let scopes = scopes(source);
    let is_named = |module: &str, tokens: &[&str]| {
        !imports_from_elsewhere(tokens, module)
            && (0..tokens.len()).any(|at| tokens[at] == module && names_a_module(tokens, at))
    };
    let mut modules = names();
    modules.retain(|module| {
        scopes.iter().any(|(_, tokens)| is_named(module, tokens)) && !is_declared(source, module)
    });
    modules
}

/// As `use std::io;` and `use std::io::{self, Write};` do for `io`.
fn imports_from_elsewhere(tokens: &[&str], name: &str) -> bool {
    (1..tokens.len())
        .filter(|&at| tokens[at] == name && statement_before(tokens, at).contains(&"use"))
        .any(|at| {
            let is_bound = match &tokens[at + 1..] {
                [":", ":", "{", group @ ..] => {
                    group.iter().take_while(|it| **it != "}").any(|it| *it == "self")
                }
                after => matches!(after, [";" | "," | "}", ..]),
            };
            // In `use suffix_array::suffix_array;` the second word is the module's own function.
            let is_from_itself = statement_before(tokens, at).contains(&name);
            is_bound && !is_from_itself && (tokens[at - 1] == "as" || !names_a_module(tokens, at))
        })
}

fn statement_before<'a>(tokens: &'a [&'a str], at: usize) -> &'a [&'a str] {
    tokens[..at].rsplit(|token| *token == ";").next().unwrap_or_default()
}

/// Whether this word starts a path, or is imported, from the top of the file.
fn names_a_module(tokens: &[&str], at: usize) -> bool {
    let mut before = &tokens[..at];
    let is_import = statement_before(tokens, at).contains(&"use");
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
    let mut appended: Vec<(String, String)> = Vec::new();
    while !wanted.is_empty() {
        let module = wanted.remove(0);
        if imports_from_elsewhere(&scopes(source)[0].1, &module) {
            return Err(format!("the solution imports another `{module}`, so the module of that name cannot be appended").into());
        } else if !is_declared(source, &module) && appended.iter().all(|(name, _)| *name != module)
        {
            let code = read(&module)?;
            wanted.extend(lacking(&code));
            appended.push((module.clone(), as_module(&module, &code)));
        }
    }
    Ok(appended)
}
