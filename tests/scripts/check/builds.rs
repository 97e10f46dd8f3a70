//! What is compiled, and when.

use crate::common::workspace::{finish, Workspace};
use crate::common::Run;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::process::{Child, Command};

fn printing(number: u32) -> String {
    format!("fn main() {{ println!(\"{number}\"); }}")
}

#[test]
fn a_file_is_compiled_again_only_when_its_text_changes() {
    let workspace = Workspace::new();
    let inode = || fs::metadata(workspace.path("bin/a")).unwrap().ino();
    workspace.case("a/1", "", "1\n");
    workspace.write("src/bin/a.rs", printing(1));
    workspace.run("check", &[]).exits(0);

    let first = inode();
    workspace.write("src/bin/a.rs", printing(1));
    workspace.run("check", &[]).exits(0);
    assert_eq!(inode(), first);

    // The same size and an older time, as after restoring a backup.
    workspace.write("src/bin/a.rs", printing(2));
    let mut touch = Command::new("touch");
    touch.args(["-t", "200001010000"]);
    touch.arg(workspace.path("src/bin/a.rs")).status().unwrap();
    workspace.run("check", &[]).judges(&["WA a/1"]);

    workspace.write("src/bin/a.rs", "fn main() {");
    workspace.run("check", &[]).judges(&["CE a"]);
}

#[test]
fn a_file_that_needs_another_does_not_compile_alone() {
    let workspace = Workspace::new();
    workspace.case("a/1", "", "");
    workspace.write("src/bin/shared.rs", "pub fn nothing() {}");
    let absolute = workspace.path("src/bin/shared.rs");
    for module in [String::new(), format!("#[path = {absolute:?}]")] {
        let source = format!("{module} mod shared; fn main() {{ shared::nothing() }}");
        workspace.write("src/bin/a.rs", source);
        workspace.run("check", &["a"]).exits(1).judges(&["CE a"]);
    }
}

#[test]
fn runs_at_once_do_not_disturb_each_other() {
    let workspace = Workspace::new();
    let wraps = "fn main() { println!(\"{}\", std::hint::black_box(255u8) + 1); }";
    workspace.write("src/bin/a.rs", wraps);
    (0..20).for_each(|i| workspace.case(&format!("a/{i}"), "", "0\n"));
    let start = |flag: &str| -> Child { workspace.command("check", &[flag]).spawn().unwrap() };
    let runs = ["a", "--debug", "a", "--debug"].map(start).map(finish);
    for pair in runs.chunks(2) {
        pair[0].exits(0).says("20 passed, 0 failed");
        pair[1].exits(1).says("0 passed, 20 failed");
    }
    workspace.assert_tidy();
}

