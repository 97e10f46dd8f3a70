//! What is known of each judge's site, and the name that a problem gets from its URL.

use crate::text::comparison::Layout;

pub struct Site {
    /// Their subdomains too.
    hosts: &'static [&'static str],
    /// A problem's name, from the parts of its URL's path and its title.
    name: fn(&[&str], &str) -> Option<String>,
    /// The editions of Rust that it offers.
    pub editions: &'static [u16],
    /// Its entry in the list of languages, if that is known. `EDITION` stands for the year.
    pub language: Option<&'static str>,
    /// The version of its Rust, if that is known.
    pub rust_version: Option<&'static str>,
    /// For the `Compare:` line of a new problem.
    pub comparison: Option<&'static str>,
    /// What it passes to rustc with `--cfg`.
    pub cfg: Option<&'static str>,
    /// For a problem with no `Compare:` line.
    pub layout: Layout,
    /// What it adds to the memory limit for Rust.
    pub extra_memory_kb: u64,
    /// The stack that it gives, whatever the memory limit.
    pub stack_kb: Option<u64>,
    pub most_source_kb: Option<usize>,
}

const OTHER: Site = Site {
    hosts: &[],
    name: |_, _| None,
    editions: &[2018, 2021, 2024],
    language: None,
    rust_version: None,
    comparison: None,
    cfg: None,
    layout: Layout::Lines,
    extra_memory_kb: 0,
    stack_kb: None,
    most_source_kb: None,
};

const SITES: [Site; 6] = [
    Site {
        hosts: &["acmicpc.net", "boj.kr"],
        name: |path, _| match path {
            ["problem", id] | [id] if id.parse::<u32>().is_ok() => Some(format!("boj_{id}")),
            _ => None,
        },
        language: Some("Rust EDITION"),
        layout: Layout::Boj,
        extra_memory_kb: 16 << 10,
        ..OTHER
    },
    Site {
        hosts: &["atcoder.jp"],
        name: |path, title| match path {
            ["contests", _, "tasks", task] if task.contains('_') => Some(task.replace('-', "_")),
            // One page for the whole contest, with titles such as "A - Sum". The task Ex is H.
            ["contests", contest, "tasks_print"] => {
                let (index, _) = title.split_once(" - ").filter(|(index, _)| index.len() <= 3)?;
                Some(format!("{}_{}", contest.replace('-', "_"), index.replace("Ex", "h")))
            }
            _ => None,
        },
        editions: &[2024],
        language: Some("Rust (rustc 1.89.0)"),
        rust_version: Some("1.89"),
        cfg: Some("atcoder"),
        ..OTHER
    },
    Site {
        hosts: &["codeforces.com", "codeforces.net"],
        name: |path, title| match path {
            ["problemset", "problem", contest, index]
            | [.., "contest" | "gym", contest, "problem", index] => {
                Some(format!("cf_{contest}_{index}"))
            }
            // One page for the whole contest, with titles such as "A. Theatre Square".
            [.., "contest" | "gym", contest, "problems"] => {
                let (index, _) = title.split_once(". ").filter(|(index, _)| index.len() <= 3)?;
                Some(format!("cf_{contest}_{index}"))
            }
            _ => None,
        },
        editions: &[2021, 2024],
        language: Some("Rust 1.89.0 (EDITION)"),
        rust_version: Some("1.89"),
        comparison: Some("words"),
        cfg: Some("ONLINE_JUDGE"),
        // It links with /STACK:268435456.
        stack_kb: Some(256 << 10),
        most_source_kb: Some(64),
        ..OTHER
    },
    Site {
        hosts: &["kattis.com"],
        name: |path, _| match path {
            [.., "problems", id] => Some(format!("kattis_{id}")),
            _ => None,
        },
        comparison: Some("words, any case"),
        ..OTHER
    },
    Site {
        hosts: &["programmers.co.kr"],
        name: |path, _| match path {
            [.., "lessons", id] => Some(format!("pg_{id}")),
            _ => None,
        },
        ..OTHER
    },
    Site { hosts: &["judge.yosupo.jp"], editions: &[2024], comparison: Some("words"), ..OTHER },
];

const MAX_BYTES: usize = 60;
const FILLER: &str = "problem problems problemset task tasks contest contests challenges view show page index id php html lang locale en";

/// A page's URL and its title, which may be empty.
type Heading<'a> = (&'a str, &'a str);

pub fn of(url: &str) -> &'static Site {
    let host = format!(".{}", address(url).0.to_lowercase());
    let has_host = |site: &&Site| site.hosts.iter().any(|own| host.ends_with(&format!(".{own}")));
    SITES.iter().find(has_host).unwrap_or(&OTHER)
}

pub fn is_url(text: &str) -> bool {
    let host = text.split_once('/').map_or("", |(host, _)| host);
    text.contains("://") || (host.contains('.') && !host.split('.').any(str::is_empty))
}

