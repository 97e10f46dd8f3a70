#!/bin/sh
# Usage: scripts/run.sh [OPTION...] [NAME [CASE]]
#
# Builds a solution as check.sh does, and runs it on a case, on any file, or on
# stdin. Its output passes through whole; time and memory follow on stderr.
# The answer is not checked, and there is no time limit while you type.
# With no NAME it takes the solution saved last.
#
#   --debug, --time-limit SECONDS, --memory-limit MB   as in check.sh
#
# Exit code: 0 it ended well, 1 it did not, 2 wrong usage or ERR.

set -u
case $0 in /*) self=$0 ;; *) self=./$0 ;; esac
[ ! -L "$self" ] || self=$(readlink -f "$self")
# shellcheck source=scripts/lib/judge.sh
. "${self%/*}/lib/judge.sh"

start_judge run "$@"