#[test]
fn another_compiler_builds_again() {
    let workspace = Workspace::new();
    let source = "fn main() { println!(\"{}\", cfg!(other)); }";
    workspace.write("src/bin/a.rs", source);
    workspace.case("a/1", "", "false\n");
    workspace.run("check", &[]).exits(0);
    let other = r#"[ "$1" != -V ] || exec echo rustc 1.99.0
        PATH=${PATH#*:} exec rustc --cfg other "$@""#;
    workspace.write_script("tools/rustc", other);
    Run::of(&mut workspace.command_with_tools("check", &[])).judges(&["WA a/1"]);
    workspace.run("check", &[]).exits(0);
}

#[test]
fn a_variable_that_the_source_reads_is_part_of_the_build() {
    let workspace = Workspace::new();
    let source = r#"fn main() { println!("{:?}", option_env!("PS_LOCAL")); }"#;
    workspace.write("src/bin/a.rs", source);
    workspace.case("a/1", "", "Some(\"1\")");
    let with = |value: &str| Run::of(workspace.command("check", &[]).env("PS_LOCAL", value));
    with("1").exits(0);
    workspace.run("check", &[]).exits(1).says("None");
    with("2").exits(1).says("Some(\"2\")");
}

#[test]
fn a_build_that_was_written_over_is_not_trusted() {
    let workspace = Workspace::with_puppet();
    workspace.case("puppet/1", "say 1\n", "2\n");
    workspace.write_script("bin/puppet", "echo 2");
    workspace.run("check", &[]).judges(&["WA puppet/1"]);
}

#[test]
fn bin_stays_small_and_loses_only_what_the_scripts_put_there() {
    let workspace = Workspace::with_puppet();
    workspace.case("puppet/1", "", "");
    workspace.write_script("bin/puppet", "exit 1");
    workspace.write("bin/mine", "mine");
    workspace.run("check", &[]).exits(0);
    assert_eq!(workspace.list("bin/.cache"), [".builds"]);
    assert!(fs::metadata(workspace.path("bin/puppet")).unwrap().len() < 1 << 20);

    fs::rename(
        workspace.path("src/bin/puppet.rs"),
        workspace.path("src/bin/a.rs"),
    )
    .unwrap();
    workspace.run("check", &["a"]).says("no cases");
    assert_eq!(workspace.list("bin"), [".cache", "a", "mine"]);
}

#[test]
fn the_judge_is_built_again_when_its_source_changes_and_a_broken_one_is_exit_2() {
    let workspace = Workspace::with_puppet();
    workspace.case("puppet/1", "", "");
    let building = "check.sh: building the judge, once, in under a minute\n";
    let source = "pub fn main() { println!(\"another judge\") }";
    workspace.write("src/judge/main.rs", source);
    // Else each build below would optimise the real one.
    workspace.write("src/judge/text/mod.rs", "");
    workspace
        .run("check", &[])
        .prints("another judge\n", building);
    workspace.run("check", &[]).prints("another judge\n", "");
    let deep = "include!(\"a/b/c/deep.rs\");";
    workspace.write("src/judge/main.rs", deep);
    for word in ["one", "two"] {
        workspace.write("src/judge/a/b/c/deep.rs", source.replace("another", word));
        let run = workspace.run("check", &[]);
        run.prints(&format!("{word} judge\n"), building);
    }
    workspace.write("src/judge/main.rs", "fn main() {");
    let run = workspace.run("check", &[]);
    assert_eq!(run.exits(2).says("cannot build the judge").stdout, "");
}

#[test]
fn the_judge_works_while_the_finder_does_not_compile() {
    let workspace = Workspace::with_puppet();
    workspace.case("puppet/1", "", "");
    workspace.write("src/finder/format/mod.rs", "fn broken(");
    let run = workspace.run("check", &[]);
    run.exits(0).never_says("building");
    let run = workspace.run("stress", &[]);
    run.exits(2)
        .says("stress.sh: building the finder, once")
        .says("cannot build the finder in src/finder/")
        .never_says("building the judge");
}

#[test]
fn a_change_of_rustups_toolchain_builds_again() {
    let workspace = Workspace::new();
    workspace.write("src/bin/a.rs", "fn main() { print!(\"{}\", cfg!(two)); }");
    workspace.case("a/1", "", "false");
    let rustup = r#"chosen=$(cat "$RUSTUP_HOME/settings.toml" "$RUSTUP_HOME"/toolchains/*/bin/rustc)
        [ "$1" != -V ] || exec echo rustc $chosen
        unset RUSTUP_HOME; [ -z "$REAL_HOME" ] || export RUSTUP_HOME="$REAL_HOME"
        PATH=${PATH#*:} exec rustc --cfg "$chosen" "$@""#;
    workspace.write_script("tools/rustup", rustup);
    std::os::unix::fs::symlink("rustup", workspace.path("tools/rustc")).unwrap();
    for (settings, rustc, verdict) in [
        ("", "one", "AC"),
        ("", "two", "WA"),
        ("x", "", "AC"),
        ("two", "", "WA"),
    ] {
        for (path, text) in [
            ("home/settings.toml", settings),
            ("home/toolchains/a/bin/rustc", rustc),
        ] {
            if fs::read(workspace.path(path)).ok() != Some(text.into()) {
                workspace.write(path, text);
            }
        }
        let mut command = workspace.command_with_tools("check", &[]);
        command.env(
            "REAL_HOME",
            std::env::var_os("RUSTUP_HOME").unwrap_or_default(),
        );
        let run = Run::of(command.env("RUSTUP_HOME", workspace.path("home")));
        run.judges(&[&format!("{verdict} a/1")]);
    }
}

#[test]
fn a_cached_program_starts_from_one_file_that_has_no_other_link() {
    let workspace = Workspace::new();
    let source = "fn main() { println!(\"{}\", std::env::current_exe().unwrap().display()) }";
    let path_of = |comment: &str| {
        workspace.write("src/bin/a.rs", format!("{source} // {comment}"));
        workspace.run("run", &["a"]).stdout.trim_end().to_string()
    };
    let first = path_of("one");
    assert_eq!(path_of("one"), first);
    assert_eq!(fs::metadata(&first).unwrap().nlink(), 1);
    assert_ne!(path_of("two"), first);
    assert!(fs::metadata(&first).is_err());
}

#[test]
fn a_program_in_use_outlives_a_newer_build() {
    let workspace = Workspace::new();
    workspace.write("src/bin/a.rs", printing(1));
    workspace.case("a/1", "", "");
    workspace.case("a/2", "", "");
    let rebuild = r#"cd "${0%/*}/../.."; echo // >>src/bin/a.rs; scripts/run.sh a"#;
    workspace.write_script("testcases/a/checker", rebuild);
    workspace
        .run("check", &["--jobs=1", "--time-limit=9"])
        .exits(0);
}

#[test]
fn a_solution_is_optimised_as_on_a_judge() {
    let workspace = Workspace::new();
    workspace.write("src/bin/a.rs", "fn main() {}");
    workspace.case("a/1", "", "");
    let log = workspace.path("arguments");
    let rustc = workspace.shell("command -v rustc").stdout;
    workspace.write_script(
        "tools/rustc",
        &format!(
            "echo \"$@\" >>'{}'; exec '{}' \"$@\"",
            log.display(),
            rustc.trim()
        ),
    );
    Run::of(&mut workspace.command_with_tools("check", &[])).exits(0);
    let arguments = workspace.read("arguments");
    assert!(
        arguments.contains("--edition 2021 -O ") && !arguments.contains("opt-level"),
        "{arguments}"
    );
}
