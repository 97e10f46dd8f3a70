//! Gives each problem a name of its own, the same one each time.

const MAX_BYTES: usize = 60;
const FILLER: &str = "problem problems problemset task tasks contest contests challenges view show page index id php html lang locale en";

/// A page's URL and its title, which may be empty.
type Heading<'a> = (&'a str, &'a str);

pub fn is_url(text: &str) -> bool {
    let host = text.split_once('/').map_or("", |(host, _)| host);
    text.contains("://") || (host.contains('.') && !host.split('.').any(str::is_empty))
}

pub fn suggest(url: &str, title: &str) -> String {
    known_site_name(url, title).map_or_else(|| any_site_name(url, title), |(_, name)| name)
}

/// Nothing if they share a page, which may hold a whole contest, and one has no title.
pub fn is_same_problem(a: Heading, b: Heading) -> Option<bool> {
    match (known_site_name(a.0, a.1), known_site_name(b.0, b.1)) {
        (Some(a), Some(b)) => Some(a == b),
        _ if address(a.0) != address(b.0) => Some(false),
        _ => (!a.1.is_empty() && !b.1.is_empty())
            .then(|| a.1.split_whitespace().eq(b.1.split_whitespace())),
    }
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
fn known_site_name(url: &str, title: &str) -> Option<(&'static str, String)> {
    let (host, rest) = address(url);
    let path: Vec<&str> = rest.split(['?', '#']).next()?.split_terminator('/').collect();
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
        // One page for the whole contest, with titles such as "A. Theatre Square".
        (_, [.., "contest" | "gym", contest, "problems"]) if is_codeforces => {
            let (index, _) = title.split_once(". ").filter(|(index, _)| index.len() <= 3)?;
            ("Codeforces", format!("cf_{contest}_{index}"))
        }
        ("open.kattis.com", ["problems", id]) => ("Kattis", format!("kattis_{id}")),
        ("school.programmers.co.kr" | "programmers.co.kr", [.., "lessons", id]) => {
            ("Programmers", format!("pg_{id}"))
        }
        _ => return None,
    };
    let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    (is_plain && name.len() <= MAX_BYTES).then(|| (judge, name.to_ascii_lowercase()))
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
