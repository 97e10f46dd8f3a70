//! format.txt through the real scripts.

use crate::common::workspace::Workspace;
use crate::common::{problems, ROOT};
use std::path::Path;

const LIST: &str = "n\na[n]\n\n1 ≤ n ≤ 3000\n1 ≤ a_i ≤ 10^9\n";
const FORMAT: &str = "testcases/a/format.txt";

/// It prints `answer`, which may use all the input's numbers, `v`.
fn solve(workspace: &Workspace, answer: &str) {
    let source = format!(
        "fn main() {{
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            let v: Vec<i32> = text.split_whitespace().flat_map(str::parse).collect();
            println!(\"{{}}\", {answer});
        }}"
    );
    workspace.write("src/bin/a.rs", source);
}

fn with_format(format: &str, answer: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.write(FORMAT, format);
    solve(&workspace, answer);
    workspace
}

#[test]
fn a_format_alone_finds_an_overflow_and_its_smallest_input() {
    let workspace = Workspace::new();
    solve(
        &workspace,
        "v[1..].iter().fold(0, |sum, value| sum + value)",
    );
    workspace
        .run("stress", &["a"])
        .exits(2)
        .says("scripts/new.sh --format a");
    workspace.run("new", &["--format", "a"]).exits(0);
    workspace
        .run("stress", &["a"])
        .exits(2)
        .says("still the example");
    workspace.write(FORMAT, LIST);
    workspace.run("new", &["--format", "a"]).says("Kept");

    let run = workspace.run("stress", &["a"]);
    run.exits(1)
        .judges(&["RE a/stress-1"])
        .says("attempt to add with overflow, at src/bin/a.rs:4");
    let input = workspace.read("testcases/a/stress-1.no-answer.in");
    let numbers: Vec<i64> = input.split_whitespace().flat_map(str::parse).collect();
    assert_eq!((numbers[0], numbers[1..].iter().sum::<i64>()), (3, 1 << 31));

    let (_, rest) = run.stdout.split_once(" of: ").unwrap();
    let command = rest.lines().next().unwrap();
    workspace
        .shell(&format!("{command} | bin/a.overflow"))
        .exits(101);
    workspace
        .shell("bin/a.format huge")
        .exits(2)
        .says("such as `large 3`");
}

