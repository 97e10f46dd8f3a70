#!/bin/sh
# Usage: scripts/add.sh [NAME] [INPUT [ANSWER]]
#        scripts/add.sh --table [NAME]
#
# Saves the next numbered case in testcases/NAME/, from these files or from what
# you paste. With no answer it takes the brute force's, and never the solution's.
# An input that does not fit the format, or that the validator rejects, is
# refused. Nothing is ever overwritten.
# With no NAME it takes the solution saved last.
#
#   --table   save a case for each row of a pasted Programmers table
#
# Exit code: 0 saved, 2 wrong usage or ERR.

set -u
case $0 in /*) self=$0 ;; *) self=./$0 ;; esac
[ ! -L "$self" ] || self=$(readlink -f "$self")
# shellcheck source=scripts/lib/judge.sh
. "${self%/*}/lib/judge.sh"

# Only the finder can read a format.
(start_judge has-format "$@")
case $? in
0) start_finder add "$@" ;;
1) start_judge add "$@" ;;
*) exit 2 ;;
esac
