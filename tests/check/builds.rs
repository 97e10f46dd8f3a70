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
