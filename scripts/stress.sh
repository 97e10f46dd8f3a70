#!/bin/sh
# Usage: scripts/stress.sh [OPTION...] NAME
#
# Judges a solution against testcases/NAME/brute.rs on inputs from
# testcases/NAME/gen.rs, or against executables named brute and gen.
# The generator is called as `gen SEED SIZE`; SIZE grows from 1 to 100.
# After a failure it looks for a shorter failing input, and saves that as a case.
#
#   --runs N   how many inputs to try (500)
#   --seed S   the first seed (1)
#   --debug, --exact, --time-limit SECONDS, --memory-limit MB   as in check.sh
#
# Exit code: 0 all passed, 1 the solution failed, 2 wrong usage or ERR.

set -u
# shellcheck source=scripts/lib/common.sh
. "${0%stress.sh}lib/common.sh"
. scripts/lib/trial.sh

runs=500 first_seed=1
on_option() {
    case $1 in
        --runs) require_whole_number "$1" "$2" 1 1000000000 && runs=$2 ;;
        --seed) require_whole_number "$1" "$2" 0 999999999999999999 && first_seed=$2 ;;
        *) judge_option "$@" ;;
    esac
}

find_failure() {
    local any_input='' any_answer="$checker"
    while [ "$passed" -lt "$runs" ]; do
        seed=$((first_seed + passed)) size=$((runs > 1 ? 1 + 99 * passed / (runs - 1) : 1))
        [ $((passed % 10)) -ne 0 ] || show_progress "run $((passed + 1)) of $runs"
        trial_start_us=$spent_us
        generate
        try_input || return 0
        [ ! -s "$scratch/gen.out" ] || any_input=yes
        [ ! -s "$scratch/brute.out" ] || any_answer=yes
        passed=$((passed + 1))
    done
    show_progress ''
    [ "$any_input" ] || report_problem ERR "the generator printed nothing in every run"
    [ "$any_answer" ] || report_problem ERR "the brute force printed nothing in every run"
    return 1
}

# Goes through new seeds, and through the sizes from 1 up, so it also works for
# a generator that ignores SIZE. Only a shorter input is worth judging.
shorten_failure() {
    # 5 s, and room for three more trials as slow as the one that failed.
    local deadline_us=$((spent_us + 5000000 + 3 * (spent_us - trial_start_us)))
    local tries=0 patience=2000
    local give_up_at="$patience"
    show_progress "$verdict on seed $seed, size $size; looking for a shorter input"
    # Two bytes are one character and a line break.
    while [ "$tries" -lt "$give_up_at" ] && [ "$spent_us" -lt "$deadline_us" ] && [ "$kept_bytes" -gt 2 ]; do
        seed=$((seed + 1)) size=$((1 + tries % kept_size)) tries=$((tries + 1))
        generate
        [ "$input_bytes" -ge "$kept_bytes" ] || try_input || give_up_at=$((tries + patience))
    done
    show_progress ''
}

parse_arguments "$@"
eval "set -- $operands"
[ $# -eq 1 ] || usage_error "expected one NAME"

find_problem "$1"
start_judging
if prepare_trials && find_failure; then
    shorten_failure
    report_kept_failure
fi
report_score
exit "$status"
