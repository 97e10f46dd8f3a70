#!/bin/sh
# Usage: scripts/stress.sh [OPTION...] [NAME[/CASE]]
#
# Judges a solution against the brute force in testcases/NAME/, on inputs from
# the generators there. A failing input is shrunk, and saved as a case.
# With a validator it shrinks further, and can start from a stored CASE.
# Helpers may be .rs, .cpp, .c, .py or .js files, or executables.
# With no NAME it takes the solution saved last.
#
#   --runs N    how many inputs to try (500)
#   --seed S    the first seed (1)
#   --uniform   do not bias any run towards bounds and repeated values
#   --debug, --exact, --jobs N, --time-limit SECONDS, --memory-limit MB   as in check.sh
#
# Exit code: 0 all passed, 1 the solution failed, 2 wrong usage or ERR.

set -u
case $0 in /*) self=$0 ;; *) self=./$0 ;; esac
[ ! -L "$self" ] || self=$(readlink -f "$self")
# shellcheck source=scripts/lib/judge.sh
. "${self%/*}/lib/judge.sh"

start_judge stress "$@"
