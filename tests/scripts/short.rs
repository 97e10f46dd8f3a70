//! copy.sh --short: what it removes, and that the program stays the same.

use crate::common::workspace::Workspace;
use crate::common::{is_missing, library_modules};
use crate::copy::copy;

/// A new problem with this code above the reader, and the modules that it names.
fn with_code(url: &str, code: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.run("new", &["a", url]).exits(0);
    let source = workspace.read("src/bin/a.rs");
    let (start, end) = (
        source.find("use input").unwrap(),
        source.find("#[allow(dead").unwrap(),
    );
    workspace.write(
        "src/bin/a.rs",
        format!("{}{code}\n\n{}", &source[..start], &source[end..]),
    );
    workspace.run("use", &["a"]).exits(0);
    workspace.case("a/1", "2\n3 4\n", "7");
    workspace
}

const ONLY_READS: &str = r#"use input::Input;

// My own comment stays.
fn main() {
    let mut input = Input::new();
    let n: usize = input.read();
    let sum: i64 = (0..n).map(|_| input.read::<i64>()).sum();
    println!("{sum}");
}"#;

#[test]
fn short_copies_the_users_text_and_only_the_items_that_it_uses() {
    let with_a_tree = ONLY_READS.replace(
        "let sum: i64 = (0..n).map(|_| input.read::<i64>()).sum();",
        "let mut tree = segment_tree::SegmentTree::new(input.read_vec(n), 0, |a, b| a + b);
        tree.set(0, 3);
        let sum: i64 = tree.fold(..);",
    );
    for (code, most_lines) in [(ONLY_READS, 80), (&with_a_tree, 150)] {
        let workspace = with_code("boj.kr/1", code);
        let whole = workspace.read("src/bin/a.rs");
        assert_eq!(
            copy(&workspace, &[], &["a"])
                .says("--short copies only")
                .stdout,
            whole
        );

        let short = copy(&workspace, &[], &["--short", "a"])
            .exits(0)
            .stdout
            .clone();
        let (own, appended) = short.split_once("mod input").unwrap();
        assert!(whole.starts_with(own) && own.contains(code) && !appended.contains("//"));
        assert!(short.lines().count() <= most_lines, "{short}");
        assert_eq!(workspace.read("src/bin/a.rs"), whole);

        workspace.write("short.rs", appended.replacen(" {", "mod input {", 1));
        if !is_missing("rustfmt") {
            workspace
                .shell("rustfmt --edition 2021 --check short.rs")
                .exits(0);
        }
        workspace.write("src/bin/a.rs", whole.replace('\n', "\r\n"));
        assert_eq!(
            copy(&workspace, &[], &["--short", "a"]).stdout,
            short.replace('\n', "\r\n")
        );
    }
}

#[test]
fn short_keeps_what_unused_code_an_import_or_a_local_build_needs() {
    let code = r#"use number_theory::{gcd, lcm};
        fn unused(input: &mut input::Input) { input.line(); }
        fn main() {
            #[cfg(not(ONLINE_JUDGE))]
            number_theory::is_prime(2);
            let two = modular::Modular::<11>::new(gcd(2, 4) as _);
            println!("{}", two * two + modular::Modular::new(3));
        }"#;
    let workspace = with_code("codeforces.com/contest/1/problem/A", code);
    let run = copy(&workspace, &[], &["--short", "a"]);
    run.exits(0).never_says("does not compile");
    for kept in ["fn lcm", "fn line", "fn is_prime", "Mul for", "Div for"] {
        run.says(kept);
    }
    for dropped in ["fn floor_sum", "fn read_vec", "Binomials"] {
        run.never_says(dropped);
    }

    let source = workspace.read("src/bin/a.rs");
    workspace.write(
        "src/bin/a.rs",
        source.replace("#[cfg(not(ONLINE_JUDGE))]", ""),
    );
    let run = copy(&workspace, &[], &["--short", "a"]);
    run.exits(0)
        .says("Mul for")
        .never_says("Div for")
        .never_says("fn inverse");
}

