//! scripts/import.sh FOLDER, on folders of our own writing in testcase.ac's format.

use crate::common::workspace::Workspace;
use crate::common::{is_missing, Run};

const FOLDER: &str = "theirs/testcase/boj/7";
const METADATA: &str = "\u{feff}title: \"\\\"Twice\\\" $\\\\frac{a}{b}$ */ Time limit: 9 s\"\r
externalLink: https://www.acmicpc.net/problem/7 # a comment\r
authors:\r
  correct_b.rs: 'the contest'\r
timeLimitMs: 1500\r
memoryLimitMb: 64\r
codes:\r
  title: cpp14\r
";
/// It wraps, which an accepted solution may rely on.
const REFERENCE: &str = r#"fn main() {
    let spoiler: u8 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap_or(4);
    println!("{}", spoiler * 2);
}"#;

fn with_folder(files: &[(&str, &str)]) -> Workspace {
    let workspace = Workspace::new();
    workspace.write("theirs/LICENSE", "The collection's terms\n");
    workspace.write(
        "theirs/third_party/testlib/testlib.h",
        "#include <cstdio>\n",
    );
    for (file, text) in files {
        workspace.write(&format!("{FOLDER}/{file}"), text);
    }
    workspace
}

fn import(workspace: &Workspace) -> Run {
    let run = workspace.run("import", &[FOLDER]);
    run.exits(0).never_says("spoiler");
    run
}

#[test]
fn a_folder_becomes_a_problem_and_a_second_import_adds_nothing() {
    let workspace = with_folder(&[
        ("metadata.yaml", METADATA),
        ("correct_a.java", ""),
        ("correct_b.rs", REFERENCE),
        ("correct_c.rs", ""),
        ("rejected_a.rs", ""),
        ("generator.rs", "fn main() {}"),
        ("generator_x.kt", ""),
        ("sample_1.in", "1\n"),
        ("sample_1.out", "2\n"),
        ("sample_2.in", "2\r\n"),
        ("additional_1.in", "200\n"),
        ("additional_2.in", "1\n"),
        ("testcase_1.in.txt", "5\n"),
        ("testcase_1.out.txt", "10  \n"),
        ("singlegen_big.rs", "fn main() { println!(\"100\") }"),
    ]);
    let theirs = workspace.list(FOLDER);
    import(&workspace)
        .says("generator_x.kt is left out")
        .says("no validator");
    let header = "//! Problem: \"Twice\" $\\frac{a}{b}$ */ Time limit: 9 s\n//!\n\
        //! Source: https://www.acmicpc.net/problem/7\n//! Time limit: 1.5 s\n//! Memory limit: 64 MB\n";
    assert!(workspace.read("src/bin/boj_7.rs").starts_with(header));
    let ours = "1.in 1.out SOURCES.txt additional_1.in additional_1.out brute.rs generator_main.rs \
        sample_2.in sample_2.out singlegen_big.in singlegen_big.out singlegen_big.rs testcase_1.in testcase_1.out";
    assert_eq!(workspace.list("testcases/boj_7").join(" "), ours);
    let answers = ["additional_1", "sample_2", "singlegen_big", "testcase_1"];
    let answers = answers.map(|case| workspace.read(&format!("testcases/boj_7/{case}.out")));
    assert_eq!(answers, ["144\n", "4\n", "200\n", "10  \n"]);
    let credits = workspace.read("testcases/boj_7/SOURCES.txt");
    assert!(
        credits.contains("correct_b.rs: the contest") && credits.contains("The collection's terms")
    );

    import(&workspace).never_says("copied");
    assert_eq!(workspace.list("testcases/boj_7").join(" "), ours);
    assert_eq!(workspace.list(FOLDER), theirs);
    assert_eq!(workspace.run("check", &[]).exits(1).stderr, "");
}

