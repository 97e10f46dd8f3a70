#!/bin/sh
# Usage: scripts/stress.sh [OPTION...] [NAME[/CASE]]
#
# Judges a solution against the brute force in testcases/NAME/: on inputs from the
# generators there, on the stored cases, and on inputs at the bounds that a testlib
# validator states. The first input that fails is shrunk, and saved as a case.
# With a validator it shrinks further, and can start from a stored CASE.
# Helpers may be .rs, .cpp, .c, .py or .js files, or executables.
# With no NAME it takes the solution saved last.
#
#   --runs N    how many inputs to try (500)
#   --seed S    the first seed (1)
#   --size N    also try gen's largest inputs at SIZE N: random, sorted, equal and others
#   --uniform   use the generators' plain random inputs: no bias towards bounds and
#               repeated values, and no inputs from the validator's bounds
#   --debug, --exact, --jobs N, --time-limit SECONDS, --memory-limit MB   as in check.sh
#
# Exit code: 0 all passed, 1 the solution failed, 2 wrong usage or ERR.

set -u
case $0 in /*) self=$0 ;; *) self=./$0 ;; esac
[ ! -L "$self" ] || self=$(readlink -f "$self")
# shellcheck source=scripts/lib/judge.sh
. "${self%/*}/lib/judge.sh"

start_judge stress "$@"
