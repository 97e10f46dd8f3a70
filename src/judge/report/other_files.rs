//! What to do about a solution that does not compile for want of a crate or another file.

use crate::build::rustc::needs_another_file;
use crate::modules::append::{lacking, line_with_bare_module};
use crate::rust_source::code;
use crate::text::visible::shell_word;

/// Crates, and what does their job here.
const REPLACEMENTS: [(&str, &str); 3] = [
    (
        "proconio text_io whiteread scan_fmt",
        "the reader that scripts/new.sh puts in a solution does that job",
    ),
    (
        "itertools permutohedron superslice",
        "the module combinatorics has permutations and combinations",
    ),
    (
        "ac_library petgraph pathfinding num num_integer primal",
        "scripts/use.sh --list shows the modules that do such jobs",
    ),
];

/// rustc saw only the solution, so it calls a file missing that may well exist.
pub fn is_about_a_missing_file(error: &str) -> bool {
    error.contains("[E0583]") || error.contains("couldn't read")
}

pub fn hints(name: &str, source: &str, log: &str) -> Vec<String> {
    let command = format!("scripts/use.sh {}", shell_word(name));
    let mut modules = lacking(source);
    modules.retain(|module| log.contains(&format!("`{module}")));
    if let Some(line) = line_with_bare_module(source, "use").filter(|_| log.contains("[E0255]")) {
        return vec![format!("delete the line `{line}`: an appended module needs no import")];
    } else if !modules.is_empty() {
        return vec![format!("{command} appends {} from the library", modules.join(", "))];
    } else if !needs_another_file(log) {
        return Vec::new();
    }
    let mut hints = vec![format!("a solution is one std-only file; put what it needs in src/library/, and {command} appends it")];
    let tokens = code(source);
    for (crates, advice) in REPLACEMENTS {
        let is_missing = |name: &&str| tokens.contains(name) && log.contains(&format!("`{name}`"));
        hints.extend(
            crates.split(' ').find(is_missing).map(|name| format!("in place of {name}, {advice}")),
        );
    }
    hints
}
