//! Codeforces' page of a problem, and the `problems` page of a contest.

use super::{html, own_address, page, Statement};
use judge::problem::header::{is_plain_name, INTERACTIVE};
use judge::problem::site;
use judge::scaffold::page::{Channel, Page};

pub const STATEMENT: &str = "class=\"problem-statement\"";
const HOME: &str = "https://codeforces.com/";

pub fn statements(source: &str) -> Vec<Statement> {
    let contest = contest_address(source);
    let problems = html::sections(source, STATEMENT);
    problems.iter().filter_map(|[problem, _]| statement(problem, contest.as_deref())).collect()
}

/// The source of a `problems` page does not give it, unless a browser saved that page.
fn contest_address(source: &str) -> Option<String> {
    let sidebar = html::element(source, "id=\"sidebar\"").unwrap_or_default();
    let links = sidebar.split("href=\"").skip(1).filter_map(|rest| rest.split('"').next());
    own_address(source).into_iter().chain(links).find_map(|link| {
        let (host, path) = site::address(link);
        let home = if host == "codeforces.net" { "https://codeforces.net/" } else { HOME };
        let parts: Vec<&str> = path.split('/').collect();
        let (group, kind, number) = match parts[..] {
            ["problemset", "problem", number, ..] => (String::new(), "contest", number),
            [kind @ ("contest" | "gym"), number, ..] => (String::new(), kind, number),
            ["group", id, "contest", number, ..] => (format!("group/{id}/"), "contest", number),
            _ => return None,
        };
        number.parse::<u32>().ok().map(|number| format!("{home}{group}{kind}/{number}"))
    })
}

fn statement(problem: &str, contest: Option<&str>) -> Option<Statement> {
    let [_, header, body] = html::split(problem, "class=\"header\"")?;
    let property = |class: &str| {
        let inside = html::element(header, &format!("class=\"{class}"));
        let value = inside.and_then(|it| html::split(it, "class=\"property-title\""));
        value.map_or(String::new(), |[_, _, value]| html::text(value, false).trim().to_string())
    };
    let title = html::element(header, "class=\"title\"")?;
    let mut page = page(title, HOME, &property("time-limit"), &property("memory-limit"));
    if let (Some(contest), Some((index, title))) = (contest, page.title.clone().split_once(". ")) {
        let url = format!("{contest}/problem/{index}");
        if site::known_site_name(&url, "").is_some() {
            let own = Page::new(title, &url, None, None);
            (page.title, page.url) = (own.title, own.url);
        }
    }
    page.input = channel(&property("input-file"));
    page.output = channel(&property("output-file"));
    let samples = html::element(body, "class=\"sample-tests\"").unwrap_or_default();
    let texts = html::sections(samples, "<pre");
    for pair in texts.chunks_exact(2) {
        page.samples.push([html::sample(pair[0][0]), html::sample(pair[1][0])]);
    }

    let story = html::text(html::element(body, "<div").unwrap_or_default(), false);
    let mut statement = Statement { page, story, ..Statement::default() };
    for [heading, section] in html::sections(body, "class=\"section-title\"") {
        statement.is_english |= heading.trim() == "Input";
        match heading.trim() {
            "Input" => statement.constraints = html::text(section, false),
            "Output" => statement.output = html::text(section, false),
            "Interaction" | "Протокол взаимодействия" => {
                statement.page.note = Some(INTERACTIVE)
            }
            _ => {}
        }
    }
    Some(statement)
}

fn channel(name: &str) -> Channel {
    let is_standard = ["standard ", "stdin", "stdout", "стандартный "];
    match name {
        _ if name.is_empty() || is_standard.iter().any(|it| name.starts_with(it)) => {
            Channel::Standard
        }
        _ if is_plain_name(name) => Channel::File(name.into()),
        _ => Channel::UnnamedFile,
    }
}
