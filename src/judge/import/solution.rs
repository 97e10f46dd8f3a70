//! The solution file of an imported problem.

use crate::scaffold::{create_problem, page::Page, plain_body, UnknownLimits};
use crate::workspace::{exists, source_path};
use crate::Result;

/// Says what it did.
pub(super) fn create_unless_present(name: &str, page: &Page) -> Result<Vec<String>> {
    let path = source_path(name);
    if exists(&path) {
        return Ok(vec![format!("kept the existing {path}")]);
    }
    create_problem(name, page, &plain_body(page)?, UnknownLimits::Omitted)?;
    let mut summary = vec![format!("created {path}")];
    for (kind, limit) in [("time", &page.time_limit), ("memory", &page.memory_limit)] {
        if limit.is_none() {
            summary.push(format!("no {kind} limit was sent, so the default applies"));
        }
    }
    Ok(summary)
}