/// Whether it is the address of a contest on AtCoder or Codeforces, and of none of its problems.
pub fn is_contest(url: &str) -> bool {
    let is_on = |host: &str| of(url).hosts.contains(&host);
    let path: Vec<&str> = address(url).1.split('/').collect();
    let is_in_a_contest = match path[..] {
        ["contests", ..] => is_on("atcoder.jp") || is_on("codeforces.com"),
        ["contest" | "gym", ..] | ["group", _, "contest", ..] => is_on("codeforces.com"),
        _ => false,
    };
    let names_a_problem = path.windows(2).any(|two| two[0] == "tasks" || two[0] == "problem");
    is_in_a_contest && !names_a_problem
}

pub fn suggest(url: &str, title: &str) -> String {
    known_site_name(url, title).unwrap_or_else(|| any_site_name(url, title))
}

/// `None` if they share a page, which may hold a whole contest, and one has no title.
pub fn is_same_problem(a: Heading, b: Heading) -> Option<bool> {
    match (known_site_name(a.0, a.1), known_site_name(b.0, b.1)) {
        (Some(first), Some(second)) => Some(first == second && of(a.0).hosts == of(b.0).hosts),
        _ if address(a.0) != address(b.0) => Some(false),
        _ => (!a.1.is_empty() && !b.1.is_empty())
            .then(|| a.1.split_whitespace().eq(b.1.split_whitespace())),
    }
}

/// The host, and the rest of the URL.
pub fn address(url: &str) -> (&str, &str) {
    let url = url.split_once("://").map_or(url, |(_, rest)| rest);
    let (host, rest) = url.split_once('/').unwrap_or((url, ""));
    let has_www = host.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("www."));
    (&host[if has_www { 4 } else { 0 }..], rest.trim_end_matches('/'))
}

/// With the site, it tells a problem apart however its URL is spelt.
pub fn known_site_name(url: &str, title: &str) -> Option<String> {
    let path: Vec<&str> = address(url).1.split(['?', '#']).next()?.split_terminator('/').collect();
    let name = (of(url).name)(&path, title)?;
    let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    (is_plain && name.len() <= MAX_BYTES).then(|| name.to_ascii_lowercase())
}

/// The site, then the distinctive words of the path, or else of the title.
fn any_site_name(url: &str, title: &str) -> String {
    let (host, rest) = address(url);
    let mut labels = words(host.split(':').next().unwrap_or(host), |c| c == '-');
    labels.pop();
    let is_suffix = |label: &str| ["ac", "co", "com", "edu", "or", "org", "net"].contains(&label);
    let site = labels.iter().rev().find(|label| !is_suffix(label));

    let mut distinctive = words(&without_percent_escapes(rest), |_| false);
    distinctive.retain(|word| FILLER.split(' ').all(|filler| filler != word));
    if distinctive.is_empty() {
        distinctive = words(title, |_| false);
    }
    // The end of a path tells most.
    while distinctive.len() > 1 && distinctive.join("_").len() > MAX_BYTES - 20 {
        distinctive.remove(0);
    }
    let tail = distinctive.join("_");
    let tail = &tail[tail.len().saturating_sub(MAX_BYTES - 20)..];
    let site = site.map_or("site".to_string(), |site| site.replace('-', "_"));
    format!("{site:.19}_{}", if tail.is_empty() { "problem" } else { tail })
}

fn without_percent_escapes(text: &str) -> String {
    let mut pieces = text.split('%');
    let first = pieces.next().into_iter();
    let kept: Vec<&str> = first.chain(pieces.filter_map(|piece| piece.get(2..))).collect();
    kept.join(" ")
}

/// Runs of ASCII letters and digits, in lower case.
fn words(text: &str, also_inside: fn(char) -> bool) -> Vec<String> {
    let runs = text.split(|c: char| !c.is_ascii_alphanumeric() && !also_inside(c));
    runs.filter(|run| !run.is_empty()).map(str::to_ascii_lowercase).collect()
}

#[test]
fn a_name_tells_the_site_and_the_problem() {
    for (url, title, name) in [
        ("codeforces.com/contest/1/problems?locale=en", "A. Theatre Square", "cf_1_a"),
        ("https://codeforces.net/contest/1/problem/A", "", "cf_1_a"),
        ("open.kattis.com/contests/naq16open/problems/robotopia", "", "kattis_robotopia"),
        ("codeforces.com/gym/7/problems", "B2. Hard", "cf_7_b2"),
        ("school.programmers.co.kr/learn/courses/30/lessons/258712?language=c", "", "pg_258712"),
        (
            "leet.example/problems/longest-substring-without-repeating-characters",
            "",
            "leet_substring_without_repeating_characters",
        ),
    ] {
        assert!(is_url(url));
        assert_eq!(suggest(url, title), name);
    }
}