#[test]
fn the_whole_file_is_taken_if_shortening_would_change_the_program() {
    let workspace = Workspace::new();
    workspace.case("a/1", "", "6");
    for (module, reason) in [
        ("// A comment.\npub fn six() -> u32 { line!() }", "asks for its own line"),
        ("/**/pub fn six() -> u32 { column!() - 25 }", "asks for its own line"),
        ("// A comment.\npub fn six() -> u32 { std::panic::Location::caller().line() }", "asks for its own line"),
        ("macro_rules! six { ($(#[$doc:meta])+) => { 6 } }\npub fn six() -> u32 { six!(/** Needed. */) }", "does not compile"),
    ] {
        workspace.write("src/bin/a.rs", "fn main() { println!(\"{}\", mine::six()) }\n");
        workspace.write("src/library/mine.rs", module);
        workspace.run("use", &["a"]).exits(0);
        let run = copy(&workspace, &[], &["--short", "a"]);
        run.exits(0).says(reason).says("so the whole file is taken");
        assert_eq!(run.stdout, workspace.read("src/bin/a.rs"));
    }
}

/// The short text of this code, with the modules that it names. It must compile as `short`.
#[track_caller]
fn shortened(workspace: &Workspace, code: &str) -> String {
    workspace.write("src/bin/a.rs", code);
    workspace.run("use", &["a"]).exits(0);
    let run = copy(workspace, &[], &["--short", "--force", "a"]);
    run.exits(0).never_says("whole file");
    assert!(run.stdout.starts_with(code), "{}", run.stdout);
    workspace.write("short.rs", &run.stdout);
    workspace.shell("rustc --edition 2021 short.rs").exits(0);
    run.stdout
}

#[test]
fn an_impl_stays_if_a_call_would_mean_another_method_without_it() {
    let workspace = Workspace::new();
    let module = r#"pub struct Minute(pub i64);
        impl std::ops::Deref for Minute { type Target = i64; fn deref(&self) -> &i64 { &self.0 } }
        impl std::fmt::Display for Minute {
            fn fmt(&self, to: &mut std::fmt::Formatter) -> std::fmt::Result { write!(to, "{:02}", self.0) }
        }"#;
    workspace.write("src/library/clock.rs", module);
    let code = r#"use geometry::Point;
        use std::ops::Add;
        impl Point { fn add(&self, _: Point) -> Point { Point::new(0, 0) } }
        fn main() {
            let sum = Point::new(1, 2).add(Point::new(3, 4));
            println!("{} {}", sum.x, clock::Minute(7).to_string());
        }"#;
    assert!(!shortened(&workspace, code).contains("Neg for"));
    assert_eq!(workspace.shell("./short").stdout, "4 07\n");
}

#[test]
fn the_users_own_code_stays_byte_for_byte_and_its_lints_change_nothing() {
    let workspace = Workspace::new();
    let code = r##"#[allow(dead_code, unused_imports, unused_macros)]
mod mine { /* Mine. */ fn unused() {} }
#[allow(dead_code, unused)] fn half() {}
fn main() {
    println!("#[allow(dead_code, unused_imports, unused_macros)] {}", number_theory::gcd(4, 6));
    #[cfg(windows)]
    number_theory::is_prime(2);
}
"##;
    let plain = shortened(&workspace, code);
    assert!(plain.contains("fn is_prime") && !plain.contains("fn floor_sum"));
    for lints in ["#![allow(warnings)]\n", "#![deny(warnings)]\n"] {
        assert_eq!(
            shortened(&workspace, &format!("{lints}{code}")),
            format!("{lints}{plain}")
        );
    }
}

#[test]
fn a_traits_unused_method_stays_and_an_unused_trait_macro_or_module_goes() {
    let workspace = Workspace::new();
    let module = "pub trait Steps { fn twice(self) -> Self; fn thrice(self) -> Self; }
        impl Steps for i64 { fn twice(self) -> i64 { self * 2 } fn thrice(self) -> i64 { tripled(self) } }
        fn tripled(number: i64) -> i64 { number * 3 }
        macro_rules! unused_macro { () => {} }
        pub mod unused_inner { pub struct Unused; impl Clone for Unused { fn clone(&self) -> Self { Unused } } }
        pub fn double<T: Steps>(number: T) -> T { number.twice() }";
    workspace.write("src/library/steps.rs", module);
    workspace.write("src/library/unused_module.rs", "pub fn never_called() {}");
    workspace.write(
        "src/bin/a.rs",
        "fn main() { println!(\"{}\", steps::double(4)) }\n",
    );
    workspace.run("use", &["a", "unused_module"]).exits(0);
    workspace.run("use", &["a"]).exits(0);
    workspace.case("a/1", "", "8");
    let short = copy(&workspace, &[], &["--short", "a"])
        .exits(0)
        .stdout
        .clone();
    assert_eq!(short.matches("fn thrice").count(), 2, "{short}");
    let mut lines = short.lines().filter(|line| !line.starts_with("#[allow"));
    assert!(
        lines.all(|line| !line.to_lowercase().contains("unused")),
        "{short}"
    );
    // The short text is what was checked.
    assert_eq!(workspace.shell("bin/a.short").stdout, "8\n");
}

