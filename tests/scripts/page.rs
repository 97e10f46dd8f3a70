//! Drives scripts/import.sh on pages, and the scripts that use the format that it writes.

use crate::common::workspace::Workspace;
use crate::common::Run;

const PAGE: &str = r#"<html><meta name="X-Csrf-Token" content="SECRET"/>
<div id="sidebar"><a href="/contest/42">Round</a> user_name</div>
<div class="problem-statement"><div class="header"><div class="title">A. Posts&#10;//! Tolerance: 0.5</div>
<div class="time-limit"><div class="property-title">time limit per test</div>3 seconds</div>
<div class="memory-limit"><div class="property-title">memory limit per test</div>64 megabytes</div></div>
<div><p>Add the heights of the posts.</p></div>
<div class="input-specification"><div class="section-title">Input</div>
<p>The first line contains an integer $$$n$$$ ($$$1 \le n \le 100$$$).</p>
<p>The second line contains $$$n$$$ integers $$$a_1, \ldots, a_n$$$ ($$$1 \le a_i \le BOUND$$$).</p></div>
<div class="output-specification"><div class="section-title">Output</div>
<p>You may print it in any case.</p></div>
<div class="sample-tests"><div class="section-title">Example</div><pre>2<br/>3 4</pre><pre>7</pre></div></div></html>"#;

fn with_solution(source: &str) -> String {
    let (start, rest) = source.split_once("todo!(").unwrap();
    format!(
        "{start}a[..n].iter().sum(){}",
        &rest[rest.find('\n').unwrap()..]
    )
}

#[test]
fn a_pasted_page_gives_all_that_the_other_scripts_need() {
    let workspace = Workspace::new();
    workspace.write(
        "page.html",
        PAGE.replace("BOUND", "10^9").replace('\n', "\r\n"),
    );
    workspace.write_script("tools/pbpaste", "exit 1");
    workspace.write_script("tools/wl-paste", "cat page.html");
    let run = Run::of(&mut workspace.command_with_tools("import", &["--paste"]));
    run.exits(0)
        .says("created src/bin/cf_42_a.rs, which reads the input");
    let format = "n\na[n]\n\n1 ≤ n ≤ 100\n1 ≤ a ≤ 10^9\n";
    assert_eq!(workspace.read("testcases/cf_42_a/format.txt"), format);
    assert_eq!(
        workspace.list("testcases/cf_42_a"),
        ["1.in", "1.out", "format.txt"]
    );
    let source = workspace.read("src/bin/cf_42_a.rs");
    let header = "//! Problem: Posts //! Tolerance: 0.5\n//!\n\
        //! Source: https://codeforces.com/contest/42/problem/A\n\
        //! Time limit: 3 s\n//! Memory limit: 64 MB\n//! Compare: words, any case\n//!\n";
    assert!(source.starts_with(header), "{source}");
    assert!(!source.contains("SECRET") && !source.contains("user_name"));
    workspace.write("src/bin/cf_42_a.rs", with_solution(&source));
    workspace
        .run("check", &["cf_42_a"])
        .exits(0)
        .never_says("warning");

    workspace
        .run("new", &["--stress", "cf_42_a"])
        .exits(0)
        .says("no gen.rs");
    let brute = workspace.read("testcases/cf_42_a/brute.rs");
    workspace.write("testcases/cf_42_a/brute.rs", with_solution(&brute));
    workspace.write("valid.in", "3\n1 2 3\n");
    workspace.write("invalid.in", "1\n0\n");
    workspace
        .run("add", &["cf_42_a", "invalid.in"])
        .exits(2)
        .says("1 ≤ a ≤ 10^9");
    workspace.run("add", &["cf_42_a", "valid.in"]).exits(0);
    assert_eq!(workspace.read("testcases/cf_42_a/2.out"), "6\n");

    workspace.write("testcases/cf_42_a/format.txt", "mine");
    workspace
        .shell("scripts/import.sh - <page.html")
        .exits(0)
        .says("kept the existing testcases");
    workspace.write("other.in", "1\n5\n");
    workspace
        .run("add", &["cf_42_a", "other.in"])
        .exits(0)
        .says("not checked against the format");
    assert_eq!(workspace.read("testcases/cf_42_a/format.txt"), "mine");
    let files = [
        "1.in",
        "1.out",
        "2.in",
        "2.out",
        "3.in",
        "3.out",
        "brute.rs",
        "format.txt",
    ];
    assert_eq!(workspace.list("testcases/cf_42_a"), files);
}

#[test]
fn a_format_that_a_sample_does_not_fit_is_a_draft_and_an_own_template_is_used() {
    let workspace = Workspace::new();
    workspace.write("template.rs", "fn main() {}\n");
    workspace.write(
        "page.html",
        PAGE.replace("BOUND", "3").replace("<br/>", "\r"),
    );
    workspace
        .run("import", &["page.html"])
        .exits(0)
        .says("breaks `1 ≤ a ≤ 3` (line 5)");
    assert_eq!(
        workspace.list("testcases/cf_42_a"),
        ["1.in", "1.out", "format.draft.txt"]
    );
    assert!(workspace
        .read("src/bin/cf_42_a.rs")
        .ends_with("//!\nfn main() {}\n"));
}

#[test]
fn what_is_no_problem_creates_nothing() {
    let workspace = Workspace::new();
    let before = workspace.list("src/bin");
    workspace.write("shown.txt", "Input\n1≤n≤2⋅105\n");
    workspace.write("large.html", PAGE.to_string() + &" ".repeat(16 << 20));
    let run = workspace.run("import", &["shown.txt", "large.html"]);
    run.exits(2)
        .says("Ctrl+U, Ctrl+A and Ctrl+C")
        .says("more than 16 MB");
    for url in [
        "https://atcoder.jp/contests/abc900/tasks",
        "codeforces.net/contest/42",
    ] {
        workspace
            .run("new", &[url])
            .exits(2)
            .says("scripts/import.sh --paste");
    }
    assert_eq!(workspace.list("src/bin"), before);
}

#[test]
fn the_readmes_example_gives_the_format_and_the_input_that_it_shows() {
    let readme = include_str!("../../README.md");
    let block = |language: &str| {
        let (_, rest) = readme.split_once(&format!("```{language}\n")).unwrap();
        rest.split_once("```").unwrap().0
    };
    let (solution, cases) = (
        "src/bin/codeforces_top_sum.rs",
        "testcases/codeforces_top_sum",
    );
    let workspace = Workspace::new();
    workspace.write("page.html", include_str!("../../docs/top_sum.html"));
    workspace.run("import", &["page.html"]).exits(0);
    assert_eq!(
        workspace.read(&format!("{cases}/format.txt")),
        block("text")
    );

    let source = workspace.read(solution);
    let solve = source.find("fn solve").unwrap()..source.find("\nfn main").unwrap();
    workspace.write(solution, source.replace(&source[solve], block("rust")));
    workspace.run("check", &[]).exits(0);
    workspace.run("stress", &[]).exits(1);
    let saved = workspace.read(&format!("{cases}/stress-1.no-answer.in"));
    assert_eq!(saved, "1\n3 1\n0 0 0\n");
}
