//! Helpers in C++, C, Python and JavaScript.

use crate::common::workspace::Workspace;
use crate::common::{is_missing, Run};

/// Each reads `say N` from /dev/stdin, and counts to N by recursion.
const DEEP_BRUTE_FORCES: [(&str, &str, &str); 4] = [
    (
        "g++",
        "cpp",
        r#"#include <cstdio>
        #if !defined(ONLINE_JUDGE) || !defined(BOJ) || __cplusplus <= 201703L
        #error not built as on a judge
        #endif
        int count(int n) { volatile int one = 1; return n ? count(n - 1) + one : 0; }
        int main() { int n; fscanf(fopen("/dev/stdin", "r"), "say %d", &n); printf("%d\n", count(n)); }"#,
    ),
    (
        "gcc",
        "c",
        r#"#include <math.h>
        #include <stdio.h>
        int main(void) { int class; scanf("say %d", &class); printf("%.0f\n", cbrt(pow(class, 3))); }"#,
    ),
    (
        "python3",
        "py",
        "def count(n): return n and count(n - 1) + 1\nif __name__ == '__main__': print(count(int(open('/dev/stdin').read()[4:])))",
    ),
    (
        "node",
        "js",
        "const count = (n) => n && count(n - 1) + 1;
        if (require.main === module) console.log(count(+require('fs').readFileSync('/dev/stdin', 'utf8').slice(4)));",
    ),
];

fn with_a_case() -> Workspace {
    let workspace = Workspace::with_puppet();
    workspace.case("puppet/1", "say 3\n", "3\n");
    workspace
}

#[test]
fn a_brute_force_in_each_language_reads_dev_stdin_and_recurses_deeply() {
    for (program, extension, source) in DEEP_BRUTE_FORCES {
        if is_missing(program) {
            continue;
        }
        let workspace = Workspace::with_puppet();
        let file = format!("brute.{extension}");
        workspace.write(
            &format!("testcases/puppet/{file}"),
            format!("\u{feff}{}", source.replace('\n', "\r\n")),
        );
        workspace.write_script("testcases/puppet/gen", "echo say 30000$1");
        workspace.run("stress", &["--runs=2", "puppet"]).exits(0);
        assert_eq!(workspace.list("testcases/puppet"), [&file, "gen"]);
    }
}

#[test]
fn an_uncaught_exception_in_a_checker_is_err_and_quotes_no_source() {
    let in_a_thread = "import threading\nthreading.Thread(target=lambda: 1 / 0).start()";
    for (program, file, source, verdict) in [
        (
            "python3",
            "checker.py",
            "import sys\nsys.exit(open(sys.argv[2]).read() != '3\\n')",
            "AC",
        ),
        ("python3", "checker.py", "exit(1)", "WA"),
        ("python3", "checker.py", "1 / 0 # spoiler", "ERR"),
        ("python3", "checker.py", "def spoiler(", "ERR"),
        ("python3", "checker.py", in_a_thread, "ERR"),
        ("python3", "checker.py", "\n", "ERR"),
        (
            "node",
            "checker.js",
            "process.exit(process.argv.length - 5)",
            "AC",
        ),
        ("node", "checker.js", "process.exit(1)", "WA"),
        ("node", "checker.js", "null.x // spoiler", "ERR"),
        ("node", "checker.js", "function spoiler(", "ERR"),
        ("node", "checker.js", "(async () => null.x)()", "ERR"),
    ] {
        if !is_missing(program) {
            let workspace = with_a_case();
            workspace.write(&format!("testcases/puppet/{file}"), source);
            let run = workspace.run("check", &[]);
            assert!(
                run.never_says("spoiler").stdout.starts_with(verdict),
                "{source}: {run:?}"
            );
        }
    }
}

#[test]
fn a_build_is_kept_until_a_header_that_it_reaches_changes() {
    if is_missing("g++") {
        return;
    }
    let workspace = with_a_case();
    workspace.write(
        "testcases/puppet/checker.cpp",
        "#include \"own.h\"\nint main() { return CODE; }",
    );
    workspace.write("testcases/puppet/own.h", "# include <testlib.h>");
    let run = workspace.run("check", &[]);
    run.exits(2).says("needs testlib.h: get it from");
    assert_eq!(run.stdout.lines().count(), 3);

    workspace.write("testcases/testlib.h", "#define CODE 0");
    workspace
        .run("check", &[])
        .exits(0)
        .says("building testcases/puppet/checker.cpp");
    workspace.run("check", &[]).exits(0).never_says("building");
    workspace.write("testcases/testlib.h", "#define CODE 1");
    workspace.run("check", &[]).exits(1);
    workspace.write("testcases/puppet/testlib.h", "");
    let run = Run::of(workspace.command("check", &[]).env("CXX", "g++ -DCODE=0"));
    run.exits(0);
    let run = workspace.run("check", &[]);
    run.exits(2)
        .says("does not compile")
        .says("CODE")
        .never_says("int main");
}

#[test]
fn what_is_missing_is_named_in_one_line() {
    let workspace = with_a_case();
    let like_apples =
        "echo \"a.cpp:1:10: fatal error: 'boost/rational.hpp' file not found\" >&2; exit 1";
    workspace.write_script("tools/clang++", like_apples);
    workspace.write_script("tools/python3", "exit 127");
    for (file, compiler, advice) in [
        (
            "checker.py",
            "",
            "cannot run testcases/puppet/checker.py: install python3",
        ),
        ("checker.cpp", "clang++", "needs boost: install Boost"),
        (
            "checker.cpp",
            "no-such-compiler",
            "CXX names no-such-compiler",
        ),
    ] {
        workspace.write(&format!("testcases/puppet/{file}"), "text");
        let run = Run::of(
            workspace
                .command_with_tools("check", &[])
                .env("CXX", compiler),
        );
        run.exits(2).judges(&["ERR puppet"]).says(advice);
        assert_eq!(run.stdout.lines().count(), 3);
    }
}

