#!/bin/sh
# Usage: scripts/bench.sh [OPTION...] [NAME...]
#
# Prints a Markdown table: each problem's slowest case, its median time on the
# clock, its peak memory, and the ratio to an empty Rust program that takes
# turns with it. A problem that fails its check gets no row.
#
#   --brute   also time the problem's brute force on that case
#   --debug, --exact, --time-limit SECONDS, --memory-limit MB   as in check.sh
#
# Exit code: 0 all measured, 1 a solution failed, 2 wrong usage or ERR.

# shellcheck disable=SC2317 # The functions are called through for_each_problem.
set -u
# shellcheck source=scripts/lib/common.sh
. "${0%bench.sh}lib/common.sh"
. scripts/lib/timing.sh

with_brute='' empty=''
on_option() {
    case $1 in
        --brute) with_brute=yes ;;
        *) judge_option "$@" ;;
    esac
}

# The least of a few runs, so that one hiccup does not pick the case.
note_if_slowest() {
    local least_us=''
    for _ in 1 2 3 4 5; do
        run_solution "$2"
        [ "$wall_us" -gt "$slowest_us" ] || return 0
        [ "$wall_us" -gt "${least_us:-$wall_us}" ] || least_us=$wall_us
    done
    slowest_us=$least_us slowest_case=$1 slowest_input=$2
}

run_brute() {
    run_helper brute "$1" "$built"
}

# measure LABEL FUNCTION runs 101 rounds, or as few as 5 once 2 s are spent.
measure() {
    local rounds=0 deadline_us=$((spent_us + 2000000))
    forget_series
    while [ "$rounds" -lt 5 ] || { [ "$rounds" -lt 101 ] && [ "$spent_us" -lt "$deadline_us" ]; }; do
        run_helper empty /dev/null "$empty" || die "the empty program failed: $cause"
        record empty
        "$2" "$slowest_input" || return
        record program
        rounds=$((rounds + 1))
    done
    table_row "$(markdown_text "$1")" "$(markdown_text "$slowest_case")" \
        "$(quotient "$(median_us program)" 1000 2) ms" "$(quotient "$(most_kb program)" 1024 1) MB" \
        "$(quotient "$(median_us program)" "$(median_us empty)" 2)×"
}

start_table() {
    await_compiler_version
    build empty.tool "$judge_flags" src/tools/empty.rs || die "cannot build src/tools/empty.rs"
    empty=$built
    table_row Problem 'Slowest case' 'Median time' 'Peak memory' 'To an empty program'
    table_row --- --- ---: ---: ---:
}

bench_problem() {
    local failed_before="$failed"
    [ "$empty" ] || start_table
    slowest_us=-1
    check_problem note_if_slowest >"$scratch/report"
    if [ "$failed" -gt "$failed_before" ]; then
        LC_ALL=C sed '/^AC /d' "$scratch/report" >&2
    elif ! measure "$name" run_solution; then
        report_problem "$fault" "on $slowest_case: $cause" >&2
    elif [ "$with_brute" ] && prepare_helper brute >&2; then
        measure "$name, brute force" run_brute ||
            report_problem ERR "the brute force failed on $slowest_case: $cause" >&2
    fi
}

parse_arguments "$@"
eval "set -- $operands"

for_each_problem bench_problem "$@"
exit "$status"
