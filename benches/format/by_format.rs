//! `by_format write FORMAT` prints the largest random input, and `by_format read FORMAT` checks stdin.

// Only these calls of the two folders are used here.
#![allow(dead_code, unused_imports)]

extern crate self as judge;

#[rustfmt::skip]
#[path = "../../src/finder/format/mod.rs"]
mod format;
#[rustfmt::skip]
#[path = "../../src/judge/text/mod.rs"]
mod text;

use format::{Format, Request};
use std::io::{Read, Write};

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let format = Format::parse(&std::fs::read_to_string(&arguments[2]).unwrap()).unwrap();
    if arguments[1] == "write" {
        let request = Request {
            plan: format.usual_plan(),
            highest_count: None,
            seed: 1,
        };
        let written = format.write(&request).unwrap();
        std::io::stdout().write_all(&written.text).unwrap();
    } else {
        let mut input: Vec<u8> = Vec::new();
        std::io::stdin().read_to_end(&mut input).unwrap();
        format.check(&input).unwrap();
    }
}
