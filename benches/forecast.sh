#!/bin/sh
# Sets the estimates of `bench.sh --size` beside measurements, for programs of
# known growth. Each is first cut off by a low limit, and then run to the end.

set -eu
# shellcheck source=benches/workspace.sh
. "$(dirname "$0")/workspace.sh"

# try NAME SIZE LOW_LIMIT EXPRESSION
try() {
    scripts/new.sh "$1" >/dev/null
    scripts/new.sh --stress "$1" >/dev/null
    sed "s/^ *todo!.*/$4/" "src/bin/$1.rs" >edited
    mv edited "src/bin/$1.rs"
    for limit in "$3" 60; do
        printf '%s: ' "$1"
        scripts/bench.sh --size "$2" --time-limit "$limit" "$1" | grep -E ' limits? of '
    done
}

try linear 4000000 0.5 'numbers.iter().map(|x| (1..100).map(|divisor| x % divisor).sum::<i64>()).sum()'
try n_log_n 2000000 0.5 'numbers.iter().fold(std::collections::BTreeSet::new(), |mut set, x| { set.insert(x); set }).len() as i64'
try quadratic 200000 2 'numbers.iter().map(|a| numbers.iter().filter(|b| a < *b).count() as i64).sum()'
try exponential 28 0.5 '(0..1usize << numbers.len()).map(|set| (0..numbers.len()).map(|i| numbers[i] * (set >> i) as i64 % 7).sum::<i64>()).max().unwrap()'
