#!/bin/sh
# Times each module of src/library/ against ac-library-rs on the same work, and
# Dijkstra against a hand-written one, and prints Markdown tables. Cargo fetches
# that crate into a throwaway folder.
# With --lint it only runs clippy on the comparison.

set -eu
project=$(cd "$(dirname "$0")/.." && pwd)
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
mkdir -p "$copy/src" "$copy/benches"
cp -R "$project/src/library" "$project/src/tools" "$copy/src/"
cp -R "$project/benches/library" "$copy/benches/"
cd "$copy"
# With link-time optimisation the crate's code is inlined as if it were pasted too.
cat >Cargo.toml <<'END'
[package]
name = "comparison"
version = "0.0.0"
edition = "2021"
rust-version = "1.70"
autobenches = false

[[bin]]
name = "comparison"
path = "benches/library/comparison.rs"

[dependencies]
ac-library-rs = "=0.2.0"

[profile.release]
lto = true
codegen-units = 1
END
if [ "${1-}" = --lint ]; then
    cargo clippy --quiet -- -D warnings
else
    cargo run --quiet --release
fi
