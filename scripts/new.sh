#!/bin/sh
# Usage: scripts/new.sh [--table] NAME [URL]
#        scripts/new.sh [--table] URL
#        scripts/new.sh --format|--stress|--brute|--validator|--checker|--interactor [NAME]
#
# Creates src/bin/NAME.rs from a template, and testcases/NAME/. A name has
# letters, digits, _ and -. Your work is never overwritten. A template.rs in the
# workspace's root takes the place of ours.
#
#   --table        make the cases, main and solution()'s signature from the pasted
#                  입출력 예 table of a Programmers problem
#   --format       add format.txt to an existing problem, for its statement's input
#                  and constraints; stress.sh and bench.sh make inputs from it
#   --stress       add templates for gen.rs and brute.rs to an existing problem;
#                  with a format, only a brute.rs that reads the input
#   --brute        keep the solution as it is now as brute.rs, as after a TLE
#   --validator    add one for validator.rs, which lets stress.sh shrink any input
#   --checker      add one for checker.rs, where several answers are right
#   --interactor   add one for interactor.rs, which talks to the solution
#
# Exit code: 0 done, 2 wrong usage, or a name that is taken or unusable.

set -u
case $0 in /*) self=$0 ;; *) self=./$0 ;; esac
[ ! -L "$self" ] || self=$(readlink -f "$self")
# shellcheck source=scripts/lib/judge.sh
. "${self%/*}/lib/judge.sh"

# Only the finder can read a format, and a brute force gets its reading code from that.
if has_option --stress "$@" || has_option --brute "$@"; then
    (start_judge has-format "$@")
    case $? in
    0) start_finder new "$@" ;;
    1) ;;
    *) exit 2 ;;
    esac
fi
start_judge new "$@"
