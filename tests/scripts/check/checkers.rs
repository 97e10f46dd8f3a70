//! Problems with several right answers.

use crate::common::workspace::Workspace;

const CHECKER: &str = "testcases/puppet/checker";

fn workspace_with_a_matching_case() -> Workspace {
    let workspace = Workspace::with_puppet();
    workspace.case("puppet/1", "say 3\n", "3\n");
    workspace
}

#[test]
fn a_rust_checker_gets_input_output_and_answer_as_plain_text() {
    let workspace = Workspace::with_puppet();
    let source = r#"fn main() {
        let files = std::env::args().skip(1).flat_map(std::fs::read_to_string);
        assert_eq!(files.collect::<Vec<_>>(), ["say 2 1\n", "2 1\n", "1 2\n"]);
    }"#;
    workspace.write("testcases/puppet/checker.rs", source);
    workspace.case("puppet/1", "say 2 1\r\n", "\u{feff}1 2\r\n");
    workspace.run("check", &[]).exits(0);
    workspace.run("check", &["--exact"]).exits(1);

    let wraps = "fn main() { print!(\"{}\", std::hint::black_box(255u8) + 1); }";
    workspace.write("testcases/puppet/checker.rs", wraps);
    workspace.run("check", &[]).exits(2).says("with overflow");
}

#[test]
fn the_checkers_exit_code_decides_even_when_the_bytes_match() {
    let workspace = workspace_with_a_matching_case();
    for (ending, verdict, code) in [
        ("exit 1", "WA", 1),
        ("exit 2", "WA", 1),
        ("exit 3", "ERR", 2),
        ("kill -SEGV $$", "ERR", 2),
        ("kill -HUP $$", "ERR", 2),
    ] {
        workspace.write_script(CHECKER, &format!("echo not a path >&2; {ending}"));
        let run = workspace.run("check", &[]);
        run.exits(code).judges(&[&format!("{verdict} puppet/1")]);
        run.says("not a path");
    }
}

#[test]
fn a_checker_that_hangs_is_err() {
    let workspace = workspace_with_a_matching_case();
    workspace.write_script(CHECKER, "sleep 100");
    let run = workspace.run("check", &["--time-limit=0.3"]);
    run.exits(2).says("the checker failed: still running");
}

#[test]
fn a_checker_that_cannot_run_is_err() {
    let workspace = workspace_with_a_matching_case();
    workspace.write(CHECKER, "exit 0");
    workspace.run("check", &[]).exits(2).says("chmod +x");
    workspace.write_script(CHECKER, "");
    for text in ["exit 0\n", "#!/bin/sh\r\nexit 0\r\n"] {
        workspace.write(CHECKER, text);
        workspace.run("check", &[]).exits(2).says("#! line");
    }
    workspace.write("testcases/puppet/checker.rs", "fn main() {");
    let run = workspace.run("check", &[]);
    run.exits(2).says("checker.rs does not compile");
}

#[test]
fn a_checker_cannot_pass_a_crash() {
    let workspace = Workspace::with_puppet();
    workspace.write_script(CHECKER, "exit 0");
    workspace.case("puppet/1", "exit 1\n", "");
    workspace.run("check", &[]).judges(&["RE puppet/1"]);
}

#[test]
fn the_checker_template_rejects_without_a_panic_and_passes_nothing_as_it_is() {
    let workspace = workspace_with_a_matching_case();
    workspace.case("puppet/2", "say 1 2\n", "3\n");
    workspace.run("new", &["--checker", "puppet"]).exits(0);
    let run = workspace.run("check", &[]);
    run.judges(&["ERR puppet/1", "WA puppet/2"])
        .says("printed 2 words, not 1");

    let path = "testcases/puppet/checker.rs";
    let reads_a_number = "Input::from_argument(2).rejecting().read::<u8>(); let printed";
    workspace.write(
        path,
        workspace.read(path).replace("let printed", reads_a_number),
    );
    workspace.case("puppet/2", "say three\n", "3\n");
    let run = workspace.run("check", &["puppet/2"]);
    run.exits(1).says("cannot read \"three\" as u8");
}

#[test]
fn partial_points_are_no_pass_and_polygons_checker_gets_a_notice() {
    let workspace = Workspace::with_puppet();
    workspace.case("puppet/1", "say 1\n", "1");
    workspace.write("testcases/puppet/check.cpp", "");
    let run = workspace.run("check", &[]);
    run.says("check.cpp is not used: a checker is checker.");

    let built_elsewhere = "echo 'partially correct (0) so far' >&2";
    workspace.write_script("testcases/puppet/checker", built_elsewhere);
    workspace.run("check", &[]).judges(&["WA puppet/1"]);

    if !crate::common::is_missing("gcc") {
        std::fs::remove_file(workspace.path("testcases/puppet/checker")).unwrap();
        let no_points = "#ifndef PC_BASE_EXIT_CODE\n#define PC_BASE_EXIT_CODE 0\n#endif
            int main() { return PC_BASE_EXIT_CODE; }";
        workspace.write("testcases/puppet/checker.c", no_points);
        workspace.run("check", &[]).judges(&["WA puppet/1"]);
    }
}
