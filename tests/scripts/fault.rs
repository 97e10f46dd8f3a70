//! Who stress.sh blames, and what it saves, where the brute force is missing, slow or wrong.

use crate::common::workspace::Workspace;
use crate::common::{is_missing, Run};

const LIST_GENERATOR: &str = r#"#[path = "../../src/tools/random.rs"] mod random;
    fn main() {
        let (mut random, size) = random::from_args();
        let n = random.between(2, size);
        println!("{n}\n{}", random.line(n, 1, 1000));
    }"#;
const SHORT_LIST: &str = "n\na[n]\n\n1 ≤ n ≤ 9\n1 ≤ a_i ≤ 255\n";
const SUM: &str = "awk 'NR == 2 { for (i = 1; i <= NF; i++) sum += $i; print sum }'";

/// It prints `answer`, which may use the numbers `v` that follow the count.
fn solve(workspace: &Workspace, answer: &str) {
    let source = format!(
        "fn main() {{
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            let v: Vec<i32> = text.split_whitespace().skip(1).flat_map(str::parse).collect();
            println!(\"{{}}\", {answer});
        }}"
    );
    workspace.write("src/bin/a.rs", source);
}

fn with_list_generator(answer: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.write("testcases/a/gen.rs", LIST_GENERATOR);
    solve(&workspace, answer);
    workspace
}

fn saved(workspace: &Workspace) -> Vec<String> {
    let mut files = workspace.list("testcases/a");
    files.retain(|file| file.starts_with("stress-"));
    files
}

fn stress_large(workspace: &Workspace) -> Run {
    workspace.run("stress", &["--runs=4", "--size=3000", "a"])
}

#[test]
fn a_crash_needs_no_brute_force_and_fails_check_and_copy_until_it_is_fixed() {
    let workspace = with_list_generator("[0; 2000][v.len()]");
    let run = workspace.run("stress", &["--runs=4", "a"]);
    run.exits(0)
        .says("not compared: 4 inputs, since there is no brute force");
    run.says("slowest: ")
        .says(" ms of 2000 ms; most memory: ")
        .says(" MB of 256 MB");
    stress_large(&workspace).exits(1).judges(&["RE a/stress-1"]);
    assert_eq!(saved(&workspace), ["stress-1.no-answer.in"]);
    assert!(workspace
        .read("testcases/a/stress-1.no-answer.in")
        .starts_with("2000\n"));
    workspace
        .run("check", &["a/stress-1"])
        .exits(1)
        .judges(&["RE a/stress-1"]);
    workspace
        .run("copy", &["a"])
        .exits(1)
        .says("nothing was copied");

    solve(&workspace, "v.len()");
    workspace
        .run("check", &[])
        .exits(0)
        .judges(&["AC a/stress-1"])
        .says("no answer of a was checked");
    workspace.write("testcases/a/other.in", "2\n1 1\n");
    workspace.run("check", &[]).exits(2);
    workspace
        .run("stress", &["--runs=1", "a"])
        .exits(2)
        .judges(&["ERR a/other"]);
}

#[test]
fn an_overflow_fails_without_an_answer_and_is_err_if_its_line_wraps_on_a_right_answer() {
    let workspace = with_list_generator("v.iter().fold(0, |sum, value| sum + value * 1000)");
    stress_large(&workspace)
        .exits(1)
        .judges(&["RE a/stress-1"])
        .says("attempt to add with overflow, at src/bin/a.rs:4")
        .says("wrapping_mul");
    assert_eq!(saved(&workspace), ["stress-1.no-answer.in"]);
    workspace
        .run("check", &[])
        .exits(1)
        .says("attempt to add with overflow");

    // 2 * 2,000,000,000 - 2^32.
    workspace.case("a/1", "2\n2000000 2000000\n", "-294967296");
    let run = workspace.run("check", &[]);
    run.judges(&["AC a/1", "ERR a/stress-1"]).says("a.rs:4");
    run.says("so that the check sees the rest");
    stress_large(&workspace).judges(&["ERR a/stress-1"]);

    let source = workspace.read("src/bin/a.rs");
    workspace.write("src/bin/a.rs", format!("//! Overflow: wraps\n{source}"));
    let not_checked = "overflow was not checked";
    workspace.run("check", &[]).exits(0).says(not_checked);
    stress_large(&workspace).exits(0).says(not_checked);
}

