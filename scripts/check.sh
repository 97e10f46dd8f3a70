#!/bin/sh
# Usage: scripts/check.sh [OPTION...] [NAME...]
#
# Compiles each named problem, or all, and judges it on testcases/NAME/.
# A path such as src/bin/dice.rs works as a name.
#
#   --time-limit SECONDS   in place of the header's limit, or the default 2 s
#   --memory-limit MB      in place of the header's limit, or the default 256 MB
#   --debug                add overflow checks and debug assertions
#   --exact                compare bytes, with no tolerance and no checker
#
# Verdicts: AC right answer, WA wrong answer, RE runtime error, TLE time limit,
# MLE memory limit, OLE output limit, CE compile error, ERR unusable case.
# Exit code: 0 all passed, 1 a solution failed, 2 wrong usage or ERR.

set -u
# shellcheck source=scripts/lib/common.sh
. "${0%check.sh}lib/common.sh"

on_option() {
    judge_option "$@"
}

parse_arguments "$@"
eval "set -- $operands"

for_each_problem check_problem "$@"
report_score
exit "$status"
