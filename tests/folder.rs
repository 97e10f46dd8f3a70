//! scripts/import.sh FOLDER, on folders of our own writing in testcase.ac's format.
#![cfg(unix)]

mod common;

use common::workspace::Workspace;
use common::{is_missing, Run};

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
        ("testcase_1.out.txt", "stored\n"),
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
    assert_eq!(answers, ["144\n", "4\n", "200\n", "stored\n"]);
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
        .exits(1)
        .says("this WA may be false");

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
    import(&workspace).says("brute.rs does not compile");
    workspace
        .run("stress", &["boj_7"])
        .exits(2)
        .says("does not compile")
        .never_says("spoiler");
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
