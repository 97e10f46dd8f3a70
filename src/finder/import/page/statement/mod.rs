//! Takes the problems out of a page's source. Nothing else of the page gets past this folder.

mod answers;
mod atcoder;
mod codeforces;
mod html;
#[cfg(test)]
mod tests;

use judge::problem::header::{Key, Setting, INTERACTIVE};
use judge::problem::site::is_url;
use judge::scaffold::page::Page;

const THREE_KEYS: &str = "on the problem's page, press Ctrl+U, Ctrl+A and Ctrl+C";
const MOST_PROBLEMS: usize = 200;

/// In each text, a formula stands between `$` signs, and typewriter text between backticks.
#[derive(Default)]
pub struct Statement {
    pub page: Page,
    pub is_english: bool,
    pub story: String,
    /// The sentences that must each become rules, nothing, or an `unchecked:` line. On
    /// Codeforces they give the layout too.
    pub constraints: String,
    /// AtCoder shows the layout in these. The first is the whole input.
    pub diagrams: Vec<String>,
    /// What stands around the diagrams.
    pub remarks: String,
    pub output: String,
}

impl Statement {
    pub fn is_interactive(&self) -> bool {
        self.page.note == Some(INTERACTIVE)
    }
}

/// There is at least one. The error says why the text is of no use.
pub fn statements(source: &str) -> Result<Vec<Statement>, String> {
    if [atcoder::STATEMENT, codeforces::STATEMENT].iter().any(|it| html::is_cut_short(source, it)) {
        return Err(format!("it ends in the middle of a statement; {THREE_KEYS}"));
    }
    let mut statements = atcoder::statements(source);
    if statements.is_empty() {
        statements = codeforces::statements(source);
    }
    if statements.is_empty() {
        return Err(why_no_statement(source));
    } else if statements.len() > MOST_PROBLEMS {
        return Err(format!("it has more than {MOST_PROBLEMS} problems"));
    }
    statements.iter_mut().for_each(answers::describe);
    Ok(statements)
}

/// For an argument that is meant as a page, and names no file.
pub fn why_no_file(argument: &str) -> String {
    if argument.contains("://") {
        format!("nothing is downloaded; {THREE_KEYS}, and then use --paste")
    } else {
        "there is no such file".into()
    }
}

fn why_no_statement(source: &str) -> String {
    let is_html = ["<html", "<body", "<div"].iter().any(|tag| source.contains(tag));
    let title = html::element(source, "<title").unwrap_or_default();
    let is_known_site = ["AtCoder", "Codeforces"].iter().any(|site| title.contains(site))
        || own_address(source).is_some_and(|url| url.contains("atcoder.jp"));
    if source.trim().is_empty() {
        format!("it is empty; {THREE_KEYS}")
    } else if !is_html && !source.trim().contains('\n') && is_url(source.trim()) {
        format!("it is an address, and nothing is downloaded; {THREE_KEYS}")
    } else if !is_html {
        format!("it is not a page's source, and copied text has lost its exponents; {THREE_KEYS}")
    } else if title.contains("Just a moment") {
        format!("it is the site's check for robots, not the problem; {THREE_KEYS}")
    } else if !is_known_site {
        "it is no page of AtCoder or Codeforces; for other sites, see docs/import.md".into()
    } else if ["Sign In", "Login", "ログイン", "Вход"].iter().any(|it| title.contains(it)) {
        format!("it is a login page; log in, and then {THREE_KEYS}")
    } else {
        format!("it holds no statement; {THREE_KEYS}")
    }
}

/// As the page gives it, or the browser that saved the page. What follows `?` may name the user.
fn own_address(source: &str) -> Option<&str> {
    let saved = html::between(source, "<!-- saved from url=(", " -->");
    let stated = html::between(source, "property=\"og:url\"", ">");
    let url = stated
        .and_then(|tag| html::between(tag, "content=\"", "\""))
        .or(saved.and_then(|it| Some(it.split_once(')')?.1)))?;
    url.split(['?', '#']).next()
}

/// Each limit is a text that starts with its value, such as `2 seconds`.
fn page(title: &str, url: &str, time: &str, memory: &str) -> Page {
    let time_ms = match Key::Time.read(time.trim()) {
        Ok((Setting::Time(time), _)) => Some(time.as_millis() as f64),
        _ => None,
    };
    let memory_mb = match Key::Memory.read(memory.trim()) {
        Ok((Setting::MemoryKb(kb), _)) => Some(kb as f64 / 1024.0),
        _ => None,
    };
    let title = html::text(title, false).replace(['$', '`'], "");
    let title = title.replace('＄', "$").replace('｀', "`");
    let words: Vec<&str> = title.split_whitespace().collect();
    Page::new(&words.join(" "), url, time_ms, memory_mb)
}
