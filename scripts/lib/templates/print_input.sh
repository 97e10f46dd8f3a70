#!/bin/sh
# Usage: bin/NAME.format ARGUMENT...
#        bin/NAME.bounds ARGUMENT...
#
# Prints again an input that stress.sh or bench.sh made. Their reports give the
# arguments:
#
#   large 3       the third shape, at the limits
#   1000 3        the same shape, with counts of at most 1000
#   4 biased 66   a small input from seed 66, with counts of at most 4; its values
#                 are biased, uniform or low

set -u
case $0 in /*) self=$0 ;; *) self=./$0 ;; esac
# shellcheck source=scripts/lib/judge.sh
. "${self%/*}/../scripts/lib/judge.sh"

start_finder print-input -- "${script%.*}" "${script##*.}" "$@"