#[test]
fn it_goes_from_the_folder_to_the_smallest_input() {
    if is_missing("g++") || is_missing("python3") {
        return;
    }
    let validator = r#"#include "testlib.h"
        int main() { int n; char end; return scanf("%d%c", &n, &end) != 2 || n < 1 || n > 99; }"#;
    let workspace = with_folder(&[
        ("metadata.yaml", METADATA),
        ("correct.py", "print(2 * int(input()))"),
        ("generator_1.py", "print(77)"),
        ("validator.cpp", validator),
    ]);
    import(&workspace).says("no sample");
    workspace.shell("rm -r theirs");
    workspace.write("src/bin/boj_7.rs", REFERENCE.replace("* 2", "% 30 * 2"));
    let run = workspace.run("stress", &["boj_7"]);
    run.exits(1)
        .says("python3 testcases/boj_7/generator_1.py 1");
    assert_eq!(workspace.read("testcases/boj_7/stress-1.in"), "30\n");
}

#[test]
fn a_problem_that_is_here_is_completed_and_nothing_of_the_users_is_replaced() {
    let workspace = with_folder(&[
        ("metadata.yaml", METADATA),
        ("correct.rs", REFERENCE),
        ("validator.cpp", ""),
        ("checker.cpp", ""),
        ("additional_1.in", "3\n"),
    ]);
    let mine = [
        "testcases/testlib.h",
        "testcases/mine/SOURCES.txt",
        "testcases/mine/validator.py",
        "testcases/mine/additional_1.in",
    ];
    mine.iter().for_each(|path| workspace.write(path, "mine"));
    workspace.write("src/bin/mine.rs", "//! Source: boj.kr/7\n");
    workspace.write_script("testcases/mine/brute", "echo wrong");
    import(&workspace).says("kept the existing src/bin/mine.rs");
    assert_eq!(mine.map(|path| workspace.read(path)), ["mine"; 4]);
    let ours = "SOURCES-b.txt SOURCES.txt additional_1-2.in additional_1-2.out additional_1.in brute checker.cpp reference.rs validator.py";
    assert_eq!(workspace.read("testcases/mine/additional_1-2.out"), "6\n");
    assert_eq!(workspace.list("testcases/mine").join(" "), ours);
}

#[test]
fn what_is_missing_is_said_and_the_rest_is_imported() {
    let workspace = with_folder(&[
        ("metadata.yaml", "isSpecialJudge: true"),
        ("additional_1.in", "1\n"),
    ]);
    let run = import(&workspace);
    run.says("no reference")
        .says("no checker")
        .says("additional_1 is left out");
    workspace.case("boj_7/1", "", "1");
    let header = workspace
        .read("src/bin/boj_7.rs")
        .replace("fn main", "fn main() {} fn _unused");
    workspace.write("src/bin/boj_7.rs", header);
    workspace
        .run("check", &[])
        .exits(2)
        .says("only a checker can judge this output");

    let workspace = with_folder(&[
        ("metadata.yaml", "outputOnly: true"),
        ("correct.rs", REFERENCE),
    ]);
    import(&workspace)
        .never_says("no sample")
        .never_says("no generator");
    assert_eq!(workspace.read("testcases/boj_7/no_input.out"), "8\n");

    let workspace = with_folder(&[
        ("correct.rs", "fn spoiler("),
        ("sample_1.in", ""),
        ("generator.rs", "fn main() {}"),
    ]);
    import(&workspace).says("correct.rs is left out: it does not compile");
    assert!(!workspace.path("testcases/boj_7/brute.rs").exists());
}

#[test]
fn an_unusable_folder_is_named_and_the_others_are_still_imported() {
    let workspace = with_folder(&[("metadata.yaml", METADATA)]);
    workspace.write("broken/metadata.yaml", "title: \"open");
    let run = workspace.run("import", &["nowhere", "theirs", "broken", FOLDER]);
    run.exits(2)
        .says("nowhere was not imported")
        .says("not one problem's folder")
        .says("line 1");
    assert_eq!(workspace.list("src/bin"), ["boj_7.rs"]);
}