#[test]
fn rust_wins_over_an_executable_and_that_over_other_sources() {
    let workspace = with_a_case();
    workspace.write("testcases/puppet/checker.cpp", "does not compile");
    workspace.write_script("testcases/puppet/checker", "exit 1");
    assert_eq!(
        workspace.run("check", &[]).exits(1).stderr,
        "check.sh: testcases/puppet/checker decides the verdicts\n"
    );
    workspace.write("testcases/puppet/checker.rs", "fn main() {}");
    workspace.run("check", &[]).exits(0);
}

#[test]
fn further_generators_get_the_seed_alone_and_are_built_only_when_their_turn_comes() {
    let workspace = Workspace::with_puppet();
    let log = r#"echo "${0##*/}" "$@" >>"${0%/*}/log"; echo say 1"#;
    workspace.write_script("testcases/puppet/gen", log);
    workspace.write_script("testcases/puppet/generator_a", log);
    workspace.write_script("testcases/puppet/brute", "echo 1");
    workspace.case("puppet/generator_1", "say 1\n", "1");
    workspace
        .run("stress", &["--runs=5", "--jobs=1", "puppet"])
        .exits(0);
    let calls = "gen 1 1\ngen 2 25\ngenerator_a 3\ngenerator_a 4\ngen 5 100\n";
    assert_eq!(workspace.read("testcases/puppet/log"), calls);

    let with_random = r#"#[path = "../../src/tools/random.rs"] mod random;
        fn main() { println!("say {}", random::from_args().1) }"#;
    workspace.write("testcases/puppet/generator_b.rs", with_random);
    let run = workspace.stress_without_shrinking(&["--runs=3", "puppet"]);
    run.exits(1)
        .says("printed \"100\"")
        .says("bin/puppet.generator_b 3\n");

    workspace.write("testcases/puppet/generator_b.rs", "does not compile");
    workspace
        .run("stress", &["--runs=3", "puppet"])
        .exits(2)
        .says("does not compile");
    workspace.shell("rm testcases/puppet/*.in testcases/puppet/*.out");
    workspace.write_script("testcases/puppet/brute", "echo 2");
    workspace
        .stress_without_shrinking(&["--runs=3", "puppet"])
        .exits(1);
}

#[test]
fn python_prints_any_integer_and_hashes_alike_in_every_run() {
    if is_missing("python3") {
        return;
    }
    let workspace = Workspace::with_puppet();
    workspace.write("testcases/puppet/brute.py", "print(10 ** 5000, hash('a'))");
    for _ in 0..2 {
        workspace.shell("echo x | scripts/add.sh puppet").exits(0);
    }
    let answer = workspace.read("testcases/puppet/1.out");
    assert!(answer.starts_with(&format!("1{} ", "0".repeat(5000))));
    assert_eq!(answer, workspace.read("testcases/puppet/2.out"));
}

#[test]
fn a_mistake_in_a_validator_is_its_own_failure_and_the_paste_is_kept() {
    for (program, file, source, is_mistake) in [
        ("python3", "validator.py", "def f(", true),
        ("python3", "validator.py", "misspelt()", true),
        ("python3", "validator.py", "assert int(input()) > 5", false),
        ("node", "validator.js", "function f(", true),
        ("node", "validator.js", "misspelt()", true),
        ("node", "validator.js", "BigInt('x')", false),
    ] {
        if is_missing(program) {
            continue;
        }
        let workspace = Workspace::with_puppet();
        workspace.write(&format!("testcases/puppet/{file}"), source);
        let run = workspace.shell("echo 1 | scripts/add.sh puppet");
        run.exits(2).says(if is_mistake {
            "the validator failed"
        } else {
            "rejects the input"
        });
        workspace
            .shell("printf 'a\\tb\\n2\\t2' | scripts/add.sh --table puppet")
            .exits(2);
        let files = workspace.list("testcases/puppet").len();
        assert_eq!(files, if is_mistake { 4 } else { 1 }, "{source}");
    }
}

#[test]
fn our_bits_header_serves_only_a_compiler_that_has_none() {
    if is_missing("g++") {
        return;
    }
    let workspace = with_a_case();
    workspace.write("scripts/lib/include/bits/stdc++.h", "#define CODE 1");
    let checker = "#include <bits/stdc++.h>\n#ifndef CODE\n#define CODE 0\n#endif\nint main() { return CODE; }";
    workspace.write("testcases/puppet/checker.cpp", checker);
    Run::of(workspace.command("check", &[]).env("CXX", "g++ -nostdinc")).exits(1);
    if Run::of(std::process::Command::new("g++").arg("--version"))
        .stdout
        .contains("Free Software")
    {
        workspace.run("check", &[]).exits(0);
    }
}

#[test]
fn cpp_is_built_with_o2_and_a_testlib_program_with_og() {
    if is_missing("g++") {
        return;
    }
    let workspace = with_a_case();
    let log = r#"echo "$@" >"$0.arguments"; PATH=${PATH#*:} exec g++ "$@""#;
    workspace.write_script("tools/g++", log);
    workspace.write("testcases/testlib.h", "");
    for (include, flag) in [("", " -O2 "), ("#include \"testlib.h\"", " -Og ")] {
        workspace.write(
            "testcases/puppet/checker.cpp",
            format!("{include}\nint main() {{}}"),
        );
        Run::of(workspace.command_with_tools("check", &[]).env("CXX", "g++")).exits(0);
        let arguments = workspace.read("tools/g++.arguments");
        assert!(arguments.contains(flag), "{arguments}");
    }
}
