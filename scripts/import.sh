#!/bin/sh
# Usage: scripts/import.sh [--port N]
#
# Listens on this computer, until Ctrl-C, for the browser extension Competitive
# Companion. Each problem it sends becomes src/bin/NAME.rs, with its samples in
# testcases/NAME/. An existing solution or case is never changed.
#
#   --port N   in place of 10043; add N to the extension's custom ports
#
# Exit code: 2 wrong usage, or the port cannot be used.

set -u
case $0 in /*) self=$0 ;; *) self=./$0 ;; esac
[ ! -L "$self" ] || self=$(readlink -f "$self")
# shellcheck source=scripts/lib/judge.sh
. "${self%/*}/lib/judge.sh"

start_judge import "$@"