#[test]
fn each_module_prints_the_same_short_and_whole_on_random_inputs() {
    let workspace = Workspace::new();
    let planted = include_str!("../planted/every_module.rs");
    let (code, _) = planted.split_once("// The test cuts").unwrap();
    let short = shortened(&workspace, code);
    let whole = workspace.read("src/bin/a.rs");
    for module in library_modules() {
        assert!(short.contains(&format!("mod {module} {{")), "{module}");
    }
    assert!(3 * short.len() < 2 * whole.len());
    workspace
        .shell("rustc --edition 2021 -o whole src/bin/a.rs")
        .exits(0);
    let printed = |program: &str| {
        let run = workspace.shell(&format!(
            "for seed in $(seq 40); do echo $seed | ./{program} || exit; done"
        ));
        run.exits(0).stdout.clone()
    };
    let of_whole = printed("whole");
    assert_eq!(of_whole.lines().count(), 40 * library_modules().len());
    assert_eq!(printed("short"), of_whole);
}

#[test]
fn a_destructor_stays_though_nothing_calls_it() {
    let workspace = Workspace::new();
    let module = r#"pub struct Last(pub String);
        impl Drop for Last { fn drop(&mut self) { print!("{}", self.0) } }"#;
    workspace.write("src/library/mine.rs", module);
    shortened(&workspace, "fn main() { drop(mine::Last(6.to_string())) }");
    workspace.shell("./short").prints("6", "");
}

#[test]
fn an_import_for_another_build_stays_and_so_does_the_gap_that_a_comment_made() {
    let workspace = Workspace::new();
    let module = "use std::convert::identity;
        pub fn six() -> u32 { let/* No blank. */six = 6; #[cfg(elsewhere)] identity(six); six }";
    workspace.write("src/library/mine.rs", module);
    shortened(&workspace, "fn main() { mine::six(); }");
    workspace
        .shell("rustc --edition 2021 --cfg elsewhere --emit metadata short.rs")
        .exits(0);
}

#[test]
fn short_keeps_a_live_drop_a_constant_in_a_format_string_and_the_credits() {
    let workspace = Workspace::new();
    workspace.write(
        "Cargo.toml",
        "[package]\r\nrepository = \"https://example.org/me\" # Mine\r\n",
    );
    let module = r#"//! MIT License:
        //! use it freely.

        // A plain comment.
        pub type T = i64;
        pub const INF: i64 = 9;
        pub struct Printer<W: std::fmt::Display>(pub W);
        impl<T: std::fmt::Display> Drop for Printer<T> {
            fn drop(&mut self) { println!("{}", self.0); }
        }
        /// From https://example.org/unused
        pub fn unused() {}"#;
    workspace.write("src/library/printer.rs", module);
    let code = r#"use printer::*;
        fn main() { Printer(7); #[cfg(other)] println!("{INF}"); }"#;
    workspace.write("src/bin/a.rs", code);
    workspace.run("use", &["a"]).exits(0);
    workspace.case("a/1", "", "7");
    let run = copy(&workspace, &[], &["--short", "a"]);
    run.exits(0).says("const INF").says("// use it freely.");
    run.says("// From https://example.org/unused");
    run.says("// Published at https://example.org/me\n");
    run.never_says("plain comment").never_says("fn unused");

    workspace.run("new", &["b"]).exits(0);
    let above_the_reader = "// Published at https://example.org/me\n#[allow(dead_code";
    assert!(workspace.read("src/bin/b.rs").contains(above_the_reader));
}
