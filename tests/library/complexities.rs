//! Builds the tests in step_counts/ so that they count their steps, and runs them.

use crate::common::{Run, ROOT};
use std::path::Path;
use std::process::Command;

/// With these, the compiler puts a call of `__sanitizer_cov_trace_pc` in each basic block, which
/// is a run of code without a branch. Fuzzers use the same options. So the modules need no
/// counters of their own, and the steps of std's iterators, heaps and sorts are counted too.
const COUNTING_OPTIONS: [&str; 3] = [
    "-Cpasses=sancov-module",
    "-Cllvm-args=-sanitizer-coverage-level=3",
    "-Cllvm-args=-sanitizer-coverage-trace-pc",
];

#[test]
fn steps_grow_no_faster_than_the_headers_promise() {
    let name = format!("step_counts{}", std::env::consts::EXE_SUFFIX);
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let mut rustc = Command::new("rustc");
    rustc.args([
        "--edition=2021",
        "--test",
        "tests/library/step_counts/main.rs",
    ]);
    rustc.args(COUNTING_OPTIONS).arg("-o").arg(&program);
    Run::of(rustc.current_dir(ROOT)).exits(0);
    // The tests share one counter.
    Run::of(Command::new(program).arg("--test-threads=1")).exits(0);
}
