#!/bin/sh
# Usage: scripts/import.sh FOLDER...
#        scripts/import.sh [--port N]
#
# Creates src/bin/NAME.rs and testcases/NAME/ from each folder in testcase.ac's
# format, with its cases, generators, reference solution, validator and checker.
# With no FOLDER it listens on this computer, until Ctrl-C, for the problems that
# the browser extension Competitive Companion sends.
# An existing solution, helper or case is kept. Only default limits in a header
# are replaced, by the problem's own.
#
#   --port N   in place of 10043; add N to the extension's custom ports
#
# Exit code: 0 imported, 2 wrong usage, an unusable folder or an unusable port.

set -u
case $0 in /*) self=$0 ;; *) self=./$0 ;; esac
[ ! -L "$self" ] || self=$(readlink -f "$self")
# shellcheck source=scripts/lib/judge.sh
. "${self%/*}/lib/judge.sh"

start_finder import "$@"
