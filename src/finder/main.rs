//! The finder, which finds further cases: `finder ROOT VERB [ARGUMENT...]`.
//! docs/development.md says what each folder holds.

// Cargo does not know `judge_is_a_library`, and Rust 1.70 does not know that lint.
#![allow(unknown_lints, unexpected_cfgs)]

mod bench;
mod commands;
mod format;
mod import;
mod inputs;
mod reading_code;
mod shrink;
mod stress;
mod trial;

#[rustfmt::skip]
#[path = "../tools/random.rs"]
mod random;

// The scripts link the judge as a library. One Cargo target cannot use another, so there the
// judge's modules join this crate, and `judge::` leads to them.
#[cfg(not(judge_is_a_library))]
#[path = "../judge/main.rs"]
mod judge_modules;
#[cfg(not(judge_is_a_library))]
extern crate self as judge;
#[cfg(not(judge_is_a_library))]
use judge_modules::*;

pub fn main() -> std::process::ExitCode {
    judge::start(commands::run)
}
