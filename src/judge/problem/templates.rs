//! The templates, and whether a helper is still one.

use super::Helper;
use crate::rust_source::code;
use crate::workspace::read_lossy;
use crate::{Context, Result};

pub const FORMAT_TEMPLATE: &str = "scripts/lib/templates/format.txt";
/// How the `todo!` of a brute force's template starts, in every release.
pub const UNFILLED: &str = "\"try every possibility";
/// The same for a solution that has got its reading code.
pub const UNSOLVED: &str = "\"solve it";

pub fn template(name: &str) -> Result<String> {
    let path = format!("scripts/lib/templates/{name}.rs");
    std::fs::read_to_string(&path).context(format!("cannot read {path}"))
}

/// Never for a checker or an interactor: verdicts without one that was meant would be false.
pub fn is_untouched(helper: Helper, path: &str) -> bool {
    let text = read_lossy(path);
    match helper {
        Helper::Checker | Helper::Interactor => false,
        Helper::Brute => calls_unfilled_function(&code(&text), UNFILLED),
        _ => template(helper.role()).is_ok_and(|template| code(&template) == code(&text)),
    }
}

/// A user may write the answer elsewhere, and leave the template's function unused.
pub fn calls_unfilled_function(tokens: &[&str], todo: &str) -> bool {
    let is_unfilled =
        |five: &[&str]| five[..4] == ["{", "todo", "!", "("] && five[4].starts_with(todo);
    let above = &tokens[..tokens.windows(5).position(is_unfilled).unwrap_or(0)];
    let function = above.windows(2).rfind(|two| two[0] == "fn").map(|two| two[1]);
    tokens.windows(2).filter(|two| Some(two[0]) == function && two[1] == "(").count() > 1
}
