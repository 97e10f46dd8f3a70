//! The header's limit lines, and the flags that override them.

use crate::common::workspace::{Workspace, PUPPET};

#[test]
fn limits_come_from_the_header_and_flags_override_them() {
    let workspace = Workspace::new();
    let header = "\u{feff}//! Time limit: 0.2 s\r\n//! Memory limit: 16 MB\r\n";
    workspace.write("src/bin/puppet.rs", format!("{header}{PUPPET}"));
    workspace.case("puppet/1", "sleep 500\n", "");
    workspace.case("puppet/2", "hold-mb 20\n", "");
    let run = workspace.run("check", &[]);
    run.judges(&["TLE puppet/1", "MLE puppet/2"]);
    let flags = ["--time-limit", "5", "--memory-limit", "64"];
    workspace.run("check", &flags).exits(0);
}

#[test]
fn the_defaults_are_2_s_and_256_mb() {
    let workspace = Workspace::with_puppet();
    workspace.case("puppet/1", "sleep 100000\n", "");
    let run = workspace.run("check", &[]);
    run.judges(&["TLE puppet/1"]).says("after 4000 ms");
    workspace.case("puppet/1", "hold-mb 257\n", "");
    let run = workspace.run("check", &["--time-limit=60"]);
    run.judges(&["MLE puppet/1"]).says("more than 256 MB");
}

#[test]
fn an_unreadable_limit_line_is_err() {
    let workspace = Workspace::new();
    workspace.case("a/1", "", "");
    for line in [
        "Time limit: fast",
        "Time limit: 2",
        "Time limit: 0 s",
        "Time limit: -1 s",
        "Time limit: 1,5 s",
        "Time limit 1 s",
        "**Time limit**: 1 s",
        "_Memory limit_: 128 MB",
        "`Tolerance`: 1e-6",
        "Memory limit: 128",
        "Memory limit: 1 s",
        "Memory limit: $(touch x) MB",
        "Tolerance:",
        "Tolerance: 1e6",
        "Tolerance: 1e-6\n//! Tolerance: 1e-9",
    ] {
        workspace.write("src/bin/a.rs", format!("//! {line}\nfn main() {{}}"));
        let run = workspace.run("check", &[]);
        run.exits(2).judges(&["ERR a"]);
        run.says(line.lines().last().unwrap());
    }
}
