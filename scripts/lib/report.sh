# Prints verdicts and keeps the score.

passed=0 failed=0 status=0

# report VERDICT LABEL [FIGURES]
report() {
    local colour=31
    case $1 in
        AC) passed=$((passed + 1)) colour=32 ;;
        ERR) failed=$((failed + 1)) status=2 colour=33 ;;
        *) failed=$((failed + 1)) status=$((status > 1 ? status : 1)) ;;
    esac
    if [ -t 1 ] && [ -z "${NO_COLOR-}" ] && [ "${TERM-}" != dumb ]; then
        printf '\033[%sm%-4s\033[0m' "$colour" "$1"
    else
        printf '%-4s' "$1"
    fi
    printf ' %s' "$2"
    shift 2
    [ $# -eq 0 ] || printf '%s %6d ms %5d.%d MB' "$1" $((($2 + 500) / 1000)) $(($3 / 1024)) $(($3 % 1024 * 10 / 1024))
    echo
}

# report_case LABEL PADDING, for the case that was just judged.
report_case() {
    report "$verdict" "$1" "$2" "$case_cpu_us" "$case_peak_kb"
}

# report_problem VERDICT MESSAGE
report_problem() {
    report "$1" "$name"
    say "$2"
}

report_score() {
    printf '%d passed, %d failed\n' "$passed" "$failed"
}

# Rewrites one line of a terminal. Empty text clears it.
show_progress() {
    [ ! -t 2 ] || [ "${TERM-}" = dumb ] || printf '\r\033[K%s' "$1" >&2
}

say() {
    printf '     %s\n' "$@"
}

indent() {
    LC_ALL=C sed "s/^/     ${1-}/"
}

# show_file TITLE FILE prints nothing for an empty file.
show_file() {
    [ -s "$2" ] || return 0
    say "$1:"
    bin/text.tool excerpt "$2" | indent '  '
}

# A panic's advice to set RUST_BACKTRACE does not hold here: the guard turns it off.
show_stderr() {
    show_file stderr "$1" | LC_ALL=C sed -e '/^ *note: run with .RUST_BACKTRACE/d' -e '2{/^ *$/d;}'
}

# Warnings come first in rustc's output, and would push the error out of view.
show_compiler_errors() {
    LC_ALL=C awk '
        /^warning/ { in_warning = 1 }
        /^error/ { in_warning = 0 }
        !in_warning && ++shown <= 40 { print }
        END { if (shown > 40) print "…" }
    ' "$scratch/rustc.log" | indent
}