#[test]
fn a_pass_reaches_the_limits_unless_it_is_uniform_and_makes_the_same_inputs_again() {
    let workspace = with_format(LIST, "v.len()");
    workspace.write_script("testcases/a/brute", r#"tee -a "$0.log" | wc -w"#);
    let inputs_of = |flags: &[&str], said: &str| {
        workspace.write("testcases/a/brute.log", "");
        let run = workspace.run("stress", &[flags, &["--runs=8", "--jobs=1", "a"]].concat());
        run.exits(0)
            .says(said)
            .says("\n8 passed")
            .never_says("not reached");
        workspace.read("testcases/a/brute.log")
    };
    let log = inputs_of(&[], "not compared: 0 inputs");
    for count in [1, 33, 100, 1000, 3000] {
        assert!(log.lines().any(|line| line == count.to_string()), "{count}");
    }
    // Which plans go on after these depends on the times that were measured.
    let again = inputs_of(&[], "slowest plan: ");
    assert!(again.lines().take(100).eq(log.lines().take(100)));

    let run = workspace.run("stress", &["--runs=8", "--uniform", "a"]);
    run.exits(0)
        .says("the limits were not tried")
        .never_says("inputs from format.txt");
}

#[test]
fn each_fault_of_a_format_gets_a_line_of_its_own() {
    let workspace = with_format("n m\r1 ≤ n ≤ 105\r\n1 ≤ m ≤ 109\n", "0");
    workspace.write("case", "1 1\n");
    for (script, arguments) in [("stress", &["a"][..]), ("add", &["a", "case", "case"])] {
        workspace
            .run(script, arguments)
            .says(" testcases/a/format.txt:3: ")
            .never_says("\\n");
    }
}

#[test]
fn a_size_needs_a_generator_and_the_advice_leads_to_one_beside_a_format() {
    let workspace = with_format(LIST, "0");
    let copy = "scripts/lib/templates/gen.rs to testcases/a/gen.rs";
    workspace
        .run("stress", &["--size=9", "a"])
        .exits(2)
        .says(copy);
    workspace.shell(&format!("cp {}", copy.replace(" to ", " ")));
    workspace
        .run("stress", &["--size=9", "a"])
        .says("gen.rs is still the template");
}

#[test]
fn a_small_failure_is_found_before_a_large_one() {
    let workspace = with_format(LIST, "{ assert!(v[0] < 3000); assert!(v[0] != 3); 0 }");
    workspace.run("stress", &["--runs=60", "a"]).exits(1);
    assert_eq!(
        workspace.read("testcases/a/stress-1.no-answer.in"),
        "3\n1 1 1\n"
    );
}

#[test]
fn further_small_inputs_are_tried_only_while_few_lines_of_answers_were_compared() {
    let workspace = with_format("a[2]\n1 ≤ a ≤ 10^9\n", "0");
    workspace.write_script("testcases/a/brute", "echo 0");
    workspace.run("stress", &["--runs=1", "a"]).exits(0);
    let rare_input = workspace.shell("bin/a.format 4 uniform 503").stdout;
    let (rare_value, _) = rare_input.split_once(' ').unwrap();
    // As a number in the solution, it would be drawn on purpose.
    let answer = format!(r#"i32::from(v[0].to_string() == "{rare_value}")"#);

    solve(
        &workspace,
        &format!("format!(\"{{}}\\n\", {answer}).repeat(10)"),
    );
    workspace.write_script("testcases/a/brute", "printf '0\\n%.0s' 0 1 2 3 4 5 6 7 8 9");
    workspace.run("stress", &["a"]).exits(0);

    solve(&workspace, &answer);
    workspace.write_script("testcases/a/brute", "echo 0");
    workspace.run("stress", &["--runs=500", "a"]).exits(0);
    workspace
        .run("stress", &["a"])
        .exits(1)
        .says("4 uniform 503");
}

#[test]
fn an_exponential_brute_force_finds_a_wrong_answer_and_does_not_fail_a_right_one() {
    let workspace = with_format(LIST, "v[1..].iter().max().unwrap()");
    let every_subset = r#"fn main() {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        let v: Vec<i32> = text.split_whitespace().skip(1).flat_map(str::parse).collect();
        let least = |subset: u64| (0..v.len()).filter(|i| subset >> i & 1 == 1).map(|i| v[i]).min();
        println!("{}", (1..1u64 << v.len()).filter_map(least).max().unwrap());
    }"#;
    workspace.write("testcases/a/brute.rs", every_subset);
    let run = workspace.run("stress", &["--runs=60", "a"]);
    run.exits(0).says("since the brute force is too slow there");
    solve(&workspace, "v[1..].iter().take(2).max().unwrap()");
    workspace.run("stress", &["a"]).judges(&["WA a/stress-1"]);
    assert_eq!(workspace.read("testcases/a/stress-1.in"), "3\n1 1 2\n");
}

#[test]
fn the_format_checks_the_stored_cases_and_a_generator_but_check_never_reads_it() {
    let workspace = with_format(LIST, "0");
    workspace.case("a/1", "2\n5 0\n", "0");
    for verb in ["stress", "bench"] {
        workspace
            .run(verb, &["a"])
            .exits(2)
            .says("ERR  a/1")
            .says("does not fit format.txt");
    }
    workspace.case("a/1", "2 \r\n5 1\r\n\r\n", "0");
    workspace.write_script("testcases/a/gen", "echo 2; echo 1");
    workspace
        .run("stress", &["a"])
        .exits(2)
        .says("does not fit format.txt")
        .says("gen 1 1");
    workspace.write_script("testcases/a/gen", "echo 1; echo $1");
    let run = workspace.run("stress", &["--runs=3", "a"]);
    run.exits(0)
        .says("3 small inputs from format.txt")
        .says("\n3 passed");

    workspace.write(FORMAT, "Remember that the input ends with a blank line.\n");
    workspace
        .run("stress", &["a"])
        .exits(2)
        .says("format.txt:1");
    assert_eq!(workspace.run("check", &[]).exits(0).stderr, "");
}

#[test]
fn a_validator_drops_inputs_and_the_summary_counts_them_and_names_the_bound() {
    let workspace = with_format(LIST, "{ assert!(v[0] <= 1000 || v[1] == 1); 0 }");
    workspace.write_script(
        "testcases/a/validator",
        "read -r n; [ $n -le 1000 ] || grep -q '^1 1 1 '",
    );
    let run = workspace.run("stress", &["--runs=2", "a"]);
    run.exits(0)
        .says("inputs from format.txt, which the validator rejects");

    workspace.write_script("testcases/a/validator", "! grep -qw 1000000000");
    solve(&workspace, "0");
    workspace
        .run("stress", &["--runs=2", "a"])
        .exits(0)
        .says("bounds not reached: a (up to 99");
    workspace.write_script("testcases/a/validator", "read -r n; [ $n -le 1000 ]");
    workspace
        .run("stress", &["--runs=2", "a"])
        .exits(2)
        .says("bin/a.format ");
}

#[test]
fn a_stored_case_shrinks_by_the_format() {
    let workspace = with_format(LIST, "100 / (v[1..].iter().max().unwrap() - 77)");
    workspace.case("a/1", "4\n5 77 9 12\n", "0");
    workspace.run("stress", &["a/1"]).judges(&["RE a/stress-1"]);
    assert_eq!(
        workspace.read("testcases/a/stress-1.no-answer.in"),
        "1\n77\n"
    );
}

#[test]
fn bench_takes_its_sizes_and_shapes_from_the_format() {
    let workspace = with_format(LIST, "0");
    workspace
        .run("bench", &["a"])
        .exits(0)
        .says("at 3000 it took")
        .says("falling")
        .never_says("path");
    solve(
        &workspace,
        "{ assert!(v[0] < 3000 || v[1..].windows(2).any(|w| w[0] < w[1]) || v[1] == v[9]); 0 }",
    );
    workspace
        .run("bench", &["a"])
        .exits(1)
        .says("The worst shape is a falling: bin/a.format large a=falling");
    workspace.run("check", &[]).judges(&["RE a/stress-1"]);
}

#[test]
fn the_shipped_formats_fit_their_cases_and_their_solutions_pass() {
    let workspace = Workspace::new();
    let has_format =
        |name: &&str| Path::new(&format!("{ROOT}/testcases/{name}/format.txt")).exists();
    let names: Vec<&str> = problems().into_iter().filter(has_format).collect();
    assert!(names.len() + 2 >= problems().len());
    for name in names {
        workspace.borrow_problem(name);
        workspace.borrow(&format!("testcases/{name}/format.txt"));
        workspace.shell(&format!("cd testcases/{name} && rm gen.rs brute.rs"));
        workspace
            .stress_without_shrinking(&["--runs=4", "--seconds=1", name])
            .exits(0)
            .says("\n4 passed, 0 failed");
    }
}

#[test]
fn a_slow_solution_ends_with_the_budget_and_the_summary_names_the_option() {
    let workspace = with_format(
        LIST,
        "{ std::thread::sleep(std::time::Duration::from_millis(50)); 0 }",
    );
    let run = workspace.run("stress", &["--seconds=1", "a"]);
    run.exits(0)
        .says("not tried, since the time ran out: ")
        .says("--seconds")
        .never_says("not reached")
        .never_says("500 passed");
}

#[test]
fn the_example_is_used_as_it_is_once_a_sample_fits_it() {
    let workspace = Workspace::new();
    solve(&workspace, "0");
    workspace.run("new", &["--format", "a"]).exits(0);
    workspace.case("a/1", "1\n2 1\n5 -5\n", "0");
    workspace
        .run("stress", &["--runs=2", "--uniform", "a"])
        .exits(0);
}
