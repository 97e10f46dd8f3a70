//! Drives scripts/stress.sh.

use crate::common::problems;
use crate::common::workspace::{finish, Workspace};

/// The puppet as the solution, with shell scripts for the other two.
fn with_helpers(gen: &str, brute: &str) -> Workspace {
    let workspace = Workspace::with_puppet();
    workspace.write_script("testcases/puppet/gen", gen);
    workspace.write_script("testcases/puppet/brute", brute);
    workspace
}

#[test]
fn the_six_problems_agree_with_their_brute_forces() {
    let workspace = Workspace::new();
    // All at once, since each has three programs to compile.
    let start = |name| {
        workspace.borrow_problem(name);
        let mut command = workspace.command("stress", &["--runs", "20", name]);
        command.spawn().unwrap()
    };
    let started: Vec<_> = problems().into_iter().map(start).collect();
    for run in started.into_iter().map(finish) {
        assert!(run.exits(0).stdout.ends_with("\n20 passed, 0 failed\n"));
    }
    workspace.assert_tidy();
}

#[test]
fn seeds_count_up_while_sizes_grow_from_1_to_100() {
    let workspace = with_helpers(r#"echo "$@" >>"${0%gen}log"; echo say 1"#, "echo 1");
    let run = workspace.run("stress", &["--runs=4", "--jobs=1", "--seed=7", "puppet"]);
    run.exits(0);
    let log = workspace.read("testcases/puppet/log");
    assert_eq!(log, "7 1\n8 34\n9 67\n10 100\n");
}

#[test]
fn a_generator_that_ignores_size_is_shortened_too() {
    let workspace = with_helpers(r#"printf "%0$((($1 * 37) % 61 + 1))d\n" 0"#, "echo 1");
    workspace.run("stress", &["puppet"]).exits(1);
    assert_eq!(workspace.read("testcases/puppet/stress-1.in"), "0\n");
    assert_eq!(workspace.read("testcases/puppet/stress-1.out"), "1\n");
}

#[test]
fn every_failure_is_saved_even_if_a_helper_breaks_afterwards() {
    for (order, verdict) in [
        ("add-to-255 1", "RE"),
        ("sleep 100000", "TLE"),
        ("hold-mb 99", "MLE"),
        ("flood", "OLE"),
    ] {
        let workspace = with_helpers(&format!("[ $1 = 1 ] && echo {order}"), "echo 0");
        let time = if verdict == "TLE" { "0.1" } else { "9" };
        let flags = [
            "--debug",
            "--time-limit",
            time,
            "--memory-limit=32",
            "puppet",
        ];
        let run = workspace.run("stress", &flags);
        run.exits(2)
            .judges(&[&format!("{verdict} puppet/stress-1"), "ERR puppet"]);
        assert_eq!(
            workspace.read("testcases/puppet/stress-1.in"),
            format!("{order}\n")
        );
    }
}

#[test]
fn a_helper_that_fails_is_exit_2_with_the_cause() {
    for (gen, brute, cause) in [
        ("echo no size >&2; exit 4", "echo 1", "no size"),
        (
            "echo say 1; [ $1 != 3 ]",
            "echo 1",
            "testcases/puppet/gen 3 ",
        ),
        (
            "echo say 1",
            "echo 1; kill -SEGV $$",
            "brute force failed: killed by SIGSEGV",
        ),
        (":", ":", "the generator printed nothing"),
        ("echo 1", ":", "the brute force printed nothing"),
    ] {
        let workspace = with_helpers(gen, brute);
        let run = workspace.run("stress", &["--runs=5", "--time-limit=0.3", "puppet"]);
        run.exits(2).says(cause);
        assert_eq!(workspace.list("testcases/puppet"), ["brute", "gen"]);
    }
}

#[test]
fn a_brute_force_that_answers_no_input_in_time_is_exit_2() {
    let workspace = with_helpers("echo say 1", "sleep 100");
    let run = workspace.run("stress", &["--runs=1", "--time-limit=0.3", "puppet"]);
    run.exits(2)
        .says("the brute force answered no input in time");
}

#[test]
fn the_checker_decides_where_there_is_one() {
    let workspace = with_helpers("echo say 1", "echo 2");
    workspace.write_script("testcases/puppet/checker", r#"grep -q 2 "$3""#);
    workspace.run("stress", &["--runs=2", "puppet"]).exits(0);
    workspace.write_script("testcases/puppet/checker", "exit 3");
    let run = workspace.run("stress", &["puppet"]);
    run.exits(2).says("the checker failed");
}

#[test]
fn wrong_usage_is_exit_2() {
    let workspace = with_helpers("echo say 1", "echo 1");
    for flag in [
        "--runs=0",
        "--runs=1e3",
        "--seed=-1",
        "--seed=010",
        "puppet",
    ] {
        workspace.run("stress", &[flag, "puppet"]).exits(2);
    }
    workspace
        .run("stress", &["puppet", "puppet"])
        .exits(2)
        .says("one NAME");
}

#[test]
fn an_executable_beside_a_rust_helper_is_pointed_out() {
    let workspace = with_helpers("exit 1", "echo 1");
    workspace.write(
        "testcases/puppet/gen.rs",
        r#"fn main() { println!("say 1") }"#,
    );
    let run = workspace.run("stress", &["--runs=1", "puppet"]);
    run.exits(0).says("testcases/puppet/gen is not used");
}

#[test]
fn the_failure_found_is_the_first_by_seed_for_any_number_of_jobs() {
    let gen = "case $1 in 7) echo sleep 200; echo say 7 ;; 8) echo sleep 000; echo say 8 ;;
        20) exit 1 ;; *) echo sleep 000; echo say 1 ;; esac";
    for jobs in ["--jobs=1", "--jobs=5"] {
        let workspace = with_helpers(gen, "echo 1");
        let run = workspace.stress_without_shrinking(&[jobs, "puppet"]);
        run.says("gen 7 2\n").says("6 passed");
    }
}

#[test]
fn one_input_in_all_runs_is_pointed_out() {
    let workspace = with_helpers("echo say 1", "echo 1");
    let run = workspace.run("stress", &["--runs=3", "puppet"]);
    run.exits(0).says("the same input in all 3 runs");
}

#[test]
fn with_a_checker_the_brute_force_may_be_missing() {
    let workspace = Workspace::with_puppet();
    workspace.write_script("testcases/puppet/gen", "echo say $1");
    workspace.write_script(
        "testcases/puppet/checker",
        r#"[ ! -s "$3" ] && grep -q 1 "$2""#,
    );
    let run = workspace.run("stress", &["--runs=1", "puppet"]);
    run.exits(0).says("not compared: 0 inputs");
    let run = workspace.run("stress", &["--runs=2", "--exact", "puppet"]);
    run.exits(0).says("not compared: 2 inputs");
    let run = workspace.stress_without_shrinking(&["--runs=2", "puppet"]);
    run.exits(1).judges(&["WA puppet/stress-1"]);
    workspace.run("check", &[]).judges(&["WA puppet/stress-1"]);
}

#[test]
fn a_failure_that_does_not_happen_again_is_called_flaky() {
    let workspace = with_helpers("echo x", "echo 1");
    workspace
        .run("stress", &["puppet"])
        .exits(1)
        .never_says("flaky");
    let only_once = r#"[ -e "$0.ran" ] || { : >"$0.ran"; exit 1; }"#;
    workspace.write_script("testcases/puppet/checker", only_once);
    let run = workspace.run("stress", &["puppet"]);
    run.exits(1).says("flaky").says("HashMap");
}

#[test]
fn an_input_that_is_stored_with_another_answer_is_a_conflict() {
    let workspace = with_helpers("echo x", "echo 1");
    workspace.case("puppet/1", "x", "1");
    workspace
        .run("stress", &["puppet"])
        .says("already saved")
        .never_says("conflict");
    workspace.case("puppet/1", "x", "2");
    let run = workspace.run("stress", &["puppet"]);
    run.exits(2)
        .says("conflict: testcases/puppet/1.out holds another answer");
}

#[test]
fn the_stored_cases_are_judged_once_the_generated_runs_pass() {
    let workspace = with_helpers("echo say 1", "echo 1");
    workspace.case("puppet/1", "say 1\n", "1");
    let run = workspace.run("stress", &["--runs=3", "puppet"]);
    run.exits(0).says("also passed: 1 stored case; the largest input had 6 bytes; overflow and speed are untested");
    run.says("scripts/stress.sh --size N puppet")
        .says("\n3 passed, 0 failed\n");

    workspace.case("puppet/2", "say 1\nexit 3\nunused\n", "1");
    workspace.write_script(
        "testcases/puppet/validator",
        "grep -qx 'exit 3' || ! grep -q exit",
    );
    let run = workspace.run("stress", &["--runs=3", "puppet"]);
    run.exits(1)
        .judges(&["RE puppet/stress-1"])
        .says("\n3 passed, 1 failed\n");
    assert_eq!(workspace.read("testcases/puppet/stress-1.in"), "exit 3\n");
}

#[test]
fn an_empty_answer_counts_only_from_a_brute_force_that_can_print() {
    let workspace = with_helpers("echo say $1", ":");
    workspace
        .run("stress", &["puppet"])
        .exits(2)
        .says("the brute force printed nothing");
    assert_eq!(workspace.list("testcases/puppet"), ["brute", "gen"]);

    workspace.write_script("testcases/puppet/validator", ":");
    workspace.write("testcases/puppet/1.in", "say 1\n");
    workspace
        .run("stress", &["puppet/1"])
        .exits(2)
        .says("the brute force printed nothing");
    workspace.shell("rm testcases/puppet/validator testcases/puppet/1.in");

    workspace.write_script("testcases/puppet/brute", "grep -qx 'say 1' || echo 0");
    workspace.stress_without_shrinking(&["puppet"]).exits(1);
    assert_eq!(workspace.read("testcases/puppet/stress-1.out"), "");
}

#[test]
fn shrinking_avoids_inputs_on_which_the_brute_force_is_silent() {
    let workspace = with_helpers(
        "[ $1 = 1 ] && echo say 100 || { [ $1 -lt 9 ] && echo say 1; }",
        "! grep -q 100 || echo 0",
    );
    // The generator's crash ends the search through seeds.
    workspace
        .run("stress", &["puppet"])
        .judges(&["WA puppet/stress-1", "ERR puppet"]);
    assert_eq!(workspace.read("testcases/puppet/stress-1.in"), "say 100\n");
}

#[test]
fn a_brute_force_that_is_wrong_now_and_then_is_flaky_and_nothing_is_saved() {
    let wrong_once = r#"printf x >>"$0.runs"; [ "$(cat "$0.runs")" = xxx ] && echo 2 || echo 1"#;
    let workspace = with_helpers("echo say 1", wrong_once);
    let run = workspace.run("stress", &["puppet"]);
    run.exits(2)
        .judges(&["ERR puppet"])
        .says("the brute force is flaky");
    assert_eq!(
        workspace.list("testcases/puppet"),
        ["brute", "brute.runs", "gen"]
    );
}

#[test]
fn an_input_that_fails_only_with_its_own_blanks_is_a_new_case() {
    let workspace = with_helpers(r"printf 'quote-the-rest\na '", r#"echo '"a"'"#);
    workspace.case("puppet/1", "quote-the-rest\na", "\"a\"");
    workspace
        .stress_without_shrinking(&["puppet"])
        .judges(&["WA puppet/stress-1"]);
    workspace
        .run("check", &[])
        .judges(&["AC puppet/1", "WA puppet/stress-1"]);
}

#[test]
fn a_mistyped_stored_answer_is_a_conflict_and_not_the_solutions_fault() {
    let workspace = with_helpers("echo say 1", "echo 1");
    workspace.write_script("testcases/puppet/validator", ":");
    workspace.case("puppet/1", "say 1\n", "2");
    for target in ["puppet/1", "puppet"] {
        let run = workspace.run("stress", &["--runs=1", target]);
        run.exits(2)
            .judges(&["ERR puppet/1"])
            .says("conflict: testcases/puppet/1.out");
    }
}

#[test]
fn a_panic_keeps_its_line_however_much_goes_to_stderr_around_it() {
    let workspace = Workspace::new();
    let source = r#"fn main() {
        let n = std::io::read_to_string(std::io::stdin()).unwrap().trim().len();
        let table = format!("{:#?}", vec![n; 50_000]);
        eprintln!("{table}");
        assert!(n != 1, "{table}");
        assert!(n != 3, "{table}");
    }"#;
    workspace.write("src/bin/a.rs", source);
    workspace.write_script("testcases/a/gen", "[ $1 = 1 ] && echo 777 || echo 7");
    workspace.write_script("testcases/a/brute", "echo 0");
    workspace.write_script("testcases/a/validator", "grep -qx -e 7 -e 777");
    let run = workspace.run("stress", &["a"]);
    run.exits(1).says("panicked at src/bin/a.rs:6:9");
    assert_eq!(workspace.read("testcases/a/stress-1.in"), "777\n");
}

#[test]
fn a_brute_force_that_prints_only_what_the_checker_needs_is_no_conflict() {
    let workspace = with_helpers("echo say 1", "echo 5");
    workspace.write_script("testcases/puppet/validator", ":");
    workspace.write_script("testcases/puppet/checker", r#"grep -q '5 and how' "$2""#);
    workspace.case("puppet/1", "say 1\n", "5 and how");
    workspace
        .run("stress", &["puppet/1"])
        .exits(1)
        .never_says("conflict");
}

#[test]
fn a_stored_case_that_fails_only_with_its_stray_blanks_still_fails() {
    let workspace = with_helpers("echo x", r#"printf '%s\n' '"a\n"'"#);
    workspace.write_script("testcases/puppet/validator", "! grep -q ' $'");
    workspace.case("puppet/1", "quote-the-rest\na \n", r#""a\n""#);
    workspace.run("stress", &["puppet/1"]).exits(1);
}

#[test]
fn a_brute_force_that_is_flaky_only_on_the_shrunk_input_saves_nothing() {
    let flaky_on_x = r#"grep -q x || exec echo 0; printf 1 >>"$0.runs"; cat "$0.runs""#;
    let workspace = with_helpers("[ $1 = 1 ] && echo say 1 || echo x", flaky_on_x);
    let run = workspace.run("stress", &["puppet"]);
    run.exits(2).says("the brute force is flaky");
    assert!(!workspace.path("testcases/puppet/stress-1.in").exists());
}
