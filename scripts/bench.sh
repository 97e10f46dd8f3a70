#!/bin/sh
# Usage: scripts/bench.sh [OPTION...] [NAME...]
#        scripts/bench.sh [OPTION...] --size N [NAME]
#
# Prints a Markdown table: each problem's slowest case, its median time on the
# clock, its peak memory, and the ratio to an empty Rust program that takes
# turns with it. A problem that fails its check gets no row.
#
# If you name one problem and it has a format.txt, it then runs on inputs of
# doubling size up to the format's limits, searches for the slowest input there,
# and tells whether the limits hold. An input that it fails on is saved as a case.
#
#   --brute    also time the problem's brute force on that case
#   --size N   skip the table, and take the growing inputs from gen, up to SIZE N
#   --last, --debug, --exact, --jobs N, --time-limit SECONDS, --memory-limit MB   as in check.sh
#
# Exit code: 0 all measured, 1 a solution failed or exceeded a limit, 2 wrong usage or ERR.

set -u
case $0 in /*) self=$0 ;; *) self=./$0 ;; esac
[ ! -L "$self" ] || self=$(readlink -f "$self")
# shellcheck source=scripts/lib/judge.sh
. "${self%/*}/lib/judge.sh"

start_finder bench "$@"