#[test]
fn metadata_with_cr_line_breaks_keeps_its_limits() {
    let metadata = "title: A\rtimeLimitMs: 1500\rmemoryLimitMb: 64\r";
    let workspace = with_folder(&[("metadata.yaml", metadata)]);
    import(&workspace);
    let source = workspace.read("src/bin/boj_7.rs");
    assert!(source.starts_with("//! Problem: A\n"), "{source}");
    assert!(source.contains("//! Time limit: 1.5 s\n//! Memory limit: 64 MB\n"));
}

#[test]
fn metadata_that_would_be_read_only_in_part_is_refused() {
    for (metadata, cause) in [
        ("title: \"The \"best\" one\"", "line 1"),
        ("timeLimitMs: 1,500", "timeLimitMs is '1,500'"),
        ("memoryLimitMb: 64 MB", "memoryLimitMb is '64 MB'"),
    ] {
        let workspace = with_folder(&[("metadata.yaml", metadata)]);
        workspace.run("import", &[FOLDER]).exits(2).says(cause);
        assert!(workspace.list("src/bin").is_empty());
    }
}

const TWICE: &str = r#"fn main() {
    println!("{}", 2 * std::io::read_to_string(std::io::stdin()).unwrap().trim().parse::<i32>().unwrap());
}"#;

#[test]
fn the_folders_limits_replace_only_the_defaults_that_new_sh_wrote() {
    let workspace = with_folder(&[("metadata.yaml", METADATA)]);
    workspace.run("new", &["boj.kr/7"]).exits(0);
    let fresh = workspace.read("src/bin/boj_7.rs");
    import(&workspace).says("replaced its default limits with the problem's: 1.5 s and 64 MB");
    let fresh = fresh.replace(
        "Problem: boj_7",
        "Problem: \"Twice\" $\\frac{a}{b}$ */ Time limit: 9 s",
    );
    let updated = fresh
        .replace("limit: 2 s", "limit: 1.5 s")
        .replace("256 MB", "64 MB");
    assert_eq!(workspace.read("src/bin/boj_7.rs"), updated);
    import(&workspace).never_says("limits");

    let edited = fresh.replace("limit: 2 s", "limit: 3 s");
    workspace.write("src/bin/boj_7.rs", &edited);
    import(&workspace).says("its limits are 3 s and 256 MB, but the problem's are 1.5 s and 64 MB");
    assert_eq!(workspace.read("src/bin/boj_7.rs"), edited);
}

#[test]
fn only_an_imported_checker_gets_trimmed_texts_and_it_needs_a_brute_force() {
    if is_missing("g++") {
        return;
    }
    let checker = r#"#include <cstdio>
        bool is_trimmed(FILE *file) { return getc(file) == '2' && getc(file) == EOF; }
        int main(int, char **paths) {
            FILE *ans = fopen(paths[3], "r");
            return !is_trimmed(fopen(paths[2], "r")) || !is_trimmed(ans);
        }"#;
    let workspace = with_folder(&[
        ("metadata.yaml", METADATA),
        ("checker.cpp", checker),
        ("sample_1.in", "1\n"),
        ("sample_1.out", "2 \n"),
    ]);
    import(&workspace).says("needs a brute force");
    workspace.write("src/bin/boj_7.rs", TWICE);
    workspace
        .run("check", &[])
        .exits(0)
        .says("testcases/boj_7/checker.cpp decides the verdicts");
    workspace.write_script("testcases/boj_7/gen", "echo 2");
    workspace
        .run("stress", &["--runs=2", "boj_7"])
        .says("not compared: 2 inputs, since there is no brute force");

    workspace.shell("rm testcases/boj_7/SOURCES.txt").exits(0);
    workspace.run("check", &[]).judges(&["WA boj_7/1"]);
}