#[test]
fn a_hash_that_wraps_is_err_where_the_brute_force_is_too_slow_and_a_later_failure_is_found() {
    let hash = "v.iter().fold(1, |hash, value| hash * 31 + value) * 0";
    let workspace = with_list_generator(hash);
    let out_of_memory = "read -r n; [ $n -gt 100 ] || exec echo 0; echo MemoryError >&2; exit 1";
    workspace.write_script("testcases/a/brute", out_of_memory);
    stress_large(&workspace)
        .judges(&["ERR a"])
        .says("at src/bin/a.rs:4")
        .says("so that the check sees the rest");
    assert_eq!(saved(&workspace), [""; 0]);

    solve(&workspace, &format!("{hash} + [0; 3000][v.len()]"));
    stress_large(&workspace).judges(&["RE a/stress-1"]);
}

#[test]
fn a_stored_case_has_the_verdict_of_check_though_the_brute_force_agrees_with_it() {
    let workspace = Workspace::new();
    solve(&workspace, "(i32::MAX + v[0]) * 0");
    workspace.write("testcases/a/format.txt", SHORT_LIST);
    workspace.write("testcases/a/1.no-answer.in", "2\n7 7\n");
    workspace.write_script("testcases/a/brute", "echo 0");
    workspace.run("check", &[]).judges(&["RE a/1"]);
    workspace.run("stress", &["--runs=2"]).judges(&["RE a/1"]);
    assert_eq!(saved(&workspace), [""; 0]);
}

#[test]
fn an_overflow_inside_std_is_named_by_the_line_that_calls_it() {
    let workspace = Workspace::new();
    solve(
        &workspace,
        "{ let first = v[0];\nfirst ^ v.iter().sum::<i32>() }",
    );
    workspace.write("testcases/a/1.no-answer.in", "2\n2000000000 2000000000\n");
    let named = "attempt to add with overflow, at src/bin/a.rs:5: first ^";
    workspace.run("check", &[]).exits(1).says(named);
    workspace.write_script("testcases/a/gen", "echo 1 1");
    workspace.run("stress", &["--runs=1"]).exits(1).says(named);
}

#[test]
fn without_an_answer_a_panic_in_a_thread_fails_and_so_does_a_checked_build_that_stops() {
    let workspace = Workspace::new();
    let source = r#"fn main() {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        let n: u8 = text.trim().parse().unwrap();
        let is_checked = std::env::args().next().unwrap().contains("overflow");
        if n == 7 && is_checked { std::process::exit(3) }
        if n == 8 && is_checked { let _ = std::thread::spawn(|| panic!()).join(); }
        let _ = std::thread::spawn(move || println!("{}", 200 / n + n)).join();
    }"#;
    workspace.write("src/bin/a.rs", source);
    for (label, input) in [(1, "1"), (2, "0"), (3, "7"), (5, "8")] {
        workspace.write(&format!("testcases/a/{label}.no-answer.in"), input);
    }
    workspace.case("a/4", "0", "");
    let run = workspace.run("check", &[]);
    run.judges(&["AC a/1", "RE a/2", "ERR a/3", "AC a/4", "ERR a/5"])
        .says("a thread panicked")
        .says("did not run to its end: exit code 3");

    workspace.write("src/bin/a.rs", source.replace("+ n", "+ 56"));
    workspace
        .run("check", &["a/1"])
        .exits(1)
        .says("with overflow");
}

#[test]
fn a_crash_of_the_brute_force_beyond_a_size_that_it_was_too_slow_for_is_forgiven() {
    let workspace = with_list_generator("0");
    let gives_up_on_one_shape_and_then_crashes = r#"read -r n; [ $n -lt 3000 ] || exit 1
        [ $n = 1000 ] && ! tr ' ' '\n' | grep -qvx 1000 || exec echo 0
        echo MemoryError >&2; exit 1"#;
    workspace.write_script("testcases/a/brute", gives_up_on_one_shape_and_then_crashes);
    stress_large(&workspace)
        .exits(0)
        .says("since the brute force is too slow there");
}

