//! stress.sh on inputs at the limits: from a testlib validator's bounds, and with --size.

use crate::common::workspace::{finish, signal, wait_until, Workspace};
use crate::common::{is_missing, Run};
use std::os::unix::process::CommandExt;

fn with_validator(source: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.write("testcases/testlib.h", include_str!("../planted/testlib.h"));
    let format_file = workspace.path("format");
    let validator = format!("#define FORMAT_FILE {format_file:?}\n{source}");
    workspace.write("testcases/a/validator.cpp", validator);
    workspace.write_script("testcases/a/brute", "echo 0");
    workspace
}

/// The file `format` chooses among them, with no new build.
fn with_formats() -> Workspace {
    with_validator(include_str!("../planted/formats_validator.cpp"))
}

/// The right answer is 0. The solution prints 1 where `bug` holds for its `text` or its numbers `v`.
fn stress(workspace: &Workspace, bug: &str, flags: &[&str]) -> Run {
    workspace.shell("rm -f testcases/a/stress-*");
    let solution = format!(
        "#![allow(unused)] fn main() {{
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            let v: Vec<i32> = text.split_whitespace().flat_map(str::parse).collect();
            println!(\"{{}}\", u8::from({bug}));
        }}"
    );
    workspace.write("src/bin/a.rs", solution);
    workspace.run("stress", &[flags, &["a"]].concat())
}

/// The numbers of these shapes in `bin/NAME.bounds large NUMBER`.
const RANDOM: u32 = 1;
const MANY_SMALL_TESTS: u32 = 4;
const FALLING: u32 = 6;
const PATH: u32 = 7;
const REVERSED_PATH: u32 = 8;
const STAR: u32 = 9;
const REVERSED_STAR: u32 = 10;
const FIRST_LETTER: u32 = 35;

/// The real validator has accepted it.
fn largest_input(workspace: &Workspace, shape: u32) -> String {
    let line = format!("bin/a.bounds large {shape} >made && bin/a.validator <made");
    workspace.shell(&line).prints("", "").exits(0);
    workspace.read("made")
}

fn numbers(text: &str) -> Vec<usize> {
    text.split_whitespace().flat_map(str::parse).collect()
}

#[test]
fn a_validator_alone_finds_an_overflow_and_the_summary_says_what_it_missed() {
    if is_missing("g++") {
        return;
    }
    let workspace = with_formats();
    workspace.write("format", "list");
    let sum = "v[1..].iter().fold(0, |sum, value| sum + value) < 0";
    let run = stress(&workspace, sum, &[]);
    run.exits(1)
        .judges(&["WA a/stress-1"])
        .says("made from the validator's bounds");
    run.says("attempt to add with overflow, at src/bin/a.rs:4");
    run.never_says("--uniform");
    let saved = workspace.read("testcases/a/stress-1.in");
    assert!(saved.starts_with("3\n"), "{run:?}");
    let made = || largest_input(&workspace, RANDOM);
    assert!(made().starts_with("5000\n") && made() == made());

    workspace.write("format", "only_one");
    stress(&workspace, "false", &["--runs=2"])
        .exits(2)
        .says("a generator is needed");
    workspace.write_script("testcases/a/gen", "echo 912673");
    stress(&workspace, "false", &["--runs=1"])
        .exits(0)
        .says("no input was made from the bounds")
        .says("untested");

    workspace.write("format", "list");
    workspace.write_script("testcases/a/gen", "printf '1\\n%s\\n' $1");
    let run = stress(&workspace, sum, &["--uniform", "--runs=2"]);
    run.exits(0).says("untested");
    stress(&workspace, "false", &["--runs=2"])
        .exits(0)
        .says("inputs from the validator's bounds; the largest input had 53 KB\n")
        .says("2 passed, 0 failed\n");

    workspace.write("format", "capped");
    workspace.write_script("testcases/a/gen", "echo 1 1");
    stress(&workspace, "false", &["--runs=1"])
        .exits(0)
        .says("bounds not reached: k (up to 400 of 1000), unused (in no input, so not 77)\n");

    // An input counts only if the real validator accepts it.
    workspace.write("format", "stricter_in_fact");
    workspace.write_script("testcases/a/gen", "echo 2");
    stress(&workspace, "v[0] % 2 == 1", &["--runs=1"])
        .exits(0)
        .says("which the validator rejects");
}

/// The steps of a union-find with no path compression, which hangs one fixed side under the other.
fn union_find_steps(input: &[usize], hangs_first: bool) -> usize {
    let mut parent: Vec<usize> = (0..=input[0]).collect();
    let mut steps: usize = 0;
    for query in input[2..].chunks(3) {
        let [first, second] = [query[1], query[2]].map(|mut vertex| {
            while parent[vertex] != vertex {
                vertex = parent[vertex];
                steps += 1;
            }
            vertex
        });
        match (query[0], hangs_first) {
            (0, true) => parent[first] = second,
            (0, false) => parent[second] = first,
            _ => {}
        }
    }
    steps
}

type IsWorst = fn(&str, &[usize]) -> bool;

