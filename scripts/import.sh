#!/bin/sh
# Usage: scripts/import.sh --paste
#        scripts/import.sh PAGE... | -
#        scripts/import.sh FOLDER...
#        scripts/import.sh [--port N]
#
# Creates src/bin/NAME.rs and testcases/NAME/ from the source of a page on AtCoder
# or Codeforces: the header, the samples, format.txt, and code that reads the
# input. The page may show one problem or a whole contest. PAGE is a saved page,
# and - reads one from stdin. Nothing is downloaded.
# A FOLDER in testcase.ac's format gives its cases, generators, reference
# solution, validator and checker.
# With no argument it listens on this computer, until Ctrl-C, for the problems that
# the browser extension Competitive Companion sends.
# An existing solution, format, helper or case is kept. Only default limits in a
# header are replaced, by the problem's own.
#
#   --paste    take the page from the clipboard, after Ctrl+U, Ctrl+A and Ctrl+C
#   --port N   in place of 10043; add N to the extension's custom ports
#
# Exit code: 0 imported, 2 wrong usage, or an unusable page, folder or port.

set -u
case $0 in /*) self=$0 ;; *) self=./$0 ;; esac
[ ! -L "$self" ] || self=$(readlink -f "$self")
# shellcheck source=scripts/lib/judge.sh
. "${self%/*}/lib/judge.sh"

start_finder import "$@"
