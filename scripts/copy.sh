#!/bin/sh
# Usage: scripts/copy.sh [OPTION...] NAME
#
# Checks a problem and, only if it passes, puts its source on the clipboard with
# pbcopy, wl-copy, xclip, xsel or clip.exe. With none of them it prints the
# source. Everything else goes to stderr.
#
#   --force   copy without checking
#   --debug, --exact, --time-limit SECONDS, --memory-limit MB   as in check.sh
#
# Exit code: 0 copied or printed, 1 the solution failed, 2 wrong usage or ERR.

set -u
# shellcheck source=scripts/lib/common.sh
. "${0%copy.sh}lib/common.sh"

force=''
on_option() {
    case $1 in
        --force) force=yes ;;
        *) judge_option "$@" ;;
    esac
}

# send_with TOOL FILE
send_with() {
    case $1 in
        # It garbles Hangul unless the locale is UTF-8.
        pbcopy) env LC_ALL=en_US.UTF-8 pbcopy <"$2" ;;
        wl-copy) wl-copy --type text/plain <"$2" ;;
        xclip) xclip -selection clipboard <"$2" ;;
        xsel) xsel --clipboard --input <"$2" ;;
        # It reads anything but UTF-16 in a legacy code page.
        clip.exe) bin/text.tool utf16 "$2" >"$2.utf16" && clip.exe <"$2.utf16" ;;
    esac
}

copy_problem() {
    local source="src/bin/$name.rs" copy="$scratch/source" tool
    cat "$source" >"$copy" || die "cannot read $source"
    if [ -z "$force" ]; then
        { check_problem :; report_score; } >&2
        if [ "$status" -ne 0 ]; then
            notice "nothing was copied; --force copies without checking"
            return
        fi
        cmp -s "$source" "$copy" || die "nothing was copied: $source changed while it was checked"
    fi
    # Some tools stay behind to serve the clipboard, and must hold none of our pipes.
    stop_helper
    for tool in pbcopy wl-copy xclip xsel clip.exe; do
        command -v "$tool" >/dev/null || continue
        if send_with "$tool" "$copy" >/dev/null 2>"$scratch/$tool.err"; then
            notice "copied $source with $tool${force:+, unchecked}"
            return
        fi
        notice "$tool failed: $(sed 1q "$scratch/$tool.err")"
    done
    notice "no usable clipboard tool, so $source goes to stdout${force:+, unchecked}"
    cat "$copy" || die "cannot write to stdout"
}

parse_arguments "$@"
eval "set -- $operands"
[ $# -eq 1 ] || usage_error "expected one NAME"

find_problem "$1"
start_judging
copy_problem
exit "$status"
