#!/bin/sh
# Usage: scripts/use.sh [NAME] [MODULE...]
#        scripts/use.sh --list
#
# Appends src/library/MODULE.rs to a solution as `mod MODULE { ... }`, with the
# modules that it needs. With no MODULE it takes those that the code names and
# lacks. Nothing that the file already holds is changed.
# With no NAME it takes the solution saved last.
#
#   --list   show the modules
#
# Exit code: 0 done or nothing to do, 2 wrong usage or the file cannot be written.

set -u
case $0 in /*) self=$0 ;; *) self=./$0 ;; esac
[ ! -L "$self" ] || self=$(readlink -f "$self")
# shellcheck source=scripts/lib/judge.sh
. "${self%/*}/lib/judge.sh"

start_judge use "$@"
