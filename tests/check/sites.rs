//! What a problem's site changes.

use crate::common::workspace::Workspace;

#[test]
fn a_sites_comparison_goes_into_the_header() {
    let workspace = Workspace::new();
    for (name, url, expected) in [
        (
            "a",
            "https://open.kattis.com/problems/hello",
            Some("//! Compare: words, any case"),
        ),
        (
            "b",
            "https://m1.codeforces.com/contest/1/problem/A",
            Some("//! Compare: words"),
        ),
        ("c", "https://notkattis.com/problems/hello", None),
    ] {
        workspace.run("new", &[name, url]).exits(0);
        let source = workspace.read(&format!("src/bin/{name}.rs"));
        assert_eq!(
            source.lines().find(|line| line.contains("Compare")),
            expected
        );
    }
}

#[test]
fn codeforces_problems_are_built_with_its_cfg_except_by_run_sh() {
    let workspace = Workspace::new();
    workspace.case("a/1", "", "true");
    for (host, verdict) in [("boj.kr", "WA a/1"), ("codeforces.com", "AC a/1")] {
        let body = "fn main() { print!(\"{}\", cfg!(ONLINE_JUDGE)) }";
        workspace.write(
            "src/bin/a.rs",
            format!("//! Source: https://{host}/1\n{body}"),
        );
        workspace.run("check", &[]).judges(&[verdict]);
    }
    assert_eq!(workspace.run("run", &["a", "1"]).stdout, "false");
    assert_eq!(workspace.shell("bin/a").stdout, "true");
}