#[test]
fn the_reference_is_the_first_that_builds_as_pinned_and_passes_the_sample() {
    if is_missing("g++") {
        return;
    }
    let only_old = "#include <cstdio>\nstatic_assert(__cplusplus == 201402L, \"\");\nint main() { puts(\"2\"); }";
    let files = [
        ("metadata.yaml", "codes:\n  correct_c.cpp: cpp14"),
        ("correct_a.rs", "does not compile"),
        ("correct_b.rs", "fn main() { println!(\"3\") }"),
        ("correct_c.cpp", only_old),
        ("sample_1.in", "1\n"),
        ("sample_1.out", "2\n"),
    ];
    let workspace = with_folder(&files);
    import(&workspace)
        .says("correct_a.rs is left out")
        .says("correct_b.rs is left out: it fails the folder's sample_1.in");
    let ours = ["1.in", "1.out", "SOURCES.txt", "brute.cpp"];
    assert_eq!(workspace.list("testcases/boj_7"), ours);
    import(&workspace);
    assert_eq!(workspace.list("testcases/boj_7"), ours);
    workspace
        .shell("echo 1 | scripts/add.sh boj_7")
        .exits(0)
        .says("brute force's answer");
}

#[test]
fn a_folder_with_no_input_gets_three_short_cases_and_keeps_every_generator() {
    if is_missing("python3") {
        return;
    }
    let workspace = with_folder(&[
        ("metadata.yaml", METADATA),
        ("correct.rs", TWICE),
        (
            "generator_a.py",
            "import sys\nprint(max(13 - int(sys.argv[1]), 8))",
        ),
        ("generator_a.rs", "fn main() { println!(\"1\") }"),
    ]);
    import(&workspace).says("generator_a.py, generator_a_rs.rs");
    let read = |file: &str| workspace.read(&format!("testcases/boj_7/generated_{file}"));
    assert_eq!(
        ["1.in", "2.in", "3.in", "3.out"].map(read),
        ["8\n", "9\n", "10\n", "20\n"]
    );

    workspace
        .run("bench", &["--size=9", "boj_7"])
        .exits(2)
        .says("new.sh --stress boj_7");
    workspace
        .run("new", &["--stress", "boj_7"])
        .says("Created testcases/boj_7/gen.rs");
    workspace
        .run("bench", &["--size=9", "boj_7"])
        .exits(2)
        .says("still the template");
}

#[test]
fn a_rare_invalid_input_of_an_imported_generator_is_dropped_and_counted() {
    let generator = "fn main() { let seed = std::env::args().nth(1).unwrap(); assert!(seed != \"7\"); println!(\"{seed}\") }";
    let workspace = with_folder(&[("correct.rs", TWICE), ("generator.rs", generator)]);
    import(&workspace);
    workspace.write("src/bin/boj_7.rs", TWICE);
    workspace.write_script("testcases/boj_7/validator", "! grep -qx 4");
    workspace
        .run("stress", &["--runs=9", "boj_7"])
        .exits(0)
        .says("dropped: 1 small input from the generator, which the validator rejects")
        .says("dropped: 1 small input from the generator, which could not be made")
        .says("9 passed");
    workspace.write_script("testcases/boj_7/validator", "grep -qx '[123]'");
    workspace
        .run("stress", &["--runs=9", "boj_7"])
        .exits(2)
        .says("the validator rejects");
    for (first_valid_seed, code) in [(101, 0), (102, 2)] {
        let validator = format!("grep -qx {first_valid_seed}");
        workspace.write_script("testcases/boj_7/validator", &validator);
        workspace.run("stress", &["--runs=1", "boj_7"]).exits(code);
    }
}

#[test]
fn a_sample_with_a_stored_input_and_another_answer_is_added_and_named() {
    let workspace = with_folder(&[
        ("metadata.yaml", METADATA),
        ("sample_1.in", "1\n"),
        ("sample_1.out", "2\n"),
    ]);
    workspace.case("boj_7/1", "1\n", "3\n");
    import(&workspace).says("cases 1 and 2 have the same input but not the same answer");
    assert_eq!(workspace.read("testcases/boj_7/2.out"), "2\n");
}

