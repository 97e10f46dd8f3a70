//! The solution file of an imported problem.

use judge::problem::header::{Header, Key, INTERACTIVE, NEEDS_CHECKER};
use judge::scaffold::page::{Channel, Page};
use judge::scaffold::{create_problem, fitted_body, plain_body, UnknownLimits};
use judge::scaffold::{OWN_TEMPLATE, TITLE_LABEL};
use judge::workspace::{exists, source_path, source_text, store};
use judge::Result;

/// Says what it did. `reading_template` is our template, with code that reads this input.
pub(super) fn create_unless_present(
    name: &str,
    page: &Page,
    reading_template: Option<String>,
) -> Result<Vec<String>> {
    let path = source_path(name);
    if exists(&path) {
        let mut summary = vec![format!("kept the existing {path}")];
        summary.extend(fill_in_title(name, page));
        summary.extend(update_limits(name, page));
        return Ok(summary);
    }
    let (body, remark) = match reading_template.filter(|_| !exists(OWN_TEMPLATE)) {
        Some(template) => (fitted_body(template, page)?, ", which reads the input"),
        None => (plain_body(page)?, ""),
    };
    create_problem(name, page, &body, UnknownLimits::Omitted)?;
    let mut summary = vec![format!("created {path}{remark}")];
    for (kind, limit) in [("time", &page.time_limit), ("memory", &page.memory_limit)] {
        if limit.is_none() {
            summary.push(format!("no {kind} limit was given, so the default applies"));
        }
    }
    Ok(summary)
}

/// What else the user must know of the problem.
pub(super) fn remarks(name: &str, page: &Page) -> Vec<String> {
    let on_note = match page.note {
        Some(INTERACTIVE) => {
            Some(format!("{INTERACTIVE}, so add its judge with scripts/new.sh --interactor {name}"))
        }
        Some(NEEDS_CHECKER) => {
            Some(format!("{NEEDS_CHECKER}, so add a checker with scripts/new.sh --checker {name}"))
        }
        _ => None,
    };
    on_note.into_iter().chain(remark_on_files(page)).collect()
}

fn remark_on_files(page: &Page) -> Option<String> {
    let mut uses = Vec::new();
    let mut advice = "";
    for (verb, channel) in [("reads", &page.input), ("writes", &page.output)] {
        match channel {
            Channel::Standard => {}
            Channel::File(name) => uses.push(format!("{verb} {name}")),
            Channel::UnnamedFile => {
                uses.push(format!("{verb} a file"));
                advice = ", so add Input file: and Output file: lines to the header";
            }
        }
    }
    (!uses.is_empty()).then(|| format!("it {}{advice}", uses.join(" and ")))
}

/// Only where the line is still as new.sh wrote it, with the name or nothing for a title.
fn fill_in_title(name: &str, page: &Page) -> Option<String> {
    let source = source_text(name);
    let first_line = source.lines().next()?;
    let old_title = first_line.strip_prefix(TITLE_LABEL)?.trim();
    if page.title.is_empty() || !(old_title.is_empty() || old_title == name) {
        return None;
    }
    let updated = source.replacen(first_line, &format!("{TITLE_LABEL} {}", page.title), 1);
    store::replace(&source_path(name), source.as_bytes(), updated.as_bytes()).ok()?;
    Some("filled in its title".into())
}

/// Replaces the limits only if both are still the lines that new.sh wrote. Says how they differ.
fn update_limits(name: &str, page: &Page) -> Option<String> {
    let source = source_text(name);
    let ours: [String; 2] = Header::read(&source, &[]).ok()?.limit_texts();
    let theirs: [String; 2] = [
        page.time_limit.clone().unwrap_or(ours[0].clone()),
        page.memory_limit.clone().unwrap_or(ours[1].clone()),
    ];
    if ours == theirs {
        return None;
    }
    let line_break = if source.contains("\r\n") { "\r\n" } else { "\n" };
    let lines = |[time, memory]: &[String; 2]| {
        format!(
            "//! {}: {time}{line_break}//! {}: {memory}{line_break}",
            Key::Time.label(),
            Key::Memory.label()
        )
    };
    let updated = source.replacen(&lines(&Header::default().limit_texts()), &lines(&theirs), 1);
    let [ours, theirs] = [ours, theirs].map(|limits| limits.join(" and "));
    if updated != source
        && store::replace(&source_path(name), source.as_bytes(), updated.as_bytes()).is_ok()
    {
        Some(format!("replaced its default limits with the problem's: {theirs}"))
    } else {
        Some(format!("its limits are {ours}, but the problem's are {theirs}"))
    }
}
