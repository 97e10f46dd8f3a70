#!/bin/sh
# Times check.sh and stress.sh against bare shell loops that do the same runs,
# and against `oj test` if it is on PATH. Prints a Markdown table.

set -u
# shellcheck source=scripts/lib/common.sh
. "${0%overhead.sh}../scripts/lib/common.sh"
. scripts/lib/timing.sh

# shellcheck disable=SC2016 # Each loop is expanded by the shell that runs it.
bare_check='for input in testcases/bundegi/*.in; do
    bin/bundegi <"$input" >printed && cmp -s printed "${input%.in}.out" || exit
done'
# shellcheck disable=SC2016
bare_stress='run=0; while [ $run -lt 500 ]; do
    bin/bundegi.gen $((run + 1)) $((1 + 99 * run / 499)) >input &&
        bin/bundegi.brute <input >expected && bin/bundegi <input >printed &&
        cmp -s printed expected || exit
    run=$((run + 1))
done'
oj_test='oj test -c bin/bundegi -d testcases/bundegi'

# timed SERIES COMMAND
timed() {
    run_guarded timed 600000 4194304 /dev/null /bin/sh -c "cd \"\$0\" && $2" "$copy" ||
        die "$2 failed: $cause"
    record "$1"
}

# compare TASK OURS TITLE THEIRS: the two take turns, after one run to fill the caches.
compare() {
    local ours_us theirs_us
    timed ours "$2"
    forget_series
    for _ in 1 2 3 4 5 6 7 8 9; do
        timed ours "$2"
        timed theirs "$4"
    done
    ours_us=$(median_us ours) theirs_us=$(median_us theirs)
    table_row "$1" "$(quotient "$ours_us" 1000 0) ms" "$3" "$(quotient "$theirs_us" 1000 0) ms" \
        "$(quotient "$ours_us" "$theirs_us" 2)×"
}

# grow_to COUNT copies the first sample until there are that many cases.
grow_to() {
    while [ "$cases" -lt "$1" ]; do
        cases=$((cases + 1))
        save_case "$copy/testcases/bundegi/$cases" testcases/bundegi/1.in testcases/bundegi/1.out
    done
}

start_judging
copy=$scratch/copy cases=0
mkdir -p "$copy/src/bin" "$copy/testcases/bundegi"
cp -R scripts "$copy/"
cp -R src/tools "$copy/src/"
cp src/bin/bundegi.rs "$copy/src/bin/"

table_row Task Time Against 'Its time' Ratio
table_row --- ---: --- ---: ---:
for count in 3 300; do
    grow_to "$count"
    compare "check.sh, $count cases" scripts/check.sh 'a bare loop' "$bare_check"
    if command -v oj >/dev/null; then
        compare "check.sh, $count cases" scripts/check.sh 'oj test' "$oj_test"
    fi
done
# Not earlier: oj refuses a folder with other files in it.
cp testcases/bundegi/*.rs "$copy/testcases/bundegi/"
compare 'stress.sh, 500 runs' 'scripts/stress.sh bundegi' 'a bare loop' "$bare_stress"
