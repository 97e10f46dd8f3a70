#!/bin/sh
# Times check.sh and stress.sh against bare shell loops that do the same runs,
# and against `oj test` if it is on PATH. Prints a Markdown table.
# It needs a `date` that knows %N.

set -eu
# shellcheck source=benches/workspace.sh
. "$(dirname "$0")/workspace.sh"
mkdir -p testcases/bundegi
cp "$project/src/bin/bundegi.rs" src/bin/
cp "$project"/testcases/bundegi/*.rs "$project"/testcases/bundegi/1.* .

bare_check() {
    for input in testcases/bundegi/*.in; do
        bin/bundegi <"$input" >printed
        cmp -s printed "${input%.in}.out"
    done
}

bare_stress() {
    run=0
    while [ "$run" -lt 500 ]; do
        bin/bundegi.gen $((run + 1)) $((1 + 99 * run / 499)) >input
        bin/bundegi.brute <input >expected
        bin/bundegi <input >printed
        cmp -s printed expected
        run=$((run + 1))
    done
}

# timed SERIES COMMAND...
timed() {
    series=$1 start=$(date +%s%N)
    shift
    "$@" >/dev/null 2>&1
    echo $(($(date +%s%N) - start)) >>"$series"
}

# compare TASK VERB TITLE COMMAND...: the two take turns, after one run to fill the caches.
compare() {
    task=$1 script=scripts/$2.sh title=$3
    shift 3
    "$script" bundegi >/dev/null
    rm -f ours theirs
    for _ in 1 2 3 4 5 6 7 8 9; do
        timed ours "$script" bundegi
        timed theirs "$@"
    done
    for series in ours theirs; do sort -n "$series" | sed -n 5p; done | paste - - |
        awk -v task="$task" -v title="$title" '{
            printf "| %s | %d ms | %s | %d ms | %.3f× |\n", task, $1 / 1e6, title, $2 / 1e6, $1 / $2
        }'
}

echo '| Task | Time | Against | Its time | Ratio |'
echo '| --- | ---: | --- | ---: | ---: |'
cases=0
for count in 3 300; do
    while [ "$cases" -lt "$count" ]; do
        cases=$((cases + 1))
        cp 1.in "testcases/bundegi/$cases.in"
        cp 1.out "testcases/bundegi/$cases.out"
    done
    compare "check.sh, $count cases" check 'a bare loop' bare_check
    if command -v oj >/dev/null; then
        compare "check.sh, $count cases" check 'oj test' oj test -c bin/bundegi -d testcases/bundegi
    fi
done
# Not earlier: oj refuses a folder with other files in it.
cp gen.rs brute.rs testcases/bundegi/
compare 'stress.sh, 500 runs' stress 'a bare loop' bare_stress
