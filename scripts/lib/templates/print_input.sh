#!/bin/sh
# Usage: bin/NAME.format ARGUMENT...
#        bin/NAME.bounds ARGUMENT...
#
# Prints again an input that stress.sh or bench.sh made. Their reports give the
# arguments:
#
#   large k=lowest a=rising   a plan of a format, at the limits
#   1000 s=aaab letters:WA    another, with counts of at most 1000 and words such as WWWA
#   large 3                   the third plan of a format, or the third shape of a validator
#   4 biased 66 near:100      a small input from seed 66, with counts of at most 4; its values
#                             are biased, uniform or low, and some biased ones are near 100

set -u
case $0 in /*) self=$0 ;; *) self=./$0 ;; esac
# shellcheck source=scripts/lib/judge.sh
. "${self%/*}/../scripts/lib/judge.sh"

start_finder print-input -- "${script%.*}" "${script##*.}" "$@"
