#!/bin/sh
# Usage: benches/planted.sh [--wrong-only] [NAME...]
#
# Runs stress.sh on the wrong and then the right solution of each bug in benches/planted/, or of
# those that are named. Prints a Markdown table and a line of totals. The seconds include compiling
# the problem's programs, but neither building the finder nor shrinking.
# It needs a `date` that knows %N.
#
#   --wrong-only  skip the right solutions
#
# Exit code: 0 no right solution failed, 1 one did, 2 wrong usage or the finder does not work.

set -eu
# shellcheck source=benches/workspace.sh
. "$(dirname "$0")/workspace.sh"
planted=$project/benches/planted
export SHRINK_TIME_FACTOR=0

wrong_only=false
names=
for argument; do
    if [ "$argument" = --wrong-only ]; then
        wrong_only=true
    elif [ -f "$planted/$argument/wrong.rs" ]; then
        names="$names $(basename "$argument")"
    else
        echo "planted.sh: $argument is neither an option nor a bug in benches/planted/" >&2
        exit 2
    fi
done
[ -n "$names" ] || names=$(ls "$planted")

# Taking the reader from a new solution keeps it the same as the one that users get.
scripts/new.sh blank >/dev/null
sed -n '/^#\[allow(dead_code, unused_imports, unused_macros)\]$/,$p' src/bin/blank.rs >reader

# set_up NAME SOLUTION: from nothing, so that no case that an earlier run saved is left.
set_up() {
    rm -rf "testcases/$1"
    mkdir -p "testcases/$1"
    cp "$planted/$1/format.txt" "testcases/$1/"
    if [ -f "$planted/$1/brute.rs" ]; then
        sed 's|"\.\./\(\.\./\.\./src/tools/\)|"\1|' "$planted/$1/brute.rs" >"testcases/$1/brute.rs"
    fi
    sed '/^#\[path = /,$d' "$planted/$1/$2.rs" | cat - reader >"src/bin/$1.rs"
}

# stress NAME SOLUTION: writes the file `report`, and sets `status` and `seconds`.
stress() {
    set_up "$1" "$2"
    status=0
    start=$(date +%s%N)
    scripts/stress.sh "$1" >report 2>&1 || status=$?
    tenths=$((($(date +%s%N) - start + 50000000) / 100000000))
    seconds=$((tenths / 10)).$((tenths % 10))
}

# The first verdict of a failure in the report.
verdict() {
    awk '$1 ~ /^(WA|RE|TLE|MLE|OLE)$/ { print $1; exit }' report
}

# A stress test of a trivial problem builds the finder before any clock runs.
rm -f testcases/blank/*
printf 'x\n1 ≤ x ≤ 9\n' >testcases/blank/format.txt
echo 'fn main() { println!("0"); }' >src/bin/blank.rs
if ! scripts/stress.sh --runs 1 blank >report 2>&1; then
    cat report >&2
    exit 2
fi

found=0
right_failed=0
echo '| Bug | Found | Seconds | Input | Right solution | Seconds |'
echo '| --- | --- | ---: | --- | --- | ---: |'
for name in $names; do
    stress "$name" wrong
    echo "$seconds" >>wrong_seconds
    input=
    case $status in
    0) result=missed ;;
    1)
        found=$((found + 1))
        result=$(verdict)
        input=$(sed -n "s|.*bin/$name\\.format ||p" report | head -n 1)
        ;;
    *) result='missed (ERR)' ;;
    esac
    row="| $name | $result | $seconds | $input |"

    if $wrong_only; then
        echo "$row skipped | |"
        continue
    fi
    stress "$name" right
    case $status in
    0) result=passed ;;
    1) result="failed ($(verdict))" ;;
    *) result='failed (ERR)' ;;
    esac
    [ "$status" -eq 0 ] || right_failed=$((right_failed + 1))
    echo "$row $result | $seconds |"
done

rights="right solutions that failed: $right_failed"
if $wrong_only; then
    rights='right solutions skipped'
fi
sort -n wrong_seconds | awk -v found="$found" -v rights="$rights" '
    { seconds[NR] = $1; total += $1 }
    END {
        median = (seconds[int((NR + 1) / 2)] + seconds[int(NR / 2) + 1]) / 2
        printf "\nfound %d of %d; %.1f s in all, median %.1f s; %s\n", found, NR, total, median, rights
    }'
[ "$right_failed" -eq 0 ]
