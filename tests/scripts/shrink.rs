//! Planted bugs through the real scripts/stress.sh, with generators that use random.rs.

use crate::common::workspace::{finish, signal, wait_until, Workspace};
use std::os::unix::process::CommandExt;

const LIST: &str = "let n = random.between(1, size);
    println!(\"{n}\\n{}\", random.line(n, 1, 1_000_000_000));";

/// The right answer is 0, and the solution prints 1 where `bug` holds for its values `v`.
fn plant(workspace: &Workspace, bug: &str) {
    let source = format!(
        "fn main() {{
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            let v: Vec<i64> = text.split_whitespace().skip(1).flat_map(str::parse).collect();
            println!(\"{{}}\", u8::from({bug}));
        }}"
    );
    workspace.write("src/bin/a.rs", source);
    let _ = std::fs::remove_file(workspace.path("testcases/a/stress-1.in"));
    let _ = std::fs::remove_file(workspace.path("testcases/a/stress-1.out"));
}

fn with_generator(body: &str, brute: &str) -> Workspace {
    let workspace = Workspace::new();
    let source = format!(
        "#[path = \"../../src/tools/random.rs\"] mod random;
        fn main() {{ let (mut random, size) = random::from_args(); {body} }}"
    );
    workspace.write("testcases/a/gen.rs", source);
    workspace.write_script("testcases/a/brute", brute);
    workspace
}

#[test]
fn the_default_run_finds_what_uniform_draws_miss_and_saves_the_smallest_input() {
    let workspace = with_generator(LIST, "echo 0");
    for (bug, smallest) in [
        ("v.contains(&1_000_000_000)", "1\n1000000000\n".to_string()),
        ("v.windows(2).any(|w| w[0] == w[1])", "2\n1 1\n".to_string()),
        ("v.len() == 100", format!("100\n{}\n", ["1"; 100].join(" "))),
    ] {
        plant(&workspace, bug);
        workspace.run("stress", &["--debug", "a"]).exits(1);
        assert_eq!(workspace.read("testcases/a/stress-1.in"), smallest);
    }
    plant(&workspace, "v.contains(&1_000_000_000)");
    let run = workspace.run("stress", &["--debug", "--uniform", "--runs=20", "a"]);
    run.exits(0);
}

#[test]
fn by_default_there_are_500_runs_from_seed_1_and_every_second_is_biased() {
    let log = r#"let arguments: Vec<String> = std::env::args().collect();
        let is_biased = !std::env::var("GEN_STEER").unwrap().is_empty();
        println!("{} {is_biased} {}", arguments[1], random.between(1, size));"#;
    let workspace = with_generator(log, r#"cat >>"$0.log"; echo 0"#);
    plant(&workspace, "false");
    workspace.run("stress", &["--jobs=1", "a"]).exits(0);
    let log = workspace.read("testcases/a/brute.log");
    assert_eq!(log.lines().count(), 500);
    for (seed, line) in (1..).zip(log.lines()) {
        assert!(
            line.starts_with(&format!("{seed} {} ", seed % 2 == 0)),
            "{line}"
        );
    }
}

#[test]
fn a_wrong_answer_shrinks_neither_into_a_crash_nor_past_the_brute_force() {
    let workspace = with_generator(
        LIST,
        "read -r n; [ $n != 3 ] || grep -q .......... && echo 0",
    );
    // Shorter lists crash, once their first value is small.
    plant(
        &workspace,
        "{ assert!(v.len() > 2 || v[0] > 9); v.len() > 2 }",
    );
    let run = workspace.run("stress", &["--debug", "--uniform", "a"]);
    run.exits(1).judges(&["WA a/stress-1"]);
    let input = workspace.read("testcases/a/stress-1.in");
    // The brute force fails on three values that take fewer than ten bytes.
    assert!(input.starts_with("3\n") && input.len() >= 13, "{input}");
}

#[test]
fn a_right_solution_passes_though_a_bias_stalls_the_generator_or_the_brute_force() {
    let distinct = "let (n, top) = (random.between(1, size), random.between(1, 1_000_000_000));
        let mut seen = std::collections::BTreeSet::new();
        while (seen.len() as i64) < n { seen.insert(random.between(1, top)); }
        println!(\"{n} {top}\");";
    let workspace = with_generator(
        distinct,
        "read -r n top; [ $n != 100 ] || sleep 0.7; echo 0",
    );
    plant(&workspace, "v.is_empty()");
    let flags = ["--debug", "--runs=20", "--time-limit=0.1", "a"];
    let run = workspace.run("stress", &flags);
    run.exits(0)
        .says("20 passed, 0 failed")
        .says("small inputs from the generator, which could not be made");
}

#[test]
fn a_biased_input_gets_a_fifth_of_the_helpers_time() {
    let slow_if_biased = r#"if std::env::var("GEN_STEER").unwrap() != "" {
            std::thread::sleep(std::time::Duration::from_millis(2500));
        }
        println!("{}", random.between(1, size));"#;
    let workspace = with_generator(slow_if_biased, "echo 0");
    plant(&workspace, "false");
    let run = workspace.run("stress", &["--runs=2", "--time-limit=0.1", "a"]);
    run.exits(0)
        .says("dropped: 1 small input from the generator");
}

#[test]
fn ctrl_c_while_shrinking_saves_and_shows_the_best_so_far() {
    let stall = r#"[ ! -e "$0.ran" ] || { : >"$0.stalls"; sleep 100; }; : >"$0.ran"; echo 0"#;
    let workspace = with_generator(LIST, stall);
    plant(&workspace, "!v.is_empty()");
    let mut command = workspace.command("stress", &["--debug", "a"]);
    let script = command.process_group(0).spawn().unwrap();
    wait_until("the shrinking", || {
        workspace.path("testcases/a/brute.stalls").exists()
    });
    signal("INT", -i64::from(script.id()));
    let run = finish(script);
    assert_eq!(run.judges(&["WA a/stress-1"]).code, None);
    assert_eq!(
        workspace.read("testcases/a/stress-1.in"),
        workspace.shell("bin/a.gen 1 1").stdout
    );
    workspace.assert_tidy();
}
