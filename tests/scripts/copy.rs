//! Drives scripts/copy.sh, with stand-ins for all five clipboard tools.

use crate::common::workspace::Workspace;
use crate::common::Run;

const TOOLS: [&str; 5] = ["pbcopy", "wl-copy", "xclip", "xsel", "clip.exe"];
const SOURCE: &str = "//! 번데기 %s \\n\nfn main() {\n    println!(\"뻔\");\n}\n\n";

fn workspace_expecting(expected: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.write("src/bin/a.rs", SOURCE);
    workspace.case("a/1", "", expected);
    workspace
}

/// A tool that works saves what it is given as clipboard/TOOL; the others fail.
pub fn copy(workspace: &Workspace, working: &[&str], arguments: &[&str]) -> Run {
    let _ = std::fs::remove_dir_all(workspace.path("clipboard"));
    std::fs::create_dir(workspace.path("clipboard")).unwrap();
    for tool in TOOLS {
        let body = if working.contains(&tool) {
            format!("cat >clipboard/{tool}; echo $LC_ALL >{tool}.locale")
        } else {
            "cat; echo no display >&2; exit 1".to_string()
        };
        workspace.write_script(&format!("tools/{tool}"), &body);
    }
    let run = Run::of(&mut workspace.command_with_tools("copy", arguments));
    workspace.assert_tidy();
    run
}

#[test]
fn the_first_usable_tool_gets_the_source_intact_and_no_bom() {
    let workspace = workspace_expecting("뻔\n");
    workspace.write("src/bin/a.rs", format!("\u{feff}{SOURCE}"));
    for (i, tool) in TOOLS.into_iter().enumerate() {
        let run = copy(&workspace, &TOOLS[i..], &["a"]);
        assert_eq!(run.exits(0).says(&format!("with {tool}")).stdout, "");
        assert_eq!(workspace.list("clipboard"), [tool]);
        let expected: Vec<u8> = match tool {
            "clip.exe" => SOURCE.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => SOURCE.into(),
        };
        let copied = std::fs::read(workspace.path("clipboard").join(tool));
        assert_eq!(copied.unwrap(), expected);
    }
    assert_eq!(workspace.read("pbcopy.locale"), "en_US.UTF-8\n");
}

#[test]
fn with_no_usable_tool_stdout_is_the_source_alone() {
    let run = copy(&workspace_expecting("뻔\n"), &[], &["a"]);
    assert_eq!(run.exits(0).says("no usable clipboard tool").stdout, SOURCE);
}

#[test]
fn a_problem_that_does_not_pass_is_copied_only_by_force() {
    let workspace = workspace_expecting("데기\n");
    let run = copy(&workspace, &TOOLS, &["a"]);
    assert_eq!(run.exits(1).says("WA   a/1").stdout, "");
    assert_eq!(workspace.list("clipboard"), [""; 0]);

    std::fs::remove_dir_all(workspace.path("testcases/a")).unwrap();
    copy(&workspace, &TOOLS, &["a"]).exits(2).says("no cases");
    assert_eq!(workspace.list("clipboard"), [""; 0]);

    let run = copy(&workspace, &TOOLS, &["--force", "a"]);
    run.exits(0).says("unchecked");
    assert_eq!(workspace.read("clipboard/pbcopy"), SOURCE);
}

#[test]
fn a_source_that_is_edited_during_the_check_is_not_copied() {
    let workspace = workspace_expecting("뻔\n");
    let edit = r#"echo // >>"${0%/*}/../../src/bin/a.rs""#;
    workspace.write_script("testcases/a/checker", edit);
    copy(&workspace, &TOOLS, &["a"]).exits(2).says("changed");
    assert_eq!(workspace.list("clipboard"), [""; 0]);
}

#[test]
fn a_dbg_left_in_the_code_is_pointed_out() {
    let workspace = workspace_expecting("");
    workspace.write("src/bin/a.rs", "// dbg!(1)\nfn main() { \"dbg!(2)\"; }");
    copy(&workspace, &TOOLS, &["--force", "a"]).never_says("dbg!");
    workspace.write("src/bin/a.rs", "fn main() {\n    dbg!(3);\n}");
    copy(&workspace, &TOOLS, &["a"])
        .exits(0)
        .says("src/bin/a.rs:2 still has a dbg!");
}

#[test]
fn stderr_and_a_case_near_the_time_limit_are_pointed_out() {
    let workspace = Workspace::with_puppet();
    workspace.case("puppet/1", "", "");
    let run = copy(&workspace, &TOOLS, &["--time-limit=9"]);
    run.exits(0)
        .never_says("stderr")
        .never_says("near the limit");
    workspace.case("puppet/2", "warn here\n", "");
    workspace.case("puppet/3", "burn-ms 500\n", "");
    let run = copy(&workspace, &TOOLS, &["--time-limit=1"]);
    run.exits(0)
        .says("wrote to stderr on case 2")
        .says("case 3 took");
}

#[test]
fn a_codeforces_source_over_64_kb_gets_a_warning() {
    let workspace = Workspace::new();
    for (host, bytes, warns) in [
        ("codeforces.com", 65536, false),
        ("codeforces.com", 65537, true),
        ("boj.kr", 65537, false),
    ] {
        let header = format!("//! Source: https://{host}/1\n");
        workspace.write(
            "src/bin/a.rs",
            header.clone() + &" ".repeat(bytes - header.len()),
        );
        let run = copy(&workspace, &TOOLS, &["--force", "a"]);
        assert_eq!(run.exits(0).stderr.contains("at most 64 KB"), warns);
    }
}

#[test]
fn the_language_is_named_and_another_edition_or_a_newer_call_gets_a_warning() {
    let workspace = workspace_expecting("");
    let copy_from = |host: &str, header: &str, code: &str| {
        let source = format!("//! Source: https://{host}/1\n{header}\nfn main() {{ {code} }}");
        workspace.write("src/bin/a.rs", source);
        copy(&workspace, &TOOLS, &["--force", "a"])
    };
    let run = copy_from("atcoder.jp", "", "");
    run.says("choose the language Rust (rustc 1.89.0)")
        .says("in edition 2021 here, and in 2024 on its judge");
    let run = copy_from("codeforces.com", "//! Edition: 2018", "");
    run.says("Rust 1.89.0 (2021)")
        .says("and in 2021 on its judge");

    // Stable since Rust 1.73 and 1.91.
    let calls = "5u8.div_ceil(2);\n5u8.strict_add(2);";
    let run = copy_from("codeforces.com", "", calls);
    run.exits(0).never_says("edition").never_says("a.rs:3:");
    let probe = "clippy-driver --edition 2021 --emit metadata src/bin/a.rs";
    if workspace.shell(probe).code == Some(0) {
        run.says("has Rust 1.89, but").says("1.91").says("a.rs:4:");
    }
}
