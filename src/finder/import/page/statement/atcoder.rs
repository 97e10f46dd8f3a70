//! AtCoder's page of a task, and its `tasks_print` page.

use super::{html, own_address, page, Statement};
use judge::problem::site;

pub const STATEMENT: &str = "id=\"task-statement\"";

pub fn statements(source: &str) -> Vec<Statement> {
    let url = own_address(source).unwrap_or("https://atcoder.jp/");
    let mut statements = Vec::new();
    for [title, task] in html::sections(source, "class=\"h2\"") {
        let Some([limits, body, _]) = html::split(task, STATEMENT) else { continue };
        let limits = html::text(limits, false);
        let mut values = limits.split(':').skip(1);
        let (time, memory) = (values.next().unwrap_or(""), values.next().unwrap_or(""));
        let mut statement =
            Statement { page: page(title, url, time, memory), ..Statement::default() };
        // The title has the task's letter, which only the name of a task in a contest needs.
        if site::known_site_name(url, "").is_some() {
            let title = &mut statement.page.title;
            *title = title.split_once(" - ").map_or(&title[..], |(_, rest)| rest).to_string();
        }
        let english = html::element(body, "class=\"lang-en\"").filter(|it| it.contains("<h3"));
        read_sections(&mut statement, english.unwrap_or(body));
        statements.push(statement);
    }
    statements
}

fn read_sections(statement: &mut Statement, body: &str) {
    let mut sample_input: Option<Vec<u8>> = None;
    for [heading, section] in html::sections(body, "<h3") {
        let heading = html::text(heading, false);
        let starts = |names: [&str; 2]| names.iter().any(|it| heading.trim().starts_with(it));
        let sample = || html::element(section, "<pre").map(html::sample);
        if starts(["Sample Input", "入力例"]) {
            sample_input = sample();
        } else if starts(["Sample Output", "出力例"]) {
            let pair = sample_input.take().zip(sample());
            statement.page.samples.extend(pair.map(|(input, answer)| [input, answer]));
        } else if starts(["Constraint", "制約"]) {
            statement.constraints += &html::text(section, false);
        } else if starts(["Output", "出力"]) {
            statement.output += &html::text(section, false);
        } else if heading.trim() == "Input" {
            statement.is_english = true;
            read_input(statement, section);
        } else if statement.page.samples.is_empty() {
            statement.story += &html::text(section, false);
        }
    }
}

fn read_input(statement: &mut Statement, mut section: &str) {
    while let Some([before, diagram, after]) = html::split(section, "<pre") {
        statement.remarks += &(html::text(before, false) + "\n");
        statement.diagrams.push(html::text(diagram, true));
        section = after;
    }
    statement.remarks += &html::text(section, false);
}
