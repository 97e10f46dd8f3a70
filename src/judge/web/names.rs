//! Gives each problem a name of its own, the same one each time.

use std::fs;
use std::path::Path;

const MAX_BYTES: usize = 60;
const FILLER: [&str; 16] = [
    "problem",
    "problems",
    "problemset",
    "task",
    "tasks",
    "contest",
    "contests",
    "challenges",
    "view",
    "show",
    "page",
    "index",
    "id",
    "php",
    "html",
    "en",
];

/// The first name that is free in `folder`, or already this problem's.
pub fn choose(url: &str, title: &str, folder: &Path) -> String {
    let files: Vec<String> = (fs::read_dir(folder).into_iter().flatten().flatten())
        .flat_map(|entry| entry.file_name().into_string())
        .collect();
    let is_another_problems = |name: &str| {
        let source = format!("{name}.rs");
        match fs::read(folder.join(&source)) {
            Ok(text) => !is_same_problem(&String::from_utf8_lossy(&text), name, url, title),
            Err(_) => files
                .iter()
                .any(|file| file == name || file.eq_ignore_ascii_case(&source)),
        }
    };
    let base = known_site_name(url).map_or_else(|| any_site_name(url, title), |(_, name)| name);
    let (mut name, mut number) = (base.clone(), 1);
    while is_another_problems(&name) {
        number += 1;
        name = format!("{base}_{number}");
    }
    name
}

/// A file with no `Source:` line was given this very name by hand.
fn is_same_problem(source: &str, name: &str, url: &str, title: &str) -> bool {
    let header = |label: &str| {
        let mut lines = source.trim_start_matches('\u{feff}').lines();
        lines.find_map(|line| Some(line.strip_prefix("//! ")?.strip_prefix(label)?.trim()))
    };
    let known = known_site_name(url);
    let same_page = header("Source:").map_or(true, |its_url| {
        address(its_url) == address(url) || (known.is_some() && known_site_name(its_url) == known)
    });
    // Elsewhere, one page may hold a whole contest.
    let same_title = header("Problem:").map_or(true, |its| its == title || its == name);
    same_page && (known.is_some() || same_title)
}

pub fn takes_only_2024(url: &str) -> bool {
    ["atcoder.jp", "judge.yosupo.jp"].contains(&address(url).0)
}

/// The host, and the rest of the URL.
fn address(url: &str) -> (&str, &str) {
    let url = url.split_once("://").map_or(url, |(_, rest)| rest);
    let (host, rest) = url.split_once('/').unwrap_or((url, ""));
    (host.trim_start_matches("www."), rest.trim_end_matches('/'))
}

/// The judge and the name, which tell a problem apart however its URL is spelt.
fn known_site_name(url: &str) -> Option<(&'static str, String)> {
    let (host, rest) = address(url);
    let path: Vec<&str> = rest
        .split(['?', '#'])
        .next()?
        .split_terminator('/')
        .collect();
    let is_codeforces = host == "codeforces.com" || host.ends_with(".codeforces.com");
    let (judge, name) = match (host, &path[..]) {
        ("acmicpc.net", ["problem", id]) | ("boj.kr", [id]) => ("BOJ", format!("boj_{id}")),
        ("atcoder.jp", ["contests", _, "tasks", task]) if task.contains('_') => {
            ("AtCoder", task.replace('-', "_"))
        }
        (_, ["problemset", "problem", contest, index])
        | (_, [.., "contest" | "gym", contest, "problem", index])
            if is_codeforces =>
        {
            ("Codeforces", format!("cf_{contest}_{index}"))
        }
        _ => return None,
    };
    let is_plain = name
        .bytes()
        .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    (is_plain && name.len() <= MAX_BYTES).then(|| (judge, name.to_ascii_lowercase()))
}

/// The site, then the telling words of the path, or else of the title.
fn any_site_name(url: &str, title: &str) -> String {
    let (host, rest) = address(url);
    let mut labels = words(host.split(':').next().unwrap_or(host), |c| c == '-');
    labels.pop();
    let is_suffix = |label: &str| ["ac", "co", "com", "edu", "or", "org", "net"].contains(&label);
    let site = labels.iter().rev().find(|label| !is_suffix(label));

    let mut telling = words(&without_percent_escapes(rest), |_| false);
    telling.retain(|word| !FILLER.contains(&word.as_str()));
    if telling.is_empty() {
        telling = words(title, |_| false);
    }
    // The end of a path tells most.
    let tail = telling.join("_");
    let tail = tail[tail.len().saturating_sub(MAX_BYTES - 20)..].trim_start_matches('_');
    let site = site.map_or("site".to_string(), |site| site.replace('-', "_"));
    format!(
        "{site:.19}_{}",
        if tail.is_empty() { "problem" } else { tail }
    )
}

fn without_percent_escapes(text: &str) -> String {
    let mut pieces = text.split('%');
    let first = pieces.next().into_iter();
    let kept: Vec<&str> = first
        .chain(pieces.filter_map(|piece| piece.get(2..)))
        .collect();
    kept.join(" ")
}

/// Runs of ASCII letters and digits, in lower case.
fn words(text: &str, also_inside: fn(char) -> bool) -> Vec<String> {
    let runs = text.split(|c: char| !c.is_ascii_alphanumeric() && !also_inside(c));
    runs.filter(|run| !run.is_empty())
        .map(str::to_ascii_lowercase)
        .collect()
}