/// A format of planted/formats_validator.cpp, a shape, and what holds for its text and its numbers.
const WORST_INPUTS: [(&str, u32, IsWorst); 18] = [
    ("word", RANDOM, |text, _| text.trim().len() == 200),
    ("list", FALLING, |_, v| {
        v[0] == 5000 && v[1..].windows(2).all(|two| two[0] > two[1])
    }),
    ("tree", PATH, |_, v| {
        v[0] == 2000 && v[1..].chunks(2).all(|edge| edge[0] + 1 == edge[1])
    }),
    ("tree", REVERSED_PATH, |_, v| {
        v[0] == 2000 && v[1..].chunks(2).all(|edge| edge[0] == edge[1] + 1)
    }),
    ("tree", STAR, |_, v| {
        v[0] == 2000 && v[1..].chunks(2).all(|edge| edge[0] == 1)
    }),
    ("tree_and_queries", PATH, |_, v| {
        let is_path = v[1..3999].chunks(2).all(|edge| edge[0] + 1 == edge[1]);
        is_path
            && v[4000..]
                .chunks(2)
                .any(|query| query[0].abs_diff(query[1]) > 1000)
    }),
    ("list_and_cell", RANDOM, |_, v| {
        v[0] == 5000 && v[5001] + v[5002] == 9999
    }),
    ("grid", FIRST_LETTER, |text, _| {
        text.matches('#').count() == 1200
    }),
    ("permutations", FALLING, |_, v| v[..3] == [1, 5000, 5000]),
    ("permutations", MANY_SMALL_TESTS, |_, v| v[..2] == [1000, 5]),
    ("late_check", RANDOM, |_, v| v[0] == 1_000_000),
    ("until_zero", RANDOM, |text, v| {
        v.len() == 10_000 * 21 + 1 && text.ends_with("\n0\n")
    }),
    ("until_a_word", RANDOM, |text, _| {
        text.lines().count() == 3001 && text.ends_with("END\n")
    }),
    ("until_the_end", RANDOM, |_, v| v.len() == 10_000),
    ("negated_class", RANDOM, |text, _| text.trim().len() == 50),
    ("rare_calls", RANDOM, |text, _| {
        text == "18446744073709551615 99.50 777 +\n"
    }),
    ("unions", STAR, |_, v| {
        union_find_steps(v, true) > 2000 * 2000 / 5
    }),
    ("unions", REVERSED_STAR, |_, v| {
        union_find_steps(v, false) > 2000 * 2000 / 5
    }),
];

#[test]
fn each_common_format_gets_its_worst_shape_and_reaches_every_bound() {
    if is_missing("g++") {
        return;
    }
    let workspace = with_formats();
    for format in ["word", "tree", "list_and_cell", "grid", "permutations"] {
        workspace.write("format", format);
        stress(&workspace, "false", &["--runs=5"])
            .exits(0)
            .says("also passed")
            .never_says("not reached")
            .never_says("dropped");
    }
    for (format, shape, is_worst) in WORST_INPUTS {
        workspace.write("format", format);
        let text = largest_input(&workspace, shape);
        assert!(
            is_worst(&text, &numbers(&text)),
            "{format} {shape}: {text:.200}"
        );
    }
}

#[test]
fn a_validator_that_the_stand_in_cannot_build_costs_one_line_with_the_compilers_error() {
    if is_missing("g++") {
        return;
    }
    let workspace = with_validator(
        r#"#include "testlib.h"
        int main(int argc, char **argv) { registerValidation(argc, argv); inf.readWord(); }"#,
    );
    workspace.write_script("testcases/a/gen", "echo 1");
    stress(&workspace, "false", &["--runs=1"])
        .exits(0)
        .says("no input was made from the bounds")
        .says("testcases/a/validator.cpp:3:")
        .says("readWord")
        .says("untested");
}

fn with_generator(brute: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.write("src/bin/a.rs", "");
    workspace.run("new", &["--stress", "a"]).exits(0);
    workspace.write_script("testcases/a/brute", brute);
    workspace
}

#[test]
fn a_size_run_compares_the_answers_and_lowers_the_size_of_a_failure() {
    let workspace = with_generator("echo 0");
    let bug = "v[0] >= 700 && v[1..].windows(2).all(|two| two[0] > two[1])";
    stress(&workspace, bug, &["--runs=2"]).exits(0);
    stress(&workspace, bug, &["--runs=2", "--size=3000"])
        .exits(1)
        .says("2 passed, 1 failed")
        .never_says("--uniform");
    assert!(workspace
        .read("testcases/a/stress-1.in")
        .starts_with("700\n"));
    let run = stress(&workspace, "false", &["--runs=2", "--size=3000"]);
    run.exits(0)
        .says("inputs from the generator")
        .never_says("untested");
}

#[test]
fn a_large_input_that_breaks_a_limit_fails_though_the_brute_force_gives_no_answer() {
    let workspace = with_generator("read -r n; [ $n -gt 100 ] || exec echo 0; sleep 100");
    let flags = [
        "--runs=2",
        "--size=3000",
        "--time-limit=0.3",
        "--memory-limit=20",
    ];
    let takes_memory = "v[0] > 100 && std::hint::black_box(vec![1u8; 40 << 20]).is_empty()";
    stress(&workspace, takes_memory, &flags)
        .exits(1)
        .says("MLE");
    assert!(workspace.path("testcases/a/stress-1.no-answer.in").exists());
}