#[test]
fn no_case_is_saved_where_the_checker_rejects_the_reference_too() {
    let workspace = with_folder(&[("correct.rs", TWICE)]);
    import(&workspace);
    workspace.write("src/bin/boj_7.rs", TWICE);
    workspace.write_script("testcases/boj_7/gen", "echo 1");
    workspace.write_script("testcases/boj_7/checker", "exit 1");
    let run = workspace.run("stress", &["boj_7"]);
    run.exits(2)
        .says("rejects the reference solution's own answer");
    assert!(!workspace.path("testcases/boj_7/stress-1.in").exists());
}

#[test]
fn an_input_that_the_validator_rejects_does_not_become_a_short_case() {
    let generator = r#"fn main() { println!("{}", std::env::args().nth(1).unwrap()) }"#;
    let workspace = with_folder(&[("correct.rs", TWICE), ("generator.rs", generator)]);
    workspace.write_script("testcases/boj_7/validator", "! grep -qx 1");
    import(&workspace);
    assert_eq!(workspace.read("testcases/boj_7/generated_1.in"), "2\n");
}

#[test]
fn a_checker_of_the_users_gets_untrimmed_texts_beside_imported_helpers() {
    let workspace = with_folder(&[("correct.rs", TWICE)]);
    import(&workspace);
    workspace.write("src/bin/boj_7.rs", TWICE);
    workspace.case("boj_7/1", "1\n", "2 \n");
    workspace.write_script("testcases/boj_7/checker", r#"grep -qx '2 ' "$3""#);
    workspace.run("check", &[]).exits(0);
}

#[test]
fn a_reference_may_differ_from_the_sample_if_the_checker_accepts_it() {
    let workspace = with_folder(&[
        ("correct.rs", TWICE),
        ("sample_1.in", "1\n"),
        ("sample_1.out", "-2\n"),
    ]);
    workspace.write_script("testcases/boj_7/checker", "exit 0");
    import(&workspace).says("copied testlib.h, brute.rs");
}

#[test]
fn an_imported_checker_gets_trimmed_texts_already_when_it_judges_the_reference() {
    if is_missing("g++") {
        return;
    }
    let accepts_one_letter = r#"#include <cstdio>
        int main(int, char **paths) {
            FILE *output = fopen(paths[2], "r");
            return getc(output) == EOF || getc(output) != EOF;
        }"#;
    let workspace = with_folder(&[
        ("checker.cpp", accepts_one_letter),
        ("correct.rs", TWICE),
        ("sample_1.in", "1\n"),
        ("sample_1.out", "3\n"),
    ]);
    import(&workspace).says("checker.cpp, brute.rs");
    let credits = workspace.read("testcases/boj_7/SOURCES.txt");
    assert!(credits.contains("checker.cpp is a copy") && credits.contains("brute.rs is a copy"));
    assert!(!workspace.path("testcases/boj_7/SOURCES-b.txt").exists());
}

#[test]
fn a_reference_that_is_here_already_is_not_deleted_when_it_fails_a_sample() {
    let workspace = with_folder(&[("correct.rs", TWICE)]);
    import(&workspace);
    workspace.write(&format!("{FOLDER}/sample_1.in"), "1\n");
    workspace.write(&format!("{FOLDER}/sample_1.out"), "3\n");
    import(&workspace).says("delete testcases/boj_7/brute.rs and import again");
    assert!(workspace.path("testcases/boj_7/brute.rs").exists());
}

#[test]
fn any_other_case_with_a_stored_input_and_another_answer_is_added_too() {
    let workspace = with_folder(&[
        ("metadata.yaml", METADATA),
        ("testcase_1.in", "1\n"),
        ("testcase_1.out", "2\n"),
    ]);
    workspace.case("boj_7/1", "1\n", "3\n");
    import(&workspace);
    assert_eq!(workspace.read("testcases/boj_7/testcase_1.out"), "2\n");
}

#[test]
fn a_reference_must_pass_every_given_case_and_a_second_one_must_agree_with_it() {
    let wrong_on = |number: u8| {
        TWICE.replace(
            ".unwrap());",
            &format!(".map(|n| n + i32::from(n == {number})).unwrap());"),
        )
    };
    let generator = r#"fn main() { println!("{}", std::env::args().nth(1).unwrap()) }"#;
    let workspace = with_folder(&[
        ("correct_a.rs", &wrong_on(2)),
        ("correct_b.rs", &wrong_on(3)),
        ("correct_c.rs", TWICE),
        ("generator.rs", generator),
        ("additional_1.in", "2\n"),
        ("additional_1.out", "4\n"),
        ("additional_2.in", "3\n"),
    ]);
    import(&workspace)
        .says("correct_a.rs is left out: it fails the folder's additional_1.in")
        .says("brute.rs, second_reference.rs")
        .says("additional_2 is left out: the folder's reference solutions give different answers");
    workspace.write("src/bin/boj_7.rs", TWICE);
    let run = workspace.run("stress", &["--runs=5", "boj_7"]);
    run.exits(0)
        .says("dropped: 1 input, since the folder's two")
        .says("4 passed");

    workspace.case("boj_7/1", "3\n", "6\n");
    workspace.write("src/bin/boj_7.rs", wrong_on(1));
    workspace
        .run("stress", &["boj_7"])
        .exits(2)
        .says("conflict: testcases/boj_7/1.out");
}

#[test]
fn a_reference_has_no_file_while_it_is_tested() {
    let looks_for_itself = r#"fn main() {
        let folder = std::io::read_to_string(std::io::stdin()).unwrap();
        println!("{}", std::path::Path::new(&folder).join("brute.rs").exists());
    }"#;
    let workspace = with_folder(&[
        ("correct.rs", looks_for_itself),
        ("sample_1.out", "false\n"),
    ]);
    let folder = workspace.path("testcases/boj_7").display().to_string();
    workspace.write(&format!("{FOLDER}/sample_1.in"), folder);
    import(&workspace).says("brute.rs").never_says("left out");
}

