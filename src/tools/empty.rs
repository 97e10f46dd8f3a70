//! What starting a Rust program costs: the yardstick of bench.sh.

fn main() {}
