#!/bin/sh
# Usage: scripts/copy.sh [OPTION...] [NAME]
#
# Checks a problem and, only if it passes, puts its source on the clipboard with
# pbcopy, wl-copy, xclip, xsel or clip.exe. With none of them it prints the
# source. Everything else goes to stderr.
# With no NAME it takes the solution saved last.
#
#   --short   leave out the comments and the unused items of the reader and of the
#             appended modules; the file itself does not change
#   --force   copy without checking
#   --debug, --exact, --jobs N, --time-limit SECONDS, --memory-limit MB   as in check.sh
#
# Exit code: 0 copied or printed, 1 the solution failed, 2 wrong usage or ERR.

set -u
case $0 in /*) self=$0 ;; *) self=./$0 ;; esac
[ ! -L "$self" ] || self=$(readlink -f "$self")
# shellcheck source=scripts/lib/judge.sh
. "${self%/*}/lib/judge.sh"

start_judge copy "$@"