fn with_a_10_mb_case() -> Workspace {
    let workspace = Workspace::new();
    let fails_on_two_lines = r#"fn main() {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        println!("{}", u8::from(text.contains("7\n8\n")));
    }"#;
    workspace.write("src/bin/a.rs", fails_on_two_lines);
    workspace.case(
        "a/1",
        "1\n".repeat(3_333_333) + "7\n8\n" + &"1\n".repeat(1_666_666),
        "0",
    );
    workspace.write_script("testcases/a/brute", "echo 0");
    workspace
}

/// The validator's parent is a worker, and its parent is the judge.
#[test]
#[cfg(target_os = "linux")]
fn a_10_mb_case_shrinks_within_400_mb() {
    let workspace = with_a_10_mb_case();
    let log_peak = r#"grep VmHWM "/proc/$(cut -d ' ' -f 4 /proc/$PPID/stat)/status" >"$0.peak""#;
    workspace.write_script("testcases/a/validator", log_peak);
    workspace.run("stress", &["a/1"]).exits(1).says("shrunk to");
    let peak = workspace.read("testcases/a/validator.peak");
    let kb: u64 = peak.split_whitespace().nth(1).unwrap().parse().unwrap();
    assert!((20 << 10..400 << 10).contains(&kb), "{peak}");
}

#[test]
fn ctrl_c_during_the_shrinking_of_a_large_case_still_shows_the_failure() {
    let workspace = with_a_10_mb_case();
    workspace.write_script("testcases/a/validator", r#"printf x >>"$0.asked""#);
    let script = workspace
        .command("stress", &["a/1"])
        .process_group(0)
        .spawn()
        .unwrap();
    let asked = workspace.path("testcases/a/validator.asked");
    wait_until("the shrinking", || {
        asked.metadata().is_ok_and(|file| file.len() > 1)
    });
    signal("INT", -i64::from(script.id()));
    assert_eq!(finish(script).says("WA   a/").code, None);
}

/// Its only input with a count of n is n ones, so that inputs can be counted.
const ONES_VALIDATOR: &str = r#"#include "testlib.h"
    int main(int argc, char **argv) {
        registerValidation(argc, argv);
        int n = inf.readInt(1, 1000, "n");
        inf.readEoln();
        for (int i = 0; i < n; i++) { inf.readInt(1, 1, "one"); inf.readEoln(); }
        inf.readEof();
    }"#;

#[test]
fn an_input_from_the_bounds_that_the_reference_fails_too_is_neither_passed_nor_saved() {
    if is_missing("g++") {
        return;
    }
    let workspace = with_validator(ONES_VALIDATOR);
    let dropped = "since the accepted reference solution fails there too";
    workspace.write_imported("testcases/a/brute", "read -r n; [ $n = 1 ] && echo 0");
    stress(&workspace, "[false; 2][v[0] as usize]", &["--runs=8"])
        .exits(0)
        .says(dropped)
        .says("also passed: 1 input from the validator's bounds;")
        .says("bounds not reached: n (up to 1 of 1000)")
        .never_says("\n8 passed");

    // It is asked again, though it gave up on a smaller input.
    workspace.write_script("testcases/a/gen", "echo 1; echo 1");
    let gives_up = "read -r n; [ $n -ge 10 ] || exec echo 0; echo MemoryError >&2; exit 1";
    workspace.write_script("testcases/a/brute", gives_up);
    let crashes_at_the_limit = "[false; 1000][v[0] as usize]";
    stress(&workspace, crashes_at_the_limit, &["--runs=1"])
        .exits(0)
        .says(dropped);

    // --size takes nothing away.
    workspace.write_script("testcases/a/brute", "echo 0");
    stress(&workspace, crashes_at_the_limit, &["--runs=1", "--size=1"])
        .exits(1)
        .says("made from the validator's bounds");

    workspace.write_script("testcases/a/brute", r#"exec "${0%/*}/../../bin/a""#);
    let takes_memory = "v[0] == 1000 && std::hint::black_box(vec![1u8; 40 << 20]).is_empty()";
    stress(&workspace, takes_memory, &["--runs=1", "--memory-limit=20"])
        .exits(0)
        .says(dropped);

    // The references differ, so this crash has no answer that shrinking would have to keep.
    let crashes_from_2_to_9 = "read -r n; [ $n = 1 ] || [ $n -ge 10 ] && echo 0";
    workspace.write_script("testcases/a/brute", crashes_from_2_to_9);
    workspace.write_imported("testcases/a/second_reference", "echo 1");
    stress(&workspace, "[false; 2][v[0] as usize]", &["--runs=1"]).exits(1);
    let saved = workspace.read("testcases/a/stress-1.no-answer.in");
    assert_eq!(numbers(&saved)[0], 10);
}
