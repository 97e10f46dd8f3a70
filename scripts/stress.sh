#!/bin/sh
# Usage: scripts/stress.sh [OPTION...] [NAME[/CASE]]
#
# Looks for an input that a solution fails on, shrinks it, and saves it as a case.
# Inputs come from format.txt, the generators and a testlib validator's bounds in
# testcases/NAME/, and the stored cases run too. A crash, a TLE, an MLE or an
# overflow needs nothing more. A wrong answer needs a brute force or a checker.
# With a format or a validator, it can also shrink a stored CASE.
# With no NAME it takes the solution saved last.
#
#   --seconds N  the time for the whole run, apart from compiling and shrinking (30)
#   --runs N     try N small inputs, however long that takes (500, if there is time)
#   --seed S     the first seed (1)
#   --size N     also try gen's largest inputs at SIZE N: random, sorted, equal and others
#   --uniform    try only plain random small inputs: turn off the bias towards bounds
#                and equal values, and skip the inputs at the limits
#   --debug, --exact, --jobs N, --time-limit SECONDS, --memory-limit MB   as in check.sh
#
# Exit code: 0 all passed, 1 the solution failed, 2 wrong usage or ERR.

set -u
case $0 in /*) self=$0 ;; *) self=./$0 ;; esac
[ ! -L "$self" ] || self=$(readlink -f "$self")
# shellcheck source=scripts/lib/judge.sh
. "${self%/*}/lib/judge.sh"

start_finder stress "$@"
