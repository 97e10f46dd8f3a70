//! The modules in src/library/, and the text that appends them to a solution.

use super::rust_source::indented;

/// A solution uses only a part of a module.
const ALLOWANCE: &str = "#[allow(dead_code, unused_imports, unused_macros)]";

pub fn as_module(name: &str, code: &str) -> String {
    format!("{ALLOWANCE}\nmod {name} {{\n{}\n}}\n", indented(code.trim_matches('\n')))
}