#[test]
fn several_right_answers_need_a_checker_also_in_a_problem_that_was_here() {
    let workspace = with_folder(&[
        ("metadata.yaml", "isSpecialJudge: true"),
        ("correct.rs", TWICE),
    ]);
    workspace.write("src/bin/boj_7.rs", TWICE.replace("2 *", "3 *"));
    import(&workspace);
    workspace.write_script("testcases/boj_7/gen", "echo 1");
    workspace
        .run("stress", &["--runs=3", "boj_7"])
        .exits(0)
        .says("not compared: 3 inputs")
        .says("new.sh --checker");
    assert!(!workspace.path("testcases/boj_7/stress-1.in").exists());

    let with_tolerance = format!(
        "//! Tolerance: 1e-6\n{}",
        workspace.read("src/bin/boj_7.rs")
    );
    workspace.write("src/bin/boj_7.rs", with_tolerance);
    workspace.case("boj_7/1", "1\n", "2\n");
    workspace.run("check", &[]).judges(&["WA boj_7/1"]);
}

#[test]
fn a_reference_that_crashes_on_a_given_case_is_left_out() {
    let workspace = with_folder(&[
        ("correct.rs", TWICE),
        ("sample_1.in", "no number\n"),
        ("sample_1.out", "0\n"),
    ]);
    import(&workspace).says("correct.rs is left out: it fails the folder's sample_1.in");
    assert!(!workspace.path("testcases/boj_7/brute.rs").exists());
}

#[test]
fn an_input_that_the_reference_overflows_on_does_not_become_a_case() {
    if is_missing("gcc") {
        return;
    }
    let doubles = r#"#include <stdio.h>
        int main() { int n; scanf("%d", &n); printf("%d\n", n + n); }"#;
    let workspace = with_folder(&[
        ("correct.c", doubles),
        ("additional_1.in", "3\n"),
        ("additional_2.in", "2000000000\n"),
    ]);
    import(&workspace).says("additional_2 is left out: a signed integer overflows");
    assert_eq!(
        workspace.list("testcases/boj_7").join(" "),
        "SOURCES.txt additional_1.in additional_1.out brute.c"
    );
}