#[test]
fn an_overflow_in_an_interactive_problem_is_saved_as_a_case_without_an_answer() {
    let workspace = Workspace::with_puppet();
    workspace.write_script("testcases/puppet/gen", "echo add-to-255 1");
    workspace.write_script("testcases/puppet/interactor", r#"cat "$1""#);
    workspace.stress_without_shrinking(&["puppet"]).exits(1);
    let run = workspace.run("check", &[]);
    run.judges(&["RE puppet/stress-1"]).says("with overflow");
}

#[test]
fn where_several_answers_are_right_the_run_goes_on_without_comparing() {
    let workspace = with_list_generator("[0; 2000][v.len()]");
    let source = workspace.read("src/bin/a.rs");
    workspace.write_script("testcases/a/brute", "echo 1");
    let run = workspace.stress_without_shrinking(&["a"]);
    run.exits(1)
        .says("if several answers are right")
        .says("new.sh --checker a");
    workspace.shell("rm testcases/a/stress-*");

    let note = "//! Note: several answers may be right\n";
    workspace.write("src/bin/a.rs", format!("{note}{source}"));
    workspace.case("a/1", "2\n1 1\n", "1");
    workspace
        .run("stress", &["--runs=4", "a"])
        .exits(0)
        .says("not compared: 5 inputs, since several answers may be right")
        .says("scripts/new.sh --checker a");
    stress_large(&workspace).judges(&["RE a/stress-1"]);
}

#[test]
fn a_failure_under_an_unchecked_promise_is_shown_and_saved_only_on_request() {
    let workspace = Workspace::new();
    let promise = "No value is 77.";
    workspace.write(
        "testcases/a/format.txt",
        format!("{SHORT_LIST}unchecked: {promise}"),
    );
    solve(&workspace, "100 / (v.iter().max().unwrap().min(&77) - 77)");
    let run = workspace.run("stress", &["a"]);
    run.exits(2).judges(&["ERR a"]).says(promise);
    run.says("RE on an input that may be invalid")
        .says("       1\n       77\n");
    assert_eq!(saved(&workspace), [""; 0]);

    let (_, rest) = run.stdout.split_once("save it with: ").unwrap();
    workspace.shell(rest.lines().next().unwrap()).exits(0);
    workspace.run("check", &[]).judges(&["RE a/stress-1"]);

    // A stored case is valid, and a smaller one may not be.
    workspace.case("a/1", "2\n99 5\n", "0");
    let run = workspace.run("stress", &["a/1"]);
    run.judges(&["RE a/1"]).says("not shrunk");

    workspace.shell("rm testcases/a/1.* testcases/a/stress-*");
    workspace.write_script("testcases/a/validator", "! grep -qw 77");
    workspace.run("stress", &["a"]).judges(&["RE a/stress-1"]);
}

#[test]
fn bench_saves_no_failure_under_an_unchecked_promise() {
    let workspace = Workspace::new();
    let format = "a[2]\n0 ≤ a ≤ 9\nunchecked: One value is positive.";
    workspace.write("testcases/a/format.txt", format);
    solve(&workspace, "100 / v.iter().max().unwrap()");
    let run = workspace.run("bench", &["a"]);
    run.exits(2).says("One value is positive.");
    assert_eq!(saved(&workspace), [""; 0]);
}

#[test]
fn sizes_climb_and_a_timeout_spares_the_brute_force_only_that_shape() {
    let wrong_if_falling = "v.len() >= 1000 && v[0] == 1000 && v[v.len() - 1] == 1 && v[9] > 900";
    let workspace = with_list_generator(&format!("u8::from({wrong_if_falling})"));
    let slow_on_highest = r#"read -r n; [ $n -ge 100 ] && ! tr ' ' '\n' | grep -qvx 1000 || exec echo 0
        echo $n >>"$0.slow"; sleep 100"#;
    workspace.write_script("testcases/a/brute", slow_on_highest);
    let flags = ["--runs=1", "--size=200000", "--time-limit=0.3", "a"];
    workspace
        .run("stress", &flags)
        .exits(1)
        .judges(&["WA a/stress-1"]);
    assert!(workspace
        .read("testcases/a/stress-1.in")
        .starts_with("1000\n"));
    assert_eq!(workspace.read("testcases/a/brute.slow"), "100\n");
}

#[test]
fn a_brute_force_that_crashes_or_fails_a_given_case_is_err_and_nothing_is_saved() {
    let workspace = with_list_generator("v.iter().sum::<i32>()");
    let crashes_on_large = format!("tee \"$0.copy\" | {SUM}; read -r n <\"$0.copy\"; [ $n -lt 1000 ] || {{ echo oops >&2; exit 1; }}");
    workspace.write_script("testcases/a/brute", &crashes_on_large);
    let run = workspace.run("stress", &["--runs=4", "--size=3000", "--jobs=1", "a"]);
    run.exits(2).says("the brute force failed").says("oops");

    workspace.write_script("testcases/a/brute", "echo 7");
    workspace.case("a/1", "2\n1 2\n", "3");
    stress_large(&workspace)
        .exits(2)
        .judges(&["ERR a/1"])
        .says("conflict");
    assert_eq!(saved(&workspace), [""; 0]);
}

#[test]
fn a_generator_that_fails_on_every_large_shape_is_err_and_one_with_no_shapes_is_told() {
    let workspace = Workspace::with_puppet();
    workspace.write_script("testcases/puppet/gen", "[ $2 -le 1000 ] && echo say $2");
    let run = workspace.run("stress", &["--runs=2", "--size=3000", "puppet"]);
    run.exits(2).says("the generator failed").says("gen 1 3000");
    let run = workspace.run("stress", &["--runs=2", "--size=1000", "puppet"]);
    run.exits(0)
        .says("does not use random.rs")
        .says("new.sh --format puppet");
}

#[test]
fn a_stored_case_that_failed_once_has_failed() {
    let workspace = Workspace::with_puppet();
    workspace.write_script("testcases/puppet/gen", "echo say 1");
    let rejects_2_once = r#"grep -q 1 "$2" || [ -e "$0.ran" ] || { : >"$0.ran"; exit 1; }"#;
    workspace.write_script("testcases/puppet/checker", rejects_2_once);
    workspace.case("puppet/1", "say 2\n", "1");
    let run = workspace.run("stress", &["--runs=1", "puppet"]);
    run.exits(1).judges(&["WA puppet/1"]).says("flaky");
}

#[test]
fn a_checker_that_reads_the_answer_is_not_asked_without_one() {
    let workspace = Workspace::with_puppet();
    workspace.write_script("testcases/puppet/gen", "echo say $1");
    workspace.write_script("testcases/puppet/checker", r#"cmp "$2" "$3""#);
    workspace.case("puppet/1", "say 1\n", "1\n");
    let run = workspace.run("stress", &["--runs=3", "puppet"]);
    run.exits(0).says("not compared: 3 inputs");

    workspace.case("puppet/2", "say 1\n", "stored\n");
    workspace
        .run("check", &[])
        .says("one right answer:\n       stored\n");
}

#[test]
fn a_c_brute_force_that_overflows_convicts_nobody_unless_it_does_so_on_a_sample() {
    if is_missing("gcc") {
        return;
    }
    let workspace = Workspace::with_puppet();
    let doubles = r#"#include <stdio.h>
        int main() { int n; scanf("say %d", &n); printf("%d\n", n + n); }"#;
    workspace.write("testcases/puppet/brute.c", doubles);
    workspace.write_script("testcases/puppet/gen", "echo say 2000000000");
    workspace.write_script("testcases/puppet/validator", "grep -q 'say ..........'");
    // Only a numbered case is a sample.
    workspace.case("puppet/large", "say 2147483646\n", "-4");
    let run = workspace.run("stress", &["puppet"]);
    run.exits(2)
        .says("a signed integer overflows in the brute force");
    assert!(!workspace.path("testcases/puppet/stress-1.in").exists());

    workspace.case("puppet/1", "say 2147483647\n", "-2");
    workspace.write_script("testcases/puppet/validator", "grep -qx 'say 2000000000'");
    workspace.run("stress", &["puppet"]).exits(1);
}

#[test]
fn a_crash_on_an_input_from_the_format_fails_though_the_reference_crashes_too() {
    let workspace = Workspace::new();
    solve(&workspace, "[0; 2][v.len()]");
    workspace.write("testcases/a/format.txt", SHORT_LIST);
    workspace.write_imported("testcases/a/brute", "read -r n; [ $n = 1 ] && echo 0");
    workspace
        .run("stress", &["--runs=1", "a"])
        .exits(1)
        .judges(&["RE a/stress-1"]);
}

/// Line 4 wraps if the first value is below 100, and line 5 if it is above 155.
fn with_two_lines_that_wrap() -> Workspace {
    let workspace = Workspace::new();
    solve(
        &workspace,
        "if v[0] < 100 { i32::MIN + v[0] - 100 }\nelse { i32::MAX - 155 + v[0] }",
    );
    workspace.write("testcases/a/2.no-answer.in", "1\n200\n");
    workspace
}

#[test]
fn only_a_right_answer_that_wraps_on_the_same_line_turns_re_into_err() {
    let workspace = with_two_lines_that_wrap();
    for (value, answer, verdicts) in [
        (99, i32::MAX, ["AC a/1", "RE a/2"]),
        (156, 0, ["WA a/1", "RE a/2"]),
        (156, i32::MIN, ["AC a/1", "ERR a/2"]),
    ] {
        workspace.case("a/1", format!("1\n{value}\n"), answer.to_string());
        workspace.run("check", &[]).judges(&verdicts);
    }
}

#[test]
fn an_overflow_does_not_shrink_into_one_on_another_line() {
    let workspace = with_two_lines_that_wrap();
    workspace.write("testcases/a/format.txt", SHORT_LIST);
    workspace.run("stress", &["a/2"]).exits(1).says("a.rs:5");
    assert_eq!(
        workspace.read("testcases/a/stress-1.no-answer.in"),
        "1\n156\n"
    );
}

#[test]
fn a_wrong_answer_is_saved_though_its_input_is_stored_without_an_answer() {
    let workspace = Workspace::with_puppet();
    workspace.write_script("testcases/puppet/gen", "echo say 2");
    workspace.write_script("testcases/puppet/brute", "echo 1");
    workspace.write("testcases/puppet/1.no-answer.in", "say 2\n");
    workspace.stress_without_shrinking(&["puppet"]).exits(1);
    workspace
        .run("check", &[])
        .judges(&["AC puppet/1", "WA puppet/stress-1"]);
}

#[test]
fn a_checker_is_not_asked_without_an_answer_before_the_brute_force_has_given_one() {
    let workspace = Workspace::with_puppet();
    workspace.write_script("testcases/puppet/gen", "echo say $1");
    workspace.write_script("testcases/puppet/checker", r#"cmp "$2" "$3""#);
    let gives_up_on_1 = "read -r _ n; [ $n = 1 ] || exec echo $n; echo MemoryError >&2; exit 1";
    workspace.write_script("testcases/puppet/brute", gives_up_on_1);
    let run = workspace.run("stress", &["--runs=2", "puppet"]);
    run.exits(0).says("not compared: 1 input");
}

#[test]
fn a_second_reference_does_not_overrule_the_users_own_brute_force() {
    let workspace = Workspace::with_puppet();
    workspace.write_script("testcases/puppet/gen", "echo say 2");
    workspace.write_script("testcases/puppet/brute", "echo 1");
    workspace.write_imported("testcases/puppet/second_reference", "echo 2");
    let run = workspace.stress_without_shrinking(&["--runs=1", "puppet"]);
    run.exits(1).judges(&["WA puppet/stress-1"]);
}

#[test]
fn a_brute_force_that_crashes_only_on_a_stored_case_is_err() {
    let workspace = Workspace::with_puppet();
    workspace.write_script("testcases/puppet/gen", "echo say 1");
    workspace.write_script("testcases/puppet/brute", "grep -q 1 && echo 1");
    workspace.case("puppet/1", "say 2\n", "2");
    let run = workspace.run("stress", &["--runs=1", "puppet"]);
    run.exits(2).judges(&["ERR puppet/1"]);
}

#[test]
fn a_line_that_wraps_is_named_though_every_large_input_has_an_answer() {
    let workspace = Workspace::with_puppet();
    workspace.write_script("testcases/puppet/gen", "echo add-to-255 1");
    workspace.write_script("testcases/puppet/brute", "echo 0");
    let run = workspace.run("stress", &["--runs=1", "--size=1", "puppet"]);
    run.exits(0).says("puppet.rs:").says(" wraps");
}
