//! What a problem's site changes.

use crate::common::workspace::{Workspace, PUPPET};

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
        (
            "d",
            "https://judge.yosupo.jp/problem/aplusb",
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
fn a_problem_is_built_with_its_sites_cfg_except_by_run_sh() {
    let workspace = Workspace::new();
    workspace.case("a/1", "", "true");
    for (host, cfg, verdict) in [
        ("boj.kr", "ONLINE_JUDGE", "WA a/1"),
        ("atcoder.jp", "atcoder", "AC a/1"),
        ("codeforces.com", "ONLINE_JUDGE", "AC a/1"),
    ] {
        let body = format!("fn main() {{ print!(\"{{}}\", cfg!({cfg})) }}");
        workspace.write(
            "src/bin/a.rs",
            format!("//! Source: https://{host}/1\n{body}"),
        );
        workspace.run("check", &[]).judges(&[verdict]);
    }
    assert_eq!(workspace.run("run", &["a", "1"]).stdout, "false");
    assert_eq!(workspace.shell("bin/a").stdout, "true");
}

fn with_a_boj_puppet(header: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.write(
        "src/bin/a.rs",
        format!("//! Source: https://www.acmicpc.net/problem/1\n{header}\n{PUPPET}"),
    );
    workspace
}

#[test]
fn boj_takes_one_blank_for_one_line_break_unless_the_header_says_otherwise() {
    for (header, verdict) in [("", "AC a/1"), ("//! Compare: lines", "WA a/1")] {
        let workspace = with_a_boj_puppet(header);
        workspace.case("a/1", "say 1\nsay 2\n", "1 2\n");
        workspace.case("a/2", "say 1  2\n", "1 2\n");
        let run = workspace.run("check", &[]);
        run.judges(&[verdict, "WA a/2"]).never_says("BOJ does not");
        assert_eq!(run.stdout.contains("but not two blanks"), header.is_empty());
    }
}

#[test]
fn blanks_that_boj_refuses_are_wa_and_are_named() {
    let workspace = with_a_boj_puppet("");
    workspace.case("a/1", "say * \nsay **\n", "*\n**\n");
    workspace.case("a/2", "say *  \nsay ***\n", "*\n***\n");
    workspace.case("a/3", "say 1\nsay 2\t\n", "1\n2\n");
    workspace.case("a/4", "say 1 \nsay 2\n", "1 2\n");
    workspace
        .run("check", &[])
        .judges(&["AC a/1", "WA a/2", "WA a/3", "WA a/4"])
        .says(r#"line 1 ends in the blanks "  ""#)
        .says(r#"line 2 ends in the blanks "\t""#)
        .says("only if all the lines are broken as in the expected output");
}

#[test]
fn boj_adds_16_mb_for_rust_unless_the_limit_or_a_flag_says_no() {
    for (header, flag, limit) in [
        ("//! Memory limit: 20 MB", "--jobs=1", 36),
        ("// 메모리 제한: 20 MB (추가 메모리 없음)", "--jobs=1", 20),
        ("//! Memory limit: 20 MB", "--memory-limit=30", 30),
    ] {
        let workspace = with_a_boj_puppet(header);
        workspace.case("a/1", "hold-mb 40\n", "");
        let run = workspace.run("check", &[flag]);
        run.says(&format!("used more than {limit} MB"));
        assert_eq!(run.stdout.contains("the 16 MB that BOJ adds"), limit == 36);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn codeforces_gives_a_stack_of_256_mb_whatever_the_memory_limit() {
    let workspace = Workspace::new();
    let prints_its_stack = r#"//! Source: https://codeforces.com/contest/1/problem/A
        fn main() { std::process::Command::new("sh").args(["-c", "ulimit -s"]).status().unwrap(); }"#;
    workspace.write("src/bin/a.rs", prints_its_stack);
    workspace.case("a/1", "", "262144");
    for limit in ["--memory-limit=64", "--memory-limit=1024"] {
        workspace.run("check", &[limit]).exits(0);
    }
}

#[test]
fn only_the_whole_note_makes_a_problem_interactive() {
    for (note, verdict) in [
        ("it is interactive in the hard version", "AC a/1"),
        ("it is interactive", "ERR a"),
        ("it is interactive, which check.sh cannot judge", "ERR a"),
    ] {
        let workspace = with_a_boj_puppet(&format!("// Note: {note}"));
        workspace.case("a/1", "", "");
        workspace.run("check", &[]).judges(&[verdict]);
    }
}
